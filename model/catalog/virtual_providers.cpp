#include "model/catalog/virtual_providers.h"

#include "model/base/tr.h"
#include "model/catalog/composite_parts.h"
#include "model/catalog/json_members.h"
#include "model/catalog/mentions.h"

namespace tributary {
QString labelOf(Semantics semantics) {
    switch (semantics) {
    case Semantics::Facts: return Tr::tr("Facts");
    case Semantics::MasterData: return Tr::tr("Master data");
    case Semantics::Texts: return Tr::tr("Texts");
    }
    Q_UNREACHABLE();
}

QString labelOf(HanaKind kind) {
    switch (kind) {
    case HanaKind::CalculationView: return Tr::tr("Calculation view");
    case HanaKind::Table: return Tr::tr("Table");
    case HanaKind::View: return Tr::tr("Database view");
    }
    Q_UNREACHABLE();
}

void members(JsonMembers& json, ExternalTable& table) {
    json.required("file", table.file);
    json.required("table", table.table);
}

void members(JsonMembers& json, Association& association) {
    json.required("field", association.field);
    json.required("object", association.object);
}

void members(JsonMembers& json, OpenOdsView& view) {
    json.optional("semantics", view.semantics);
    json.optional("source", view.source);
    json.optional("external", view.external);
    json.required("fields", view.fields);
    json.optional("keys", view.keys);
    json.optional("textField", view.textField);
    json.optional("languageField", view.languageField);
    json.optional("associations", view.associations);
}

void members(JsonMembers& json, HanaMapping& mapping) {
    json.required("target", mapping.target);
    json.required("source", mapping.source);
    json.optional("formula", mapping.formula);
}

void members(JsonMembers& json, HanaSource& source) {
    json.required("object", source.object);
    json.optional("mappings", source.mappings);
}

void members(JsonMembers& json, HanaArtifact& artifact) {
    json.optional("kind", artifact.kind);
    json.optional("schema", artifact.schema);
    json.required("fields", artifact.fields);
    json.optional("sources", artifact.sources);
    json.optional("external", artifact.external);
    json.optional("sql", artifact.sql);
}

void members(JsonMembers& json, AggregationLevel& level) {
    json.required("provider", level.provider);
    json.required("fields", level.chosen);
}

void mentions(Mentions& visitor, OpenOdsView& view) {
    const FieldRenames fields = visitor.visit(view.source, openOdsSourceTypes);
    for (Field& field : view.fields) {
        if (const auto renamed = fields.names.find(sourceNameOf(field)); renamed != fields.names.end()) {
            field.column = renamed->second == field.name ? QString() : renamed->second.text();
        }
    }
    for (Association& association : view.associations) {
        visitor.visit(association.object, {ObjectType::InfoObject, ObjectType::OpenOdsView});
    }
}

void mentions(Mentions& visitor, HanaArtifact& artifact) {
    for (HanaSource& source : artifact.sources) {
        const FieldRenames fields = visitor.visit(source.object, reportingTypes);
        for (HanaMapping& mapping : source.mappings) {
            fields.follow(mapping.source);
        }
    }
    mentionsInCode(visitor, artifact.sql, {FieldRenames{.fields = artifact.fields}});
}

void mentions(Mentions& visitor, AggregationLevel& level) {
    const FieldRenames fields = visitor.visit(level.provider, reportingTypes);
    for (Name& field : level.chosen) {
        fields.follow(field);
    }
}

} // namespace tributary
