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

enum class ObjectType : std::uint8_t {
    InfoArea,
    InfoObject,
    DataSource,
    InfoSource,
    Adso,
    ClassicDso,
    InfoCube,
    OpenOdsView,
    HanaArtifact,
    CompositeProvider,
    MultiProvider,
    InfoSet,
    HybridProvider,
    AggregationLevel,
    RestrictedKeyFigure,
    CalculatedKeyFigure,
    Query,
    Workbook,
    OpenHub,
    Transformation,
    Dtp,
    ProcessChain,
    FiscalVariant,
    Calendar
};
constexpr auto keywordsOf(ObjectType /*tag*/) {
    return std::array{"infoArea",
                      "infoObject",
                      "dataSource",
                      "infoSource",
                      "adso",
                      "classicDso",
                      "infoCube",
                      "openOdsView",
                      "hanaArtifact",
                      "compositeProvider",
                      "multiProvider",
                      "infoSet",
                      "hybridProvider",
                      "aggregationLevel",
                      "restrictedKeyFigure",
                      "calculatedKeyFigure",
                      "query",
                      "workbook",
                      "openHub",
                      "transformation",
                      "dtp",
                      "processChain",
                      "fiscalVariant",
                      "calendar"};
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
    constexpr ObjectTypes operator|(ObjectTypes other) const {
        other.m_bits |= m_bits;
        return other;
    }
    /// The translated names, joined by commas.
    QString labels() const;

private:
    static constexpr std::uint64_t bitOf(ObjectType type) { return std::uint64_t{1} << static_cast<unsigned>(type); }

    std::uint64_t m_bits = 0;
};

/// The types whose definition is an Adso, and those whose definition is a Composite.
inline constexpr ObjectTypes adsoTypes{ObjectType::Adso, ObjectType::ClassicDso, ObjectType::InfoCube};
inline constexpr ObjectTypes compositeTypes{ObjectType::CompositeProvider, ObjectType::MultiProvider,
                                            ObjectType::InfoSet, ObjectType::HybridProvider};
/// What stores rows to read, what reads them from elsewhere, and both.
inline constexpr ObjectTypes providerTypes = adsoTypes | ObjectTypes{ObjectType::InfoObject};
inline constexpr ObjectTypes virtualTypes =
    compositeTypes | ObjectTypes{ObjectType::OpenOdsView, ObjectType::HanaArtifact, ObjectType::AggregationLevel};
inline constexpr ObjectTypes reportingTypes = providerTypes | virtualTypes;
inline constexpr ObjectTypes openOdsSourceTypes =
    adsoTypes | ObjectTypes{ObjectType::DataSource, ObjectType::HanaArtifact};
inline constexpr ObjectTypes keyFigureTypes{ObjectType::RestrictedKeyFigure, ObjectType::CalculatedKeyFigure};
/// A UID stands for the name in their lineage ids.
inline constexpr ObjectTypes uidTypes = keyFigureTypes | ObjectTypes{ObjectType::Query, ObjectType::Transformation};
/// What a DTP reads, and what it writes. A transformation may also start or end at an InfoSource.
inline constexpr ObjectTypes dtpSourceTypes =
    providerTypes | compositeTypes |
    ObjectTypes{ObjectType::DataSource, ObjectType::OpenOdsView, ObjectType::HanaArtifact};
inline constexpr ObjectTypes dtpTargetTypes = providerTypes | ObjectTypes{ObjectType::OpenHub};
inline constexpr ObjectTypes sourceTypes = dtpSourceTypes | ObjectTypes{ObjectType::InfoSource};
inline constexpr ObjectTypes targetTypes = dtpTargetTypes | ObjectTypes{ObjectType::InfoSource};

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
