#include "model/catalog/identity.h"

#include "model/base/tr.h"

#include <QRandomGenerator>

#include <algorithm>

namespace tributary {
namespace {

constexpr std::array typeCodes{"AREA", "IOBJ", "RSDS", "TRCS", "ADSO", "ODSO", "CUBE", "FBPA",
                               "HANA", "HCPR", "MPRO", "ISET", "HYBR", "ALVL", "RKF",  "CKF",
                               "REP",  "AAOE", "DEST", "TRFN", "DTPA", "RSPC", "FISC", "FCAL"};
static_assert(typeCodes.size() == keywordsOf(ObjectType{}).size());
constexpr qint64 segmentUnit = qint64{1} << 56U;

std::int64_t randomId() {
    // 53 bits, so that an id survives as a JSON number.
    return QRandomGenerator::system()->bounded(qint64{1}, qint64{1} << 53U);
}

bool isLetterOrDigit(QChar character) {
    return character.unicode() < 0x80 && character.isLetterOrNumber();
}

bool isWord(QStringView text) {
    return !text.isEmpty() && std::ranges::all_of(text, [](QChar c) { return isLetterOrDigit(c) || c == u'_'; });
}

} // namespace

ObjectId newObjectId() {
    return ObjectId{randomId()};
}

FieldId newFieldId() {
    return FieldId{randomId()};
}

Name::Name(const QString& text) : m_text(text.trimmed()) {
    if (isRegular()) {
        m_text = m_text.toUpper();
    }
}

Name Name::proposedFor(const QString& text) {
    if (Name name(text); name.isRegular() && name.text().size() <= maxLength) {
        return name;
    }
    QString spelled = text.normalized(QString::NormalizationForm_C).toUpper();
    spelled.replace(u'Ä', "AE").replace(u'Ö', "OE").replace(u'Ü', "UE");
    QString name;
    bool gap = false;
    for (const QChar character : spelled.normalized(QString::NormalizationForm_D)) {
        if (isLetterOrDigit(character)) {
            name += gap && !name.isEmpty() ? QString('_') + character : QString(character);
            gap = false;
        } else if (!character.isMark()) {
            gap = true;
        }
    }
    return Name(name.left(maxLength));
}

bool Name::isRegular() const {
    const QStringView text(m_text);
    if (!text.startsWith(u'/')) {
        return isWord(text);
    }
    const qsizetype slash = text.indexOf(u'/', 1);
    return slash > 0 && isWord(text.sliced(1, slash - 1)) && isWord(text.sliced(slash + 1));
}

bool Language::isValid() const {
    const QStringList parts = m_code.split('-');
    return parts.size() <= 3 && parts.front().size() <= 3 && parts.front().size() >= 2 &&
           parts.front().front().isLetter() &&
           std::ranges::all_of(parts, [](const QString& part) { return isWord(part) && part.size() <= 8; });
}

QString textIn(const Descriptions& descriptions, const Language& language) {
    const auto found = descriptions.find(language);
    return found == descriptions.end() ? QString() : found->second;
}

void setText(Descriptions& descriptions, const Language& language, const QString& text) {
    if (text.isEmpty()) {
        descriptions.erase(language);
    } else {
        descriptions.insert_or_assign(language, text);
    }
}

QString codeOf(ObjectType type) {
    return QString::fromLatin1(typeCodes.at(static_cast<std::size_t>(type)));
}

QString labelOf(ObjectType type) {
    switch (type) {
    case ObjectType::InfoArea: return Tr::tr("InfoArea");
    case ObjectType::DataSource: return Tr::tr("DataSource");
    case ObjectType::Adso: return Tr::tr("ADSO");
    case ObjectType::Transformation: return Tr::tr("Transformation");
    case ObjectType::Dtp: return Tr::tr("DTP");
    case ObjectType::InfoObject: return Tr::tr("InfoObject");
    case ObjectType::InfoSource: return Tr::tr("InfoSource");
    case ObjectType::OpenHub: return Tr::tr("Open Hub destination");
    case ObjectType::ProcessChain: return Tr::tr("Process chain");
    case ObjectType::FiscalVariant: return Tr::tr("Fiscal year variant");
    case ObjectType::ClassicDso: return Tr::tr("Classic DataStore object");
    case ObjectType::InfoCube: return Tr::tr("InfoCube");
    case ObjectType::OpenOdsView: return Tr::tr("Open ODS view");
    case ObjectType::HanaArtifact: return Tr::tr("HANA artifact");
    case ObjectType::CompositeProvider: return Tr::tr("CompositeProvider");
    case ObjectType::MultiProvider: return Tr::tr("MultiProvider");
    case ObjectType::InfoSet: return Tr::tr("InfoSet");
    case ObjectType::HybridProvider: return Tr::tr("HybridProvider");
    case ObjectType::AggregationLevel: return Tr::tr("Aggregation level");
    case ObjectType::RestrictedKeyFigure: return Tr::tr("Restricted key figure");
    case ObjectType::CalculatedKeyFigure: return Tr::tr("Calculated key figure");
    case ObjectType::Query: return Tr::tr("Query");
    case ObjectType::Workbook: return Tr::tr("Workbook");
    case ObjectType::Calendar: return Tr::tr("Factory calendar");
    }
    Q_UNREACHABLE();
}

QString ObjectTypes::labels() const {
    QStringList labels;
    for (const ObjectType type : allValues<ObjectType>()) {
        if (contains(type)) {
            labels << labelOf(type);
        }
    }
    return labels.join(", ");
}

ObjectId idOfSegment(ObjectId infoObject, Segment segment) {
    return ObjectId{static_cast<qint64>(infoObject) + ((static_cast<qint64>(segment) + 1) * segmentUnit)};
}

std::optional<Segment> segmentOf(ObjectId id) {
    const qint64 number = static_cast<qint64>(id) / segmentUnit;
    return number > 0 ? std::optional(static_cast<Segment>(number - 1)) : std::nullopt;
}

ObjectId ownerOf(ObjectId id) {
    return ObjectId{static_cast<qint64>(id) % segmentUnit};
}

Reference Reference::parse(const QString& text) {
    const QStringList parts = text.split('|');
    if (const auto segment = parts.size() == 2 ? fromKeyword<Segment>(parts[1].trimmed()) : std::nullopt) {
        return {.name = Name(parts[0]), .type = ObjectType::InfoObject, .segment = segment};
    }
    for (const ObjectType type : allValues<ObjectType>()) {
        if (parts.size() == 1 || Name(parts.back()) != Name(codeOf(type))) {
            continue;
        }
        if (parts.size() == 2) {
            return {.name = Name(parts[0]), .type = type};
        }
        if (parts.size() == 3 && type == ObjectType::DataSource) {
            return {.name = Name(parts[0]), .type = type, .logicalSystem = Name(parts[1])};
        }
    }
    return {.name = Name(text)};
}

QString Reference::text() const {
    if (segment) {
        return name.text() + '|' + keyword(*segment).toUpper();
    }
    if (!type) {
        return name.text();
    }
    return name.text() + '|' + (logicalSystem.isEmpty() ? QString() : logicalSystem.text() + '|') + codeOf(*type);
}

} // namespace tributary
