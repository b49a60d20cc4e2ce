// The objects and fields that queries, key figures and workbooks name.
#include "model/catalog/mentions.h"
#include "model/formula/mentions.h"

namespace tributary {
namespace {

class QueryMentions {
public:
    QueryMentions(Mentions& visitor, Reference& provider, std::span<const QueryKeyFigure> elements)
        : m_visitor(visitor), m_fields(visitor.visit(provider, reportingTypes)), m_elements(elements) {}

    void followField(Name& name) const { m_fields.follow(name); }

    void follow(std::vector<Restriction>& restrictions) const {
        for (Restriction& restriction : restrictions) {
            followField(restriction.condition.field);
        }
    }

    void follow(Measure& measure, const Name& self) const {
        follow(measure.restrictions);
        if (measure.exception) {
            followField(measure.exception->reference);
        }
        if (!measure.isFormula) {
            followKeyFigure(measure.keyFigure, self);
            return;
        }
        measure.formula = withRenamed(measure.formula, [&](const Mention& mention) {
            Name name(mention.name);
            if (mention.kind == Mention::Kind::Field) {
                followKeyFigure(name, self);
            }
            return name.text();
        });
    }

private:
    void followKeyFigure(Name& name, const Name& self) const {
        if (name != self && std::ranges::count(m_elements, name, &QueryKeyFigure::name) > 0) {
            return;
        }
        Reference reusable{.name = name};
        if (!indexOf(m_fields.fields, name)) {
            m_visitor.visit(reusable, keyFigureTypes);
        }
        Name renamed = reusable.name;
        const bool isReusable = renamed != name;
        if (!isReusable) {
            followField(renamed);
        }
        // Where the new name would mean something else here, the old one stays, and the check points at it.
        if ((renamed == self || std::ranges::count(m_elements, renamed, &QueryKeyFigure::name) == 0) &&
            !(isReusable && indexOf(m_fields.fields, renamed))) {
            name = renamed;
        }
    }

    Mentions& m_visitor;
    FieldRenames m_fields;
    std::span<const QueryKeyFigure> m_elements;
};

} // namespace

void mentions(Mentions& visitor, ReusableKeyFigure& keyFigure) {
    QueryMentions(visitor, keyFigure.provider, {}).follow(keyFigure.measure, {});
}

void mentions(Mentions& visitor, Query& query) {
    const QueryMentions names(visitor, query.provider, query.keyFigures);
    for (auto* axis : {&query.rows, &query.columns, &query.free}) {
        for (QueryCharacteristic& characteristic : *axis) {
            names.followField(characteristic.field);
        }
    }
    names.follow(query.filter);
    for (QueryKeyFigure& element : query.keyFigures) {
        names.follow(element.measure, element.name);
    }
}

void mentions(Mentions& visitor, AnalysisWorkbook& workbook) {
    for (Reference& query : workbook.queries) {
        visitor.visit(query, {ObjectType::Query});
    }
}

} // namespace tributary
