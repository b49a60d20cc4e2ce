#include "model/catalog/provider_proposal.h"

#include "model/catalog/composite_editing.h"
#include "model/catalog/composite_parts.h"
#include "model/catalog/info_object_edits.h"
#include "model/catalog/proposal.h"
#include "model/catalog/readable.h"
#include "model/formula/mentions.h"

namespace tributary {
namespace {

/// A provider's own fields as reporting uses them, without currencies and units.
struct ReportedFields {
    std::vector<Name> keyFigures;
    /// The coarser ones first: those with master data, and last the keys.
    std::vector<Name> characteristics;
};

ReportedFields reportedFieldsOf(const Object& provider, const Catalog& catalog) {
    std::vector<ReadableField> fields = readableFields(provider, catalog);
    const std::vector<Field> own = plainFields(fields, ReadableField::Kind::Own);
    const std::vector<Name> keys = provider.shape().keys;
    fields.resize(own.size());
    std::ranges::stable_sort(fields, {}, [&](const ReadableField& readable) {
        return std::pair(std::ranges::count(keys, readable.field.name), readable.master == ObjectId{});
    });
    ReportedFields reported;
    for (const Field& field : plainFields(fields)) {
        if (std::ranges::count(own, field.name, &Field::unitField) == 0) {
            (field.isKeyFigure() ? reported.keyFigures : reported.characteristics).push_back(field.name);
        }
    }
    return reported;
}

void proposeQueryElements(Query& query, const ReportedFields& fields) {
    constexpr std::size_t mostKeyFigures = 4;
    constexpr std::size_t mostCharacteristics = 8;
    for (const Name& name : std::views::take(fields.characteristics, mostCharacteristics)) {
        (query.rows.empty() ? query.rows : query.free).push_back({.field = name});
    }
    for (const Name& name : std::views::take(fields.keyFigures, mostKeyFigures)) {
        query.keyFigures.push_back({.name = name, .measure = {.keyFigure = name}});
    }
}

const Field* fieldReading(std::span<const Field> fields, const Field& like) {
    const auto found = std::ranges::find(fields, sourceNameOf(like), sourceNameOf);
    return found != fields.end() ? &*found : nullptr;
}

} // namespace

bool isReportable(const Object& provider) {
    const auto* adso = provider.as<Adso>();
    return adso == nullptr || !adso->reportingTables().empty();
}

OfferedFields fieldsOfferedBy(const Object& source) {
    const Adso shape = source.shape();
    const bool holdsEachKeyOnce = shape.reportingTables() == std::vector{Table::Active};
    return {.fields = fieldsLike(&source), .keys = holdsEachKeyOnce ? shape.keys : std::vector<Name>()};
}

void takeOfferedFields(Object& provider, const OfferedFields& offered) {
    std::vector<Field>& fields = fieldsOf(provider);
    const std::size_t known = fields.size();
    for (Field field : offered.fields) {
        if (fieldReading(fields, field) == nullptr) {
            const QString column = field.column.isEmpty() ? field.name.text() : field.column;
            while (findField(fields, field.name) != nullptr) {
                field.name = Name(field.name.text() + "_2");
                field.column = column;
            }
            fields.push_back(std::move(field));
        }
    }
    const auto ownNameOf = [&](const Name& name) {
        const Field* field = findField(offered.fields, name);
        return field != nullptr ? fieldReading(fields, *field)->name : Name();
    };
    for (Field& field : std::span(fields).subspan(known)) {
        field.unitField = ownNameOf(field.unitField);
    }
    if (auto* view = provider.as<OpenOdsView>(); view != nullptr && view->keys.empty()) {
        std::ranges::transform(offered.keys, std::back_inserter(view->keys), ownNameOf);
    }
}

void keepOfferedFields(Object& provider, const OfferedFields& offered) {
    for (std::size_t index = provider.fields().size(); index > 0; --index) {
        if (fieldReading(offered.fields, provider.fields()[index - 1]) != nullptr) {
            continue;
        }
        // The rest of a key is no key.
        if (auto* view = provider.as<OpenOdsView>();
            view != nullptr && std::ranges::count(view->keys, view->fields[index - 1].name) > 0) {
            view->keys.clear();
        }
        removeProviderField(provider, index - 1);
    }
}

void changeSemantics(OpenOdsView& view, Semantics semantics) {
    view.semantics = semantics;
    if (semantics == Semantics::Facts) {
        view.textField = {};
        view.languageField = {};
    }
    if (semantics != Semantics::Texts || !view.textField.isEmpty()) {
        return;
    }
    int longest = 0;
    for (const Field& field : view.fields) {
        const int length = field.type.data == DataType::String ? FieldType::maxCharLength
                           : field.type.data == DataType::Char ? field.type.length
                                                               : 0;
        if (length > 0 && QStringList{"LANG", "LANGU", "0LANGU", "LANGUAGE", "SPRAS"}.contains(field.name.text())) {
            view.languageField = field.name;
        } else if (length > longest && std::ranges::count(view.keys, field.name) == 0) {
            longest = length;
            view.textField = field.name;
        }
    }
}

void buildOn(Object& object, const Object& source, const Catalog& catalog) {
    const Reference reference = catalog.referenceTo(source);
    if (auto* composite = object.as<Composite>()) {
        CompositeEdit(*composite, catalog).addProvider({}, source);
    } else if (auto* view = object.as<OpenOdsView>()) {
        view->source = reference;
        takeOfferedFields(object, fieldsOfferedBy(source));
    } else if (auto* artifact = object.as<HanaArtifact>()) {
        takeOfferedFields(object, fieldsOfferedBy(source));
        artifact->sources.push_back({.object = reference});
        for (const Field& field : artifact->fields) {
            artifact->sources.back().mappings.push_back({.target = field.name, .source = field.name});
        }
    } else if (auto* level = object.as<AggregationLevel>()) {
        const ReportedFields fields = reportedFieldsOf(source, catalog);
        *level = {.provider = reference, .chosen = fields.keyFigures};
        if (!fields.characteristics.empty()) {
            level->chosen.insert(level->chosen.begin(), fields.characteristics.front());
        }
    } else if (auto* keyFigure = object.as<ReusableKeyFigure>()) {
        const std::vector<Name> names = reportedFieldsOf(source, catalog).keyFigures;
        keyFigure->provider = reference;
        if (!names.empty() && keyFigure->measure.isFormula) {
            keyFigure->measure.formula = fieldInFormula(names.front().text());
        } else if (!names.empty()) {
            keyFigure->measure.keyFigure = names.front();
        }
    } else if (auto* query = object.as<Query>()) {
        query->provider = reference;
        proposeQueryElements(*query, reportedFieldsOf(source, catalog));
    } else if (auto* workbook = object.as<AnalysisWorkbook>()) {
        workbook->queries = {reference};
    }
}

} // namespace tributary
