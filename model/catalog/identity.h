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
enum class ObjectType : std::uint8_t {
    InfoArea,
    InfoObject,
    DataSource,
    InfoSource,
    Adso,
    OpenHub,
    Transformation,
    Dtp,
    ProcessChain,
    FiscalVariant,
    Calendar
};
constexpr auto keywordsOf(ObjectType /*tag*/) {
    return std::array{"infoArea",       "infoObject", "dataSource",   "infoSource",    "adso",    "openHub",
                      "transformation", "dtp",        "processChain", "fiscalVariant", "calendar"};
}
/// BW's type code, such as RSDS or TRFN.
QString codeOf(ObjectType type);
/// The translated name of the type.
QString labelOf(ObjectType type);

class ObjectTypes {
public:
    constexpr ObjectTypes(std::initializer_list<ObjectType> types = {}) {
        for (const ObjectType type : types) {
            m_bits |= bitOf(type);
        }
    }
    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr bool contains(ObjectType type) const { return (m_bits & bitOf(type)) != 0; }
    /// The translated names, joined by commas.
    QString labels() const;

private:
    static constexpr std::uint64_t bitOf(ObjectType type) { return std::uint64_t{1} << static_cast<unsigned>(type); }

    std::uint64_t m_bits = 0;
};

/// What holds rows to read.
inline constexpr ObjectTypes providerTypes{ObjectType::Adso, ObjectType::InfoObject};
/// What a DTP reads, and what it writes. A transformation may also start or end at an InfoSource.
inline constexpr ObjectTypes dtpSourceTypes{ObjectType::DataSource, ObjectType::Adso, ObjectType::InfoObject};
inline constexpr ObjectTypes dtpTargetTypes{ObjectType::Adso, ObjectType::InfoObject, ObjectType::OpenHub};
inline constexpr ObjectTypes sourceTypes{ObjectType::DataSource, ObjectType::InfoSource, ObjectType::Adso,
                                         ObjectType::InfoObject};
inline constexpr ObjectTypes targetTypes{ObjectType::InfoSource, ObjectType::Adso, ObjectType::InfoObject,
                                         ObjectType::OpenHub};

/// A part of an InfoObject's master data.
enum class Segment : std::uint8_t { Attributes, Texts, Hierarchy };
constexpr auto keywordsOf(Segment /*tag*/) {
    return std::array{"attributes", "texts", "hierarchy"};
}
/// A segment's id is its InfoObject's, with the segment in bits that no random id has.
ObjectId idOfSegment(ObjectId infoObject, Segment segment);
std::optional<Segment> segmentOf(ObjectId id);
/// The InfoObject of a segment; any other id as it is.
ObjectId ownerOf(ObjectId id);

/// One object's mention of another. It may dangle.
struct Reference {
    Name name{};
    std::optional<ObjectType> type{};
    Name logicalSystem{};
    std::optional<Segment> segment{};

    /// Reads NAME, NAME|TYPE, NAME|LOGICALSYSTEM|RSDS or NAME|SEGMENT; anything else stays one name.
    static Reference parse(const QString& text);
    QString text() const;
    bool operator==(const Reference&) const = default;
};

} // namespace tributary
