#include "model/catalog/sql_names.h"

#include "model/catalog/readable.h"

namespace tributary {

std::vector<Field> fieldsOf(const Adso& adso, std::optional<Table> table) {
    std::vector<Field> fields = adso.fields;
    if (table && table != Table::Active) {
        fields.insert(fields.begin(), technicalFields().begin(), technicalFields().end());
    }
    return fields;
}

std::optional<SqlSource> findSqlSource(const Catalog& catalog, const SqlTableName& name) {
    const auto table = fromKeyword<Table>(name.schema);
    const Reference reference{.name = Name(name.name), .segment = fromKeyword<Segment>(name.schema)};
    if (!name.schema.isEmpty() && !table && !reference.segment) {
        return std::nullopt;
    }
    // An ADSO comes before an InfoObject of the same name, which attributes.NAME still reaches.
    const Object* stored = reference.segment ? nullptr : catalog.provider(reference, adsoTypes);
    if (stored == nullptr && name.schema.isEmpty()) {
        stored = catalog.provider(reference, virtualTypes);
    }
    if (stored == nullptr && !table) {
        stored = catalog.provider(reference, {ObjectType::InfoObject});
    }
    if (stored == nullptr || (table && !stored->as<Adso>()->has(*table))) {
        return std::nullopt;
    }
    return SqlSource{catalog.find(ownerOf(stored->id)), stored, table};
}

std::vector<SqlTableName> sqlNamesOf(const Catalog& catalog, const Object& object) {
    static const QStringList tables = QStringList{QString()} + allKeywords<Table>();
    static const QStringList segments = QStringList{QString()} + allKeywords<Segment>();
    std::vector<SqlTableName> names;
    if (!reportingTypes.contains(object.type())) {
        return names;
    }
    for (const QString& schema : adsoTypes.contains(object.type()) ? tables : segments) {
        const SqlTableName name{schema, object.name.text().toUpper()};
        if (const auto source = findSqlSource(catalog, name); source && source->named->id == object.id) {
            names.push_back(name);
        }
    }
    return names;
}

SqlColumns sqlColumnsOf(std::span<const Field> fields) {
    SqlColumns columns;
    for (const Field& field : fields) {
        columns.push_back({field.name.text(), field.type});
    }
    return columns;
}

ProviderResolver providerResolver(const Catalog& catalog) {
    return [&catalog](const SqlTableName& name) -> std::optional<SqlColumns> {
        const auto source = findSqlSource(catalog, name);
        if (source && virtualTypes.contains(source->stored->type())) {
            return sqlColumnsOf(plainFields(readableFields(*source->stored, catalog), ReadableField::Kind::Own));
        }
        const Adso* adso = source ? source->stored->as<Adso>() : nullptr;
        if (adso == nullptr || (!source->table && adso->reportingTables().empty())) {
            return std::nullopt;
        }
        return sqlColumnsOf(fieldsOf(*adso, source->table));
    };
}

RoutineSignature signatureOf(RoutineKind kind, std::span<const Field> in, std::span<const Field> out) {
    return {kind, sqlColumnsOf(in), sqlColumnsOf(out)};
}

} // namespace tributary
