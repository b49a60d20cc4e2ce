// The checks of Open ODS views, HANA artifacts and aggregation levels.
#include "model/base/tr.h"
#include "model/catalog/composite_parts.h"
#include "model/catalog/provider_checks.h"
#include "model/catalog/readable.h"
#include "model/catalog/rule_context.h"
#include "model/catalog/segments.h"

namespace tributary {
namespace {

void checkExternal(Checker& checker, const ExternalTable& external) {
    if (external.file.isEmpty() || external.table.isEmpty()) {
        checker.error(Tr::tr("Name the SQLite file, and a table or view in it."));
    }
}

const Field* ownField(Checker& checker, const Name& name) {
    const Field* field = findField(checker.object.fields(), name);
    if (field == nullptr) {
        checker.error(Tr::tr("%1 has no field \"%2\".").arg(checker.object.name.text(), name.text()));
    }
    return field;
}

void checkSemantics(Checker& checker, const OpenOdsView& view) {
    std::set<Name> keys;
    for (const Name& key : view.keys) {
        const Field* field = ownField(checker, key);
        if (field != nullptr && !keys.insert(key).second) {
            checker.error(Tr::tr("The field is in the key twice."), key);
        } else if (field != nullptr && !field->type.canBeKey()) {
            checker.error(Tr::tr("A %1 field cannot be a key.").arg(keyword(field->type.data)), key);
        }
    }
    for (const Name& name : {view.textField, view.languageField}) {
        if (const Field* field = name.isEmpty() ? nullptr : ownField(checker, name);
            field != nullptr && field->type.data != DataType::Char && field->type.data != DataType::String) {
            checker.error(Tr::tr("A text or a language has the type CHAR or STRING."), name);
        }
    }
    if (view.semantics == Semantics::Facts) {
        if (!view.textField.isEmpty() || !view.languageField.isEmpty()) {
            checker.error(Tr::tr("Only master data and texts have a text field or a language field."));
        }
    } else if (masterKeyOf(checker.object).empty()) {
        checker.error(Tr::tr("Mark at least one field as a key."));
    } else if (view.semantics == Semantics::Texts && view.textField.isEmpty()) {
        checker.error(Tr::tr("Choose the field that holds the text."));
    }
}

void checkAssociation(Checker& checker, const OpenOdsView& view, const Association& association) {
    const Name& name = association.field;
    const Field* field = ownField(checker, name);
    const Object* master = checker.resolve(association.object, {ObjectType::InfoObject, ObjectType::OpenOdsView}, name);
    if (field == nullptr || master == nullptr) {
        return;
    }
    const std::vector<Field> key = masterKeyOf(master->id == checker.object.id ? checker.object : *master);
    const auto* infoObject = master->as<InfoObject>();
    if (key.empty() || (infoObject != nullptr && infoObject->kind == InfoObjectKind::KeyFigure)) {
        checker.error(
            Tr::tr("%1 is neither a characteristic nor a view of master data or texts.").arg(master->name.text()),
            name);
        return;
    }
    if (field->isKeyFigure() && std::ranges::count(view.keys, name) == 0) {
        checker.error(Tr::tr("Only a characteristic can have an association."), name);
    }
    const auto index = static_cast<std::size_t>(field - checker.object.fields().data());
    for (const Field& part : key) {
        const auto found = &part == &key.back() ? std::optional(index) : compoundingFieldOf(view.fields, index, part);
        if (!found) {
            checker.error(
                Tr::tr("%1 is compounded to %2. Add a field for %2.")
                    .arg(master->name.text(), (part.infoObject.isEmpty() ? part.name : part.infoObject).text()),
                name);
        } else if (const Field& own = view.fields[*found]; !areAlike(own.type, part.type)) {
            checker.error(Tr::tr("%1 (%2) cannot be joined to %3 (%4).")
                              .arg(own.name.text(), own.type.text(), master->name.text() + '.' + part.name.text(),
                                   part.type.text()),
                          name);
        }
    }
}

void checkSelect(Checker& checker, const HanaArtifact& artifact) {
    // It sees the providers as a routine's step does, and gives a column for each field.
    std::vector<Field> columns = artifact.fields;
    for (Field& column : columns) {
        column.name = sourceNameOf(column);
    }
    const RoutineAnalysis analysis =
        analyseRoutine(checker.catalog, "outTab = " + artifact.sql + "\n;", RoutineKind::Expert, {}, columns);
    if (analysis.error) {
        checker.error(Tr::tr("SELECT: %1").arg(analysis.error->text().replace("outTab", "SELECT")));
        return;
    }
    for (std::size_t field = 0; field < columns.size(); ++field) {
        if (std::ranges::count(analysis.outputs, field, &RoutineAnalysis::Output::field) == 0) {
            checker.error(Tr::tr("The SELECT has no column for this field."), artifact.fields[field].name);
        }
    }
}

} // namespace

void check(Checker& checker, const OpenOdsView& view) {
    check(checker, view.fields);
    checkCircle(checker);
    if (view.external && !view.source.name.isEmpty()) {
        checker.error(Tr::tr("A view reads either an object or a table of another file, not both."));
    } else if (view.external) {
        checkExternal(checker, *view.external);
    } else if (const Object* source = checker.resolve(view.source, openOdsSourceTypes)) {
        checkAssignments(checker, partOf(view), *source);
        if (const auto* file = source->as<DataSource>(); file != nullptr && file->file.isEmpty()) {
            checker.add(Severity::BlocksRun, Tr::tr("%1 names no file to read.").arg(source->name.text()));
        }
    }
    checkSemantics(checker, view);
    std::set<Name> associated;
    for (const Association& association : view.associations) {
        if (!associated.insert(association.field).second) {
            checker.error(Tr::tr("The field has two associations."), association.field);
        }
        checkAssociation(checker, view, association);
    }
}

void check(Checker& checker, const HanaArtifact& artifact) {
    check(checker, artifact.fields);
    const bool hasSoundFields = std::ranges::none_of(checker.problems, &Problem::isError);
    checkCircle(checker);
    for (const HanaSource& source : artifact.sources) {
        const Object* object = checker.resolveProvider(source.object, reportingTypes);
        const auto fields = object != nullptr ? readableFields(*object, checker.catalog) : std::vector<ReadableField>();
        for (const HanaMapping& mapping : source.mappings) {
            ownField(checker, mapping.target);
            if (object != nullptr && findReadable(fields, mapping.source) == nullptr) {
                checker.error(Tr::tr("%1 has no field \"%2\".").arg(object->name.text(), mapping.source.text()),
                              mapping.target);
            }
        }
    }
    const bool hasSelect = !artifact.sql.trimmed().isEmpty();
    if (artifact.external && hasSelect) {
        checker.error(Tr::tr("The data comes either from a SELECT or from a table of another file, not both."));
    } else if (artifact.external) {
        checkExternal(checker, *artifact.external);
    } else if (hasSelect && hasSoundFields) {
        checkSelect(checker, artifact);
    }
}

void check(Checker& checker, const AggregationLevel& level) {
    checkCircle(checker);
    const Object* provider = resolveReportable(checker, level.provider);
    if (level.chosen.empty()) {
        checker.error(Tr::tr("Add at least one field."));
    }
    if (provider == nullptr) {
        return;
    }
    const std::vector<ReadableField> fields = readableFields(*provider, checker.catalog);
    std::set<Name> seen;
    for (const Name& name : level.chosen) {
        if (findReadable(fields, name) == nullptr) {
            checker.error(Tr::tr("%1 has no field \"%2\".").arg(provider->name.text(), name.text()), name);
        } else if (!seen.insert(name).second) {
            checker.error(Tr::tr("Two fields have this name."), name);
        }
    }
}

} // namespace tributary
