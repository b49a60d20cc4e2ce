#include "model/catalog/json_members.h"

#include "model/base/tr.h"

namespace tributary {

JsonMembers::JsonMembers(JsonForm form, const QJsonValue& json, Place place, const Object* previous)
    : m_form(form), m_reading(true), m_json(json.toObject()), m_place(std::move(place)), m_previous(previous) {
    if (!json.isObject()) {
        refuse(Tr::tr("A JSON object is expected here."));
    }
}

std::span<const Field> JsonMembers::previousFields() const {
    return m_previousFields.empty() && m_previous != nullptr ? m_previous->fields() : m_previousFields;
}

void JsonMembers::finishReading() const {
    if (!m_json.isEmpty()) {
        refuse(Tr::tr("The member \"%1\" is not known.").arg(m_json.begin().key()));
    }
}

void JsonMembers::refuse(const QString& message) const {
    throw Error(Error::Code::InvalidModel, message, m_place);
}

QJsonValue JsonMembers::take(const char* name) {
    QJsonValue value = m_json.take(QLatin1StringView(name));
    if (value.isUndefined()) {
        const QStringList others = m_json.keys();
        refuse(others.isEmpty() ? Tr::tr("The member \"%1\" is missing.").arg(name)
                                : Tr::tr("The member \"%1\" is missing; there is: %2.").arg(name, others.join(", ")));
    }
    return value;
}

void JsonMembers::expected(const char* name, const QString& what) const {
    refuse(Tr::tr("The member \"%1\" must hold %2.").arg(name, what));
}

void JsonMembers::expectedOneOf(const char* name, const QString& found, const QStringList& words) const {
    refuse(Tr::tr("The member \"%1\" is \"%2\", but must be one of: %3.").arg(name, found, words.join(", ")));
}

QString JsonMembers::objectWord() {
    return Tr::tr("JSON objects");
}

QJsonArray JsonMembers::arrayOf(const QJsonValue& json, const char* name) const {
    if (!json.isArray()) {
        expected(name, Tr::tr("a list"));
    }
    return json.toArray();
}

void JsonMembers::read(const QJsonValue& json, const char* name, bool& value) const {
    if (!json.isBool()) {
        expected(name, Tr::tr("true or false"));
    }
    value = json.toBool();
}

void JsonMembers::read(const QJsonValue& json, const char* name, int& value) const {
    value = json.toInt(0);
    if (value != json.toInt(1)) {
        expected(name, Tr::tr("a whole number"));
    }
}

void JsonMembers::read(const QJsonValue& json, const char* name, char& separator) const {
    const auto found = separatorFrom(json.toString());
    if (!found) {
        expected(name, Tr::tr("one character that separates columns"));
    }
    separator = *found;
}

void JsonMembers::read(const QJsonValue& json, const char* name, QString& value) const {
    if (!json.isString()) {
        expected(name, Tr::tr("text in quotes"));
    }
    value = json.toString();
}

void JsonMembers::read(const QJsonValue& json, const char* name, Descriptions& value) const {
    if (!json.isObject()) {
        expected(name, Tr::tr("a text for each language code"));
    }
    const QJsonObject texts = json.toObject();
    for (auto entry = texts.begin(); entry != texts.end(); ++entry) {
        const Language language(entry.key());
        if (!language.isValid() && !isStored()) {
            refuse(Tr::tr("\"%1\" is not a language code.").arg(entry.key()));
        }
        QString text;
        read(entry.value(), name, text);
        setText(value, language, text);
    }
}

QJsonValue JsonMembers::written(const Descriptions& descriptions) {
    QJsonObject texts;
    for (const auto& [language, text] : descriptions) {
        texts.insert(language.code(), text);
    }
    return texts;
}

} // namespace tributary
