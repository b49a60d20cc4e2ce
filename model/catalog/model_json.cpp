#include "model/catalog/model_json.h"

#include "model/base/tr.h"
#include "model/catalog/field_checks.h"
#include "model/catalog/json_members.h"

#include <QJsonDocument>

#include <set>

namespace tributary {
namespace {

constexpr int modelFormat = 1;

void identityMembers(JsonMembers& json, Object& object) {
    json.required("name", object.name);
    json.place().object = object.name.text();
    ObjectType type = object.type();
    json.required("type", type);
    if (json.isReading()) {
        object.definition = emptyDefinition(type);
    }
    json.optional("uid", object.uid);
    if (json.isStored()) {
        json.required("id", object.id);
    }
}

void contentMembers(JsonMembers& json, Object& object) {
    json.optional("infoArea", object.infoArea);
    json.optional("descriptions", object.descriptions);
    std::visit([&](auto& definition) { members(json, definition); }, object.definition);
}

QJsonObject writtenObject(Object object, JsonForm form) {
    JsonMembers json(form);
    identityMembers(json, object);
    contentMembers(json, object);
    return json.json();
}

QJsonObject parsedRoot(const QByteArray& text) {
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        throw Error(Error::Code::InvalidModel, Tr::tr("This is not valid JSON: %1.").arg(error.errorString()),
                    {.line = text.left(error.offset).count('\n') + 1});
    }
    return document.object();
}

/// The object that this one replaces: the one of its name, else of its UID, else of its `renamedFrom`.
const Object* replacedBy(const Object& object, JsonMembers& json, const Catalog& base) {
    Name renamedFrom;
    json.optional("renamedFrom", renamedFrom);
    const Name system(object.type() == ObjectType::DataSource ? json.json()["logicalSystem"].toString() : QString());
    for (const Name& name : {object.name, Name(object.uid), renamedFrom}) {
        if (const auto found = base.matches({name, object.type(), system}); !found.empty()) {
            return found.front();
        }
    }
    return nullptr;
}

Object readObject(const QJsonValue& value, const Catalog& base, qsizetype position) {
    JsonMembers json(JsonForm::Model, value, {.object = Tr::tr("object %1").arg(position + 1)});
    Object object;
    identityMembers(json, object);
    if (const Object* previous = replacedBy(object, json, base)) {
        json.setPrevious(previous);
        object.id = previous->id;
        object.uid = object.uid.isEmpty() ? previous->uid : object.uid;
    }
    contentMembers(json, object);
    json.finishReading();
    return object;
}

/// The file's languages, then those of the project that its other objects may be described in.
std::vector<Language> readLanguages(JsonMembers& root, const Catalog& base) {
    QStringList codes;
    root.optional("languages", codes);
    if (base.size() > 0 || codes.isEmpty()) {
        for (const Language& language : base.languages()) {
            codes << language.code();
        }
    }
    std::vector<Language> languages;
    for (const QString& code : codes) {
        const Language language(code);
        if (!language.isValid()) {
            root.refuse(Tr::tr("\"%1\" is not a language code.").arg(code));
        }
        if (std::ranges::count(languages, language) == 0) {
            languages.push_back(language);
        }
    }
    return languages;
}

} // namespace

QByteArray modelToJson(const Catalog& catalog) {
    QJsonArray languages;
    for (const Language& language : catalog.languages()) {
        languages.append(language.code());
    }
    QJsonArray objects;
    for (const Object* object : catalog.objects()) {
        objects.append(writtenObject(*object, JsonForm::Model));
    }
    return QJsonDocument(QJsonObject{{"format", modelFormat}, {"languages", languages}, {"objects", objects}}).toJson();
}

AppliedModel applyModelJson(const Catalog& base, const QByteArray& json) {
    JsonMembers root(JsonForm::Model, parsedRoot(json), {});
    int format = 0;
    root.required("format", format);
    if (format != modelFormat) {
        root.refuse(Tr::tr("The model has format %1, but this version reads format %2.").arg(format).arg(modelFormat));
    }
    AppliedModel applied{.catalog = base, .objects = {}};
    applied.catalog.setLanguages(readLanguages(root, base));
    QJsonArray values;
    root.required("objects", values);
    root.finishReading();

    Catalog read;
    for (qsizetype position = 0; position < values.size(); ++position) {
        Object object = readObject(values.at(position), base, position);
        if (read.find(object.id) != nullptr || !read.matches(object.reference()).empty()) {
            throw Error(Error::Code::InvalidModel, Tr::tr("The file holds this object twice."),
                        {.object = object.name.text()});
        }
        base.identify(object);
        applied.objects.push_back(read.put(std::move(object)).id);
    }
    applied.catalog.takeAndFollowRenames(read, applied.objects);
    for (qsizetype position = 0; const ObjectId id : applied.objects) {
        refuseContradictedInfoObjects(values.at(position++).toObject(), applied.catalog.get(id), applied.catalog);
    }
    return applied;
}

QByteArray objectToJson(const Object& object) {
    return QJsonDocument(writtenObject(object, JsonForm::Stored)).toJson(QJsonDocument::Compact);
}

Object objectFromJson(const QByteArray& json) {
    JsonMembers reader(JsonForm::Stored, parsedRoot(json), {});
    Object object;
    identityMembers(reader, object);
    contentMembers(reader, object);
    reader.finishReading();
    return object;
}

} // namespace tributary
