#include "views/editors/field_columns.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/catalog/composite_parts.h"
#include "model/catalog/readable.h"
#include "views/editors/controls.h"

#include <QRegularExpression>

namespace tributary {
namespace {

QString labelOf(Role role) {
    return role == Role::KeyFigure ? Tr::tr("Key figure") : Tr::tr("Characteristic");
}

QString labelOf(Aggregation aggregation) {
    return tributary::labelOf(
        std::array{Update::Sum, Update::Min, Update::Max}.at(static_cast<std::size_t>(aggregation)));
}

[[noreturn]] void refuseText(const QString& message, const QString& text) {
    throw Error(Error::Code::BadValue, message.arg(text));
}

/// By its label or its keyword.
template <typename Enum>
Enum choiceFrom(const QString& text) {
    QStringList labels;
    for (const Enum value : allValues<Enum>()) {
        labels << labelOf(value);
        if (text.compare(labels.back(), Qt::CaseInsensitive) == 0 || fromKeyword<Enum>(text) == value) {
            return value;
        }
    }
    throw Error(Error::Code::BadValue, Tr::tr("\"%1\" is none of: %2.").arg(text, labels.join(", ")));
}

int sizeFrom(const QString& text) {
    bool valid = false;
    const int number = text.toInt(&valid);
    if (!valid || number < 0) {
        refuseText(Tr::tr("\"%1\" is not a whole number."), text);
    }
    return number;
}

bool requiredFlag(const QString& text) {
    const std::optional<bool> flag = flagFrom(text);
    if (!flag) {
        refuseText(Tr::tr("\"%1\" is neither yes nor no. Use X, or leave it empty."), text);
    }
    return *flag;
}

void setKeyPlace(std::vector<Name>& keys, const Name& name, const QString& text) {
    const qsizetype place = text.toInt();
    if (place <= 0 && requiredFlag(text) == (std::ranges::count(keys, name) > 0)) {
        return;
    }
    std::erase(keys, name);
    if (place > 0 || requiredFlag(text)) {
        const qsizetype last = std::ssize(keys);
        keys.insert(keys.begin() + (place > 0 ? std::min(place - 1, last) : last), name);
    }
}

std::vector<Name> keyNamesOf(const Object& object) {
    const auto* view = object.as<OpenOdsView>();
    const auto* adso = object.as<Adso>();
    return view != nullptr ? view->keys : adso != nullptr ? adso->keyNames() : std::vector<Name>();
}

void setAssociation(OpenOdsView& view, const Name& field, const QString& text) {
    const auto found = std::ranges::find(view.associations, field, &Association::field);
    if (text.isEmpty()) {
        view.associations.erase(found, found == view.associations.end() ? found : found + 1);
    } else if (found != view.associations.end()) {
        found->object = Reference::parse(text);
    } else {
        view.associations.push_back({field, Reference::parse(text)});
    }
}

void renameField(Object& object, std::size_t row, const Name& name) {
    std::vector<Field>& fields = fieldsOf(object);
    if (name == fields[row].name) {
        return;
    }
    if (name.isEmpty()) {
        throw Error(Error::Code::BadValue, Tr::tr("A field needs a name."));
    }
    // Two fields of one name would share their keys and rules for good.
    if (findField(fields, name) != nullptr) {
        refuseText(Tr::tr("There is already a field %1."), name.text());
    }
    if (auto* adso = object.as<Adso>()) {
        adso->renameField(row, name);
        return;
    }
    if (virtualTypes.contains(object.type())) {
        // A field that was just added has read no column that it could go on reading.
        static const QRegularExpression placeholder(R"(^FIELD\d+$)");
        const bool isNew = fields[row].column.isEmpty() && fields[row].name.text().contains(placeholder);
        renameProviderField(object, row, name);
        fields[row].column = isNew ? QString() : fields[row].column;
        return;
    }
    const Name old = std::exchange(fields[row].name, name);
    for (Field& field : fields) {
        field.unitField = !old.isEmpty() && field.unitField == old ? name : field.unitField;
    }
}

void retype(Field& field, const QString& text) {
    const FieldType old = std::exchange(field.type, retyped(field.type, text));
    if (field.type.data != old.data) {
        field.unitField = {};
        field.role = field.type.isNumber() == old.isNumber() ? field.role : std::nullopt;
    }
}

void setRole(Field& field, Role role) {
    field.role = (role == Role::KeyFigure) == field.type.isNumber() ? std::nullopt : std::optional(role);
}

/// The catalog gives the field the InfoObject's type. A field that leaves its InfoObject keeps the type.
void setInfoObject(Field& field, const Name& name) {
    field.infoObject = name;
    if (name.isEmpty() && field.role) {
        setRole(field, *field.role);
    }
}

void setUpdate(Adso& adso, Field& field, Update update) {
    if (std::ranges::count(adso.allowedUpdates(field), update) == 0) {
        refuseText(Tr::tr("This field cannot have the update \"%1\"."), labelOf(update));
    }
    if (update != adso.updateOf(field)) {
        field.update.reset();
        field.update = update == adso.updateOf(field) ? std::nullopt : std::optional(update);
    }
}

void setProperty(Object& object, std::size_t row, const FieldColumn& column, const QString& text) {
    Field& field = fieldsOf(object)[row];
    switch (column.property) {
    case Property::Key: setKeyPlace(*declaredKeysOf(object), field.name, text); break;
    case Property::Name: renameField(object, row, Name(text)); break;
    case Property::InfoObject: setInfoObject(field, Name(text)); break;
    case Property::Heading: field.column = text; break;
    case Property::SourceField: field.column = Name(text) == field.name ? QString() : text; break;
    case Property::Association: setAssociation(std::get<OpenOdsView>(object.definition), field.name, text); break;
    case Property::Type: retype(field, text); break;
    case Property::Length: field.type.length = sizeFrom(text); break;
    case Property::Decimals: field.type.decimals = text.isEmpty() ? 0 : sizeFrom(text); break;
    case Property::Alpha: field.type.alpha = text.toUpper() == "ALPHA" || requiredFlag(text); break;
    case Property::Unit: field.unitField = Name(text); break;
    case Property::Role: setRole(field, choiceFrom<Role>(text)); break;
    case Property::Update: setUpdate(std::get<Adso>(object.definition), field, choiceFrom<Update>(text)); break;
    case Property::Aggregation: field.aggregation = choiceFrom<Aggregation>(text); break;
    case Property::Navigation: field.navigation = requiredFlag(text); break;
    case Property::TimeDependent: field.timeDependent = requiredFlag(text); break;
    case Property::Description: setText(field.descriptions, column.language.value_or(Language({})), text); break;
    }
}

std::vector<Property> propertiesOf(ObjectType type) {
    using enum Property;
    switch (type) {
    case ObjectType::ClassicDso:
    case ObjectType::InfoCube:
    case ObjectType::Adso: return {Key, Name, InfoObject, Type, Length, Decimals, Alpha, Unit, Role, Update};
    case ObjectType::DataSource: return {Name, Heading, Type, Length, Decimals, Alpha, Unit};
    case ObjectType::OpenOdsView:
        return {Key,      Name,  SourceField, Association, Type,        Length,
                Decimals, Alpha, Unit,        Role,        Aggregation, InfoObject};
    case ObjectType::HanaArtifact:
        return {Name, SourceField, InfoObject, Type, Length, Decimals, Alpha, Unit, Role, Aggregation};
    case ObjectType::CompositeProvider:
    case ObjectType::MultiProvider:
    case ObjectType::InfoSet: return {Name, InfoObject, Type, Length, Decimals, Alpha, Unit, Role, Aggregation};
    case ObjectType::InfoObject:
        return {Name, InfoObject, Type, Length, Decimals, Alpha, Unit, Role, Navigation, TimeDependent};
    default: return {Name, InfoObject, Type, Length, Decimals, Alpha, Unit, Role};
    }
}

} // namespace

bool isFlag(Property property) {
    return property == Property::Alpha || property == Property::Navigation || property == Property::TimeDependent;
}

QString FieldColumn::title() const {
    switch (property) {
    case Property::Key: return Tr::tr("Key");
    case Property::Name: return Tr::tr("Name");
    case Property::InfoObject: return Tr::tr("InfoObject");
    case Property::Heading: return Tr::tr("Column in file");
    case Property::SourceField: return Tr::tr("Source field");
    case Property::Association: return Tr::tr("Association");
    case Property::Type: return Tr::tr("Type");
    case Property::Length: return Tr::tr("Length");
    case Property::Decimals: return Tr::tr("Decimals");
    case Property::Alpha: return "ALPHA";
    case Property::Unit: return Tr::tr("Unit field");
    case Property::Role: return Tr::tr("Role");
    case Property::Update: return Tr::tr("Update");
    case Property::Aggregation: return Tr::tr("Aggregation");
    case Property::Navigation: return Tr::tr("Navigation");
    case Property::TimeDependent: return Tr::tr("Time-dependent");
    case Property::Description: return language ? descriptionCaption(*language) : QString();
    }
    return {};
}

std::vector<FieldColumn> columnsOf(const Object& object, const std::vector<Language>& languages) {
    std::vector<FieldColumn> columns;
    for (const Property property : propertiesOf(object.type())) {
        columns.push_back({.property = property});
    }
    for (const Language& language : languages) {
        columns.push_back({.property = Property::Description, .language = language});
    }
    return columns;
}

bool isEditable(const Object& object, std::size_t row, Property property) {
    const Field& field = fieldsOf(object)[row];
    const auto* adso = object.as<Adso>();
    const bool ownsType = field.infoObject.isEmpty();
    switch (property) {
    case Property::Type: return ownsType;
    case Property::Length: return ownsType && field.type.hasLength();
    case Property::Decimals: return ownsType && field.type.isDecimal();
    case Property::Alpha: return ownsType && field.type.data == DataType::Char;
    case Property::Aggregation: return ownsType && field.isKeyFigure();
    case Property::Navigation: return !field.isKeyFigure() || field.navigation;
    case Property::Unit:
        return field.type.data == DataType::Curr || field.type.data == DataType::Quan || !field.unitField.isEmpty();
    case Property::Role:
        return ownsType && (adso == nullptr || std::ranges::count(adso->keys, field.name) == 0) &&
               (field.type.isNumber() || field.role);
    case Property::Update: return adso != nullptr && (adso->allowedUpdates(field).size() > 1 || field.update);
    default: return true;
    }
}

QString cellText(const Object& object, std::size_t row, const FieldColumn& column) {
    const Field& field = fieldsOf(object)[row];
    const auto* adso = object.as<Adso>();
    switch (column.property) {
    case Property::Key: {
        const std::vector<Name> keys = keyNamesOf(object);
        const auto found = std::ranges::find(keys, field.name);
        return found == keys.end() ? QString() : QString::number(found - keys.begin() + 1);
    }
    case Property::Name: return field.name.text();
    case Property::InfoObject: return field.infoObject.text();
    case Property::Heading: return field.column;
    case Property::SourceField: return field.column.isEmpty() ? field.name.text() : field.column;
    case Property::Association: {
        const std::vector<Association>& associations = std::get<OpenOdsView>(object.definition).associations;
        const auto found = std::ranges::find(associations, field.name, &Association::field);
        return found == associations.end() ? QString() : found->object.text();
    }
    case Property::Type: return keyword(field.type.data);
    case Property::Length: return field.type.data == DataType::String ? QString() : QString::number(field.type.size());
    case Property::Decimals: return field.type.isDecimal() ? QString::number(field.type.decimals) : QString();
    case Property::Alpha: return field.type.alpha ? "X" : "";
    case Property::Unit: return field.unitField.text();
    case Property::Role:
        return labelOf((adso != nullptr
                            ? adso->isKeyFigure(field)
                            : field.isKeyFigure() && std::ranges::count(keyNamesOf(object), field.name) == 0)
                           ? Role::KeyFigure
                           : Role::Characteristic);
    case Property::Update:
        return adso == nullptr || (adso->isKey(field) && !field.update) ? QString() : labelOf(adso->updateOf(field));
    case Property::Aggregation: return field.isKeyFigure() ? labelOf(field.aggregation) : QString();
    case Property::Navigation: return field.navigation ? "X" : "";
    case Property::TimeDependent: return field.timeDependent ? "X" : "";
    case Property::Description: return column.language ? textIn(field.descriptions, *column.language) : QString();
    }
    return {};
}

QStringList choicesFor(const Object& object, std::size_t row, Property property) {
    const Field& field = fieldsOf(object)[row];
    QStringList choices;
    if (property == Property::Type) {
        choices = allKeywords<DataType>();
    } else if (property == Property::Role) {
        choices = {labelOf(Role::Characteristic), labelOf(Role::KeyFigure)};
    } else if (property == Property::Aggregation) {
        choices = {labelOf(Aggregation::Sum), labelOf(Aggregation::Min), labelOf(Aggregation::Max)};
    } else if (property == Property::Update) {
        for (const Update update : std::get<Adso>(object.definition).allowedUpdates(field)) {
            choices << labelOf(update);
        }
    } else if (property == Property::Unit) {
        choices << QString();
        for (const Field& unit : fieldsOf(object)) {
            if (unit.type.data == (field.type.data == DataType::Curr ? DataType::Cuky : DataType::Unit)) {
                choices << unit.name.text();
            }
        }
    }
    return choices;
}

QStringList choicesFor(const Object& object, Property property, const Catalog& catalog) {
    const auto* view = object.as<OpenOdsView>();
    QStringList choices;
    if (view != nullptr && property == Property::SourceField) {
        const Object* source = catalog.resolve(view->source, openOdsSourceTypes);
        for (const Field& field : source != nullptr ? source->fields() : std::span<const Field>()) {
            choices << field.name.text();
        }
    } else if (property == Property::Association) {
        choices << QString();
        for (const Object* master : catalog.objects()) {
            const auto* infoObject = master->as<InfoObject>();
            if (infoObject != nullptr ? infoObject->kind != InfoObjectKind::KeyFigure : !masterKeyOf(*master).empty()) {
                choices << catalog.referenceTo(*master).text();
            }
        }
    }
    return choices;
}

void setCellText(Object& object, std::size_t row, const FieldColumn& column, const QString& text) {
    setProperty(object, row, column, text.trimmed());
    // A field that has become a key or a characteristic cannot go on adding up.
    Field& field = fieldsOf(object)[row];
    const Property changed = column.property;
    if (const auto* adso = object.as<Adso>();
        adso != nullptr && (changed == Property::Key || changed == Property::Type || changed == Property::Role) &&
        field.update && std::ranges::count(adso->allowedUpdates(field), *field.update) == 0) {
        field.update.reset();
    }
}

std::optional<FieldType> typeFrom(const QString& text) {
    if (const auto data = fromKeyword<DataType>(text.trimmed())) {
        return FieldType::usual(*data);
    }
    static const QRegularExpression sized(R"(^\s*([A-Za-z]+)\s*\(?\s*(\d{1,6})(?:\s*[.,]\s*(\d{1,2}))?\s*\)?\s*$)");
    const QRegularExpressionMatch match = sized.match(text);
    const auto data = fromKeyword<DataType>(match.captured(1));
    if (!data) {
        return std::nullopt;
    }
    FieldType type{.data = *data};
    type.length = type.hasLength() ? match.captured(2).toInt() : 0;
    type.decimals = type.isDecimal() ? match.captured(3).toInt() : 0;
    return type;
}

FieldType retyped(const FieldType& old, const QString& text) {
    std::optional<FieldType> type = typeFrom(text);
    if (!type) {
        throw Error(Error::Code::BadValue,
                    Tr::tr("\"%1\" is none of: %2.").arg(text, allKeywords<DataType>().join(", ")));
    }
    if (fromKeyword<DataType>(text) && old.hasLength() && type->hasLength() && old.isDecimal() == type->isDecimal()) {
        type->length = std::min(old.length, type->maxLength());
        type->decimals = old.decimals;
    }
    type->alpha = old.alpha && type->data == DataType::Char;
    return *type;
}

std::optional<bool> flagFrom(const QString& text) {
    const QString word = text.trimmed().toLower();
    if (QStringList{"x", "1", "y", "yes", "true", "j", "ja", "wahr", "key", "✓"}.contains(word)) {
        return true;
    }
    if (QStringList{"", "-", "0", "n", "no", "false", "nein", "falsch"}.contains(word)) {
        return false;
    }
    return std::nullopt;
}

std::vector<Name>* declaredKeysOf(Object& object) {
    auto* view = object.as<OpenOdsView>();
    auto* adso = object.as<Adso>();
    return view != nullptr ? &view->keys : adso != nullptr ? &adso->keys : nullptr;
}

void removeField(Object& object, std::size_t row) {
    if (virtualTypes.contains(object.type())) {
        removeProviderField(object, row);
        return;
    }
    if (auto* adso = object.as<Adso>()) {
        adso->removeField(row);
        return;
    }
    std::vector<Field>& fields = fieldsOf(object);
    const Name name = fields[row].name;
    fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(row));
    for (Field& field : fields) {
        field.unitField = field.unitField == name ? Name() : field.unitField;
    }
}

} // namespace tributary
