// Reads and writes the members of one JSON object. Each object type lists its members once, for both directions.
#pragma once

#include "model/base/error.h"
#include "model/catalog/object.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tributary {

enum class JsonForm : std::uint8_t {
    Model,  ///< For users: no ids.
    Stored, ///< For projects and recovery files: with ids.
};

class JsonMembers {
public:
    /// Starts writing.
    explicit JsonMembers(JsonForm form) : m_form(form) {}
    /// Starts reading. `previous` is the object that the one being read replaces.
    JsonMembers(JsonForm form, const QJsonValue& json, Place place, const Object* previous = nullptr);

    bool isReading() const { return m_reading; }
    bool isStored() const { return m_form == JsonForm::Stored; }
    bool has(const char* name) const { return m_json.contains(QLatin1StringView(name)); }
    const Object* previous() const { return m_previous; }
    void setPrevious(const Object* previous) { m_previous = previous; }
    /// The fields whose ids the fields being read continue: those of previous(), unless others are set.
    std::span<const Field> previousFields() const;
    void setPreviousFields(std::span<const Field> fields) { m_previousFields = fields; }
    Place& place() { return m_place; }

    template <typename Value>
    void required(const char* name, Value& value) {
        if (m_reading) {
            read(take(name), name, value);
        } else {
            m_json.insert(QLatin1StringView(name), written(value));
        }
    }

    /// Left out where the value is the usual one.
    template <typename Value>
    void optional(const char* name, Value& value, const Value& usual = {}) {
        if (m_reading && !has(name)) {
            value = usual;
        } else if (m_reading || value != usual) {
            required(name, value);
        }
    }

    /// Ends reading, and refuses a member that nobody asked for.
    void finishReading() const;
    const QJsonObject& json() const { return m_json; }
    [[noreturn]] void refuse(const QString& message) const;

private:
    QJsonValue take(const char* name);
    [[noreturn]] void expected(const char* name, const QString& what) const;
    [[noreturn]] void expectedOneOf(const char* name, const QString& found, const QStringList& words) const;
    QJsonArray arrayOf(const QJsonValue& json, const char* name) const;

    void read(const QJsonValue& json, const char* name, bool& value) const;
    void read(const QJsonValue& json, const char* name, int& value) const;
    void read(const QJsonValue& json, const char* name, char& separator) const;
    void read(const QJsonValue& json, const char* name, QString& value) const;
    void read(const QJsonValue& json, const char* name, Descriptions& value) const;
    void read(const QJsonValue& json, const char* name, QJsonArray& value) const { value = arrayOf(json, name); }

    template <typename Value>
    void read(const QJsonValue& json, const char* name, std::optional<Value>& value) const {
        read(json, name, value.emplace());
    }

    template <typename Value>
    void read(const QJsonValue& json, const char* name, Value& value) const {
        if constexpr (requires { keywordsOf(value); }) {
            QString word;
            read(json, name, word);
            const auto found = fromKeyword<Value>(word);
            if (!found) {
                expectedOneOf(name, word, allKeywords<Value>());
            }
            value = *found;
        } else if constexpr (std::is_enum_v<Value>) {
            value = Value{json.toInteger()};
        } else if constexpr (std::is_same_v<Value, Name> || std::is_same_v<Value, Reference>) {
            QString text;
            read(json, name, text);
            if constexpr (std::is_same_v<Value, Name>) {
                value = Name(text);
            } else {
                value = Reference::parse(text);
            }
        } else if constexpr (std::ranges::range<Value>) {
            value.clear();
            for (const QJsonValue item : arrayOf(json, name)) {
                read(item, name, value.emplace_back());
            }
        } else {
            if (!json.isObject()) {
                expected(name, objectWord());
            }
            JsonMembers inner(m_form, json, m_place, m_previous);
            inner.m_previousFields = m_previousFields;
            members(inner, value);
            inner.finishReading();
        }
    }

    static QString objectWord();
    static QJsonValue written(char separator) { return QString(QChar::fromLatin1(separator)); }
    static QJsonValue written(const Descriptions& descriptions);

    template <typename Value>
    QJsonValue written(const Value& value) const {
        if constexpr (requires { keywordsOf(value); }) {
            return keyword(value);
        } else if constexpr (std::is_enum_v<Value>) {
            return static_cast<qint64>(value);
        } else if constexpr (std::is_constructible_v<QJsonValue, Value>) {
            return value;
        } else if constexpr (std::is_same_v<Value, Name> || std::is_same_v<Value, Reference>) {
            return value.text();
        } else if constexpr (requires { value.has_value(); }) {
            return value ? written(*value) : QJsonValue();
        } else if constexpr (std::ranges::range<Value>) {
            QJsonArray array;
            for (const auto& item : value) {
                array.append(written(item));
            }
            return array;
        } else {
            JsonMembers inner(m_form);
            Value copy = value;
            members(inner, copy);
            return inner.json();
        }
    }

    JsonForm m_form;
    bool m_reading = false;
    QJsonObject m_json; ///< While reading: the members not yet taken.
    Place m_place;
    const Object* m_previous = nullptr;
    std::span<const Field> m_previousFields;
};

void members(JsonMembers& json, Field& field);
void members(JsonMembers& json, Rule& rule);
void members(JsonMembers& json, LookupKey& key);
void members(JsonMembers& json, Condition& condition);
void members(JsonMembers& json, ChainStep& step);
void members(JsonMembers& json, ChainLink& link);
void members(JsonMembers& json, Partitions& partitions);
void members(JsonMembers& json, InfoArea& area);
void members(JsonMembers& json, DataSource& source);
void members(JsonMembers& json, Adso& adso);
void members(JsonMembers& json, Transformation& transformation);
void members(JsonMembers& json, Dtp& dtp);
void members(JsonMembers& json, InfoObject& infoObject);
void members(JsonMembers& json, InfoSource& source);
void members(JsonMembers& json, OpenHub& hub);
void members(JsonMembers& json, ProcessChain& chain);
void members(JsonMembers& json, FiscalVariant& variant);
void members(JsonMembers& json, FactoryCalendar& calendar);
void members(JsonMembers& json, JoinCondition& condition);
void members(JsonMembers& json, CompositePart& part);
void members(JsonMembers& json, Composite& composite);
void members(JsonMembers& json, ExternalTable& table);
void members(JsonMembers& json, Association& association);
void members(JsonMembers& json, OpenOdsView& view);
void members(JsonMembers& json, HanaMapping& mapping);
void members(JsonMembers& json, HanaSource& source);
void members(JsonMembers& json, HanaArtifact& artifact);
void members(JsonMembers& json, AggregationLevel& level);
void members(JsonMembers& json, Restriction& restriction);
void members(JsonMembers& json, ExceptionAggregation& exception);
void members(JsonMembers& json, ReusableKeyFigure& keyFigure);
void members(JsonMembers& json, QueryKeyFigure& keyFigure);
void members(JsonMembers& json, QueryCharacteristic& characteristic);
void members(JsonMembers& json, Variable& variable);
void members(JsonMembers& json, Query& query);
void members(JsonMembers& json, AnalysisWorkbook& workbook);
/// The members that give a type, among those of a field or an InfoObject.
void typeMembers(JsonMembers& json, FieldType& type, const char* member = "type");

} // namespace tributary
