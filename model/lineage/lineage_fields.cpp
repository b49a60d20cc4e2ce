#include "model/lineage/lineage_fields.h"

#include "model/catalog/segments.h"

namespace tributary {
namespace {

class FieldListing {
public:
    explicit FieldListing(const Catalog& catalog) : m_catalog(catalog) {}

    void add(LineageField listed) {
        if (m_names.insert(listed.field.name).second) {
            listed.field.descriptions = descriptionsOf(listed.field, m_catalog);
            fields.push_back(std::move(listed));
        }
    }

    void addQuery(const Query& query) {
        const std::vector<ReadableField> offered = readableFieldsAt(query.provider, m_catalog);
        for (const auto* axis : {&query.rows, &query.columns, &query.free}) {
            for (const QueryCharacteristic& characteristic : *axis) {
                const ReadableField* read = findReadable(offered, characteristic.field);
                addElement(characteristic.field, characteristic.descriptions,
                           read != nullptr ? LineageField{read->field}
                                           : LineageField{.kind = LineageField::Kind::Selection});
            }
        }
        for (const QueryKeyFigure& keyFigure : query.keyFigures) {
            addElement(keyFigure.name, keyFigure.descriptions, shownBy(keyFigure.measure, offered));
        }
    }

    static LineageField::Kind kindOf(const Measure& measure) {
        return measure.isFormula ? LineageField::Kind::Formula : LineageField::Kind::Selection;
    }

    std::vector<LineageField> fields;

private:
    LineageField shownBy(const Measure& measure, std::span<const ReadableField> offered) const {
        if (!measure.isFormula && measure.restrictions.empty()) {
            if (const ReadableField* read = findReadable(offered, measure.keyFigure)) {
                return {read->field};
            }
            if (const Object* reusable = m_catalog.resolve({.name = measure.keyFigure}, keyFigureTypes)) {
                return {{.descriptions = reusable->descriptions}, kindOf(reusable->as<ReusableKeyFigure>()->measure)};
            }
        }
        return {.kind = kindOf(measure)};
    }

    void addElement(const Name& name, Descriptions own, LineageField shown) {
        own.merge(shown.field.descriptions);
        shown.field.name = name;
        shown.field.descriptions = std::move(own);
        add(std::move(shown));
    }

    const Catalog& m_catalog;
    std::set<Name> m_names;
};

std::vector<Name> lineageKeysOf(const Object& object) {
    if (const auto* view = object.as<OpenOdsView>()) {
        return view->keys;
    }
    if (const auto* adso = object.as<Adso>()) {
        return adso->keyNames();
    }
    std::vector<Name> keys;
    std::ranges::transform(masterKeyOf(object), std::back_inserter(keys), &Field::name);
    return keys;
}

} // namespace

std::vector<LineageField> lineageFieldsOf(const Object& object, const Catalog& catalog) {
    FieldListing listing(catalog);
    const std::vector<Name> keys = lineageKeysOf(object);
    const auto addAll = [&](std::span<const Field> fields) {
        for (const Field& field : fields) {
            listing.add({.field = field, .isKey = std::ranges::count(keys, field.name) > 0});
        }
    };
    addAll(object.fields());
    for (const Object& segment : segmentsOf(object)) {
        addAll(segment.fields());
    }
    if (object.as<Composite>() != nullptr) {
        listing.add({infoProviderField()});
    } else if (object.as<AggregationLevel>() != nullptr) {
        addAll(plainFields(readableFields(object, catalog), ReadableField::Kind::Own));
    } else if (const auto* keyFigure = object.as<ReusableKeyFigure>()) {
        listing.add(
            {{.name = object.name, .descriptions = object.descriptions}, FieldListing::kindOf(keyFigure->measure)});
    } else if (const auto* query = object.as<Query>()) {
        listing.addQuery(*query);
    } else if (const auto* workbook = object.as<AnalysisWorkbook>()) {
        for (const Reference& sheet : workbook->queries) {
            for (LineageField& shown : sheetFieldsOf(sheet, catalog)) {
                listing.add(std::move(shown));
            }
        }
    }
    return std::move(listing.fields);
}

std::vector<LineageField> sheetFieldsOf(const Reference& query, const Catalog& catalog) {
    FieldListing listing(catalog);
    if (const Object* object = catalog.resolve(query, {ObjectType::Query})) {
        Query shown = *object->as<Query>();
        shown.free.clear();
        std::erase_if(shown.keyFigures, [](const QueryKeyFigure& keyFigure) { return keyFigure.hidden; });
        listing.addQuery(shown);
    }
    return std::move(listing.fields);
}

bool canTrace(const Object& object, const Name& field, const Catalog& catalog) {
    return isRecordMode(field) ||
           std::ranges::any_of(lineageFieldsOf(object, catalog),
                               [&](const LineageField& listed) { return listed.field.name == field; }) ||
           findReadable(readableFieldsAt(object.reference(), catalog), field) != nullptr;
}

std::vector<ReadableField> readableFieldsAt(const Reference& provider, const Catalog& catalog) {
    const Object* found = catalog.provider(provider, reportingTypes);
    return found != nullptr ? readableFields(*found, catalog) : std::vector<ReadableField>();
}

} // namespace tributary
