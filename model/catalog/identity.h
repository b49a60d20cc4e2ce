// How objects, fields and languages are named and told apart.
#pragma once

#include "model/base/keywords.h"

#include <QString>

#include <compare>
#include <cstdint>
#include <map>

namespace tributary {

/// Ids are drawn at random, so that no undo, recovery or second process can hand one out twice. 0 is "none yet".
enum class ObjectId : qint64 {}; // Qt passes enums over qint64 through signals, but not those over long.
enum class FieldId : std::int64_t {};
ObjectId newObjectId();
FieldId newFieldId();

/// A technical name. Letter case never tells two names apart.
class Name {
public:
    static constexpr int maxLength = 120;

    Name() = default;
    /// Trims the text, and puts it in upper case if it is a regular name.
    explicit Name(const QString& text);
    /// The nearest regular name to a free text: "Net value (€)" gives NET_VALUE. Empty if the text has no letter or
    /// digit.
    static Name proposedFor(const QString& text);

    const QString& text() const { return m_text; }
    bool isEmpty() const { return m_text.isEmpty(); }
    /// Letters, digits and underscores, perhaps after a /NAMESPACE/.
    bool isRegular() const;

    bool operator==(const Name& other) const { return std::is_eq(*this <=> other); }
    std::weak_ordering operator<=>(const Name& other) const {
        return m_text.compare(other.m_text, Qt::CaseInsensitive) <=> 0;
    }

private:
    QString m_text;
};

/// A language code in lower case, such as "en" or "pt-br".
class Language {
public:
    explicit Language(const QString& code) : m_code(code.trimmed().toLower()) {}

    const QString& code() const { return m_code; }
    bool isValid() const;

    bool operator==(const Language&) const = default;
    std::strong_ordering operator<=>(const Language& other) const { return m_code.compare(other.m_code) <=> 0; }

private:
    QString m_code;
};

/// Holds no empty texts.
using Descriptions = std::map<Language, QString>;
/// Empty where there is no text in that language.
QString textIn(const Descriptions& descriptions, const Language& language);
/// An empty text removes the entry.
void setText(Descriptions& descriptions, const Language& language, const QString& text);

/// In the order of the alternatives of Definition.
enum class ObjectType : std::uint8_t { InfoArea, DataSource, Adso, Transformation, Dtp };
constexpr auto keywordsOf(ObjectType /*tag*/) {
    return std::array{"infoArea", "dataSource", "adso", "transformation", "dtp"};
}
/// BW's type code: AREA, RSDS, ADSO, TRFN, DTPA.
QString codeOf(ObjectType type);
/// The translated name of the type.
QString labelOf(ObjectType type);

/// One object's mention of another. It may dangle.
struct Reference {
    Name name{};
    std::optional<ObjectType> type{};
    Name logicalSystem{};

    /// Reads NAME, NAME|TYPE or NAME|LOGICALSYSTEM|RSDS; anything else stays one name.
    static Reference parse(const QString& text);
    QString text() const;
    bool operator==(const Reference&) const = default;
};

} // namespace tributary
