#include "model/catalog/segments.h"

#include "model/base/tr.h"

namespace tributary {
namespace {

Field segmentField(FieldId id, const char* name, FieldType type, const char* english, const char* german) {
    return {.id = id,
            .name = Name(name),
            .type = type,
            .descriptions = {{Language("en"), english}, {Language("de"), german}}};
}

constexpr FieldType characters(int length) {
    return {.data = DataType::Char, .length = length};
}

void addKeyField(Adso& adso, Field field) {
    adso.keys.push_back(field.name);
    adso.fields.push_back(std::move(field));
}

void addValidity(Adso& adso) {
    constexpr FieldType date{.data = DataType::Dats};
    addKeyField(adso, segmentField(segment_field::dateTo, "DATETO", date, "Valid to", "Gültig bis"));
    adso.fields.push_back(segmentField(segment_field::dateFrom, "DATEFROM", date, "Valid from", "Gültig ab"));
}

Adso attributesSegment(const InfoObject& infoObject, const std::vector<Field>& key) {
    Adso adso;
    std::ranges::for_each(key, std::bind_front(addKeyField, std::ref(adso)));
    if (std::ranges::any_of(infoObject.attributes, &Field::timeDependent)) {
        addValidity(adso);
    }
    std::ranges::copy(infoObject.attributes, std::back_inserter(adso.fields));
    return adso;
}

Adso textsSegment(const InfoObject& infoObject, const std::vector<Field>& key) {
    using namespace segment_field;
    Adso adso;
    std::ranges::for_each(key, std::bind_front(addKeyField, std::ref(adso)));
    addKeyField(adso, segmentField(language, "LANGU", characters(5), "Language", "Sprache"));
    if (infoObject.timeDependentTexts) {
        addValidity(adso);
    }
    for (Field text :
         {segmentField(shortText, "TXTSH", characters(20), "Short text", "Kurztext"),
          segmentField(mediumText, "TXTMD", characters(40), "Medium text", "Mittlerer Text"),
          segmentField(longText, "TXTLG", characters(FieldType::maxCharLength), "Long text", "Langtext")}) {
        text.timeDependent = infoObject.timeDependentTexts;
        adso.fields.push_back(std::move(text));
    }
    return adso;
}

Adso hierarchySegment(const std::vector<Field>& key) {
    using namespace segment_field;
    Adso adso;
    addKeyField(adso, segmentField(hierarchy, "HIENM", characters(Name::maxLength), "Hierarchy", "Hierarchie"));
    addKeyField(adso, segmentField(node, "NODEID", characters(60), "Node", "Knoten"));
    adso.fields.push_back(segmentField(parent, "PARENTID", characters(60), "Parent node", "Übergeordneter Knoten"));
    adso.fields.push_back(segmentField(nodeName, "NODENAME", characters(255), "Node name", "Knotenname"));
    for (Field field : key) {
        field.role = Role::Characteristic;
        adso.fields.push_back(std::move(field));
    }
    return adso;
}

Adso segmentDefinition(const Object& owner, const InfoObject& infoObject, Segment segment) {
    std::vector<Field> key = infoObject.compounding;
    key.push_back({.id = segment_field::value,
                   .name = owner.name,
                   .type = infoObject.type,
                   .descriptions = owner.descriptions,
                   .infoObject = owner.name});
    switch (segment) {
    case Segment::Attributes: return attributesSegment(infoObject, key);
    case Segment::Texts: return textsSegment(infoObject, key);
    case Segment::Hierarchy: return hierarchySegment(key);
    }
    Q_UNREACHABLE();
}

/// Each of SAP's standard language keys, followed by its two-letter code. Letter case tells keys apart.
constexpr std::string_view sapLanguageKeys = "0SR1ZH2TH3KO4RO5SL6HR7MS8UK9ETAARBHECCSDDEEENFFRGELHHUIITJJAKDALPLMZFNNL"
                                             "ONOPPTQSKRRUSESTTRUFIVSVWBGXLTYLVZZ1aAFbIScCAdSHiID";

} // namespace

std::vector<Object> segmentsOf(const Object& infoObject) {
    std::vector<Object> segments;
    const auto* definition = infoObject.as<InfoObject>();
    for (const Segment segment : allValues<Segment>()) {
        if (definition != nullptr && definition->has(segment)) {
            segments.push_back({.id = idOfSegment(infoObject.id, segment),
                                .name = Name(Reference{.name = infoObject.name, .segment = segment}.text()),
                                .infoArea = infoObject.infoArea,
                                .descriptions = infoObject.descriptions,
                                .definition = segmentDefinition(infoObject, *definition, segment)});
        }
    }
    return segments;
}

QString labelOf(Segment segment) {
    switch (segment) {
    case Segment::Attributes: return Tr::tr("Attributes");
    case Segment::Texts: return Tr::tr("Texts");
    case Segment::Hierarchy: return Tr::tr("Hierarchies");
    }
    Q_UNREACHABLE();
}

bool isTimeDependent(const Object& provider) {
    return segmentOf(provider.id) && indexOf(provider.fields(), segment_field::dateTo);
}

bool fillsItself(const Field& field) {
    using namespace segment_field;
    return field.id == language || field.id == dateTo || field.id == dateFrom || field.id == hierarchy;
}

bool fillsItself(const Object& provider, const Field& field) {
    return segmentOf(provider.id) && fillsItself(field);
}

bool meansNoParent(std::string_view parentId) {
    return parentId.find_first_not_of('0') == std::string_view::npos;
}

QStringList otherHeadingsOf(const Field& field) {
    using namespace segment_field;
    static const std::map<FieldId, QStringList> headings{
        {language, {"0LANGU", "SPRAS", "LANGUAGE", "LANG", "SPRACHE"}},
        {dateTo, {"0DATETO", "VALID_TO", "VALIDTO", "DATBI", "GUELTIG_BIS"}},
        {dateFrom, {"0DATEFROM", "VALID_FROM", "VALIDFROM", "DATAB", "GUELTIG_AB"}},
        {shortText, {"0TXTSH", "SHORT_DESCR", "SHORT_TEXT", "KURZTEXT"}},
        {mediumText, {"0TXTMD", "MEDIUM_DESCR", "MEDIUM_TEXT"}},
        {longText, {"0TXTLG", "LONG_DESCR", "LONG_TEXT", "LANGTEXT", "TEXT", "DESCRIPTION"}},
        {hierarchy, {"HIERARCHY", "HIERARCHIE"}},
        {node, {"NODE_ID"}},
        {parent, {"PARENT_ID"}},
        {nodeName, {"NODE_NAME"}},
    };
    const auto found = headings.find(field.id);
    return found == headings.end() ? QStringList() : found->second;
}

std::optional<std::string> languageKeyOf(std::string_view text) {
    if (text.size() != 1) {
        const Language language(QString::fromUtf8(QByteArrayView(text)).replace('_', '-'));
        return language.isValid() ? std::optional(languageKeyOf(language)) : std::nullopt;
    }
    for (const char key : {text.front(), QChar::fromLatin1(text.front()).toUpper().toLatin1()}) {
        for (std::size_t entry = 0; entry < sapLanguageKeys.size(); entry += 3) {
            if (sapLanguageKeys[entry] == key) {
                return std::string(sapLanguageKeys.substr(entry + 1, 2));
            }
        }
    }
    return std::nullopt;
}

std::string languageKeyOf(const Language& language) {
    return language.code().toUpper().toStdString();
}

const Object* infoObjectOf(const Field& field, const Catalog& catalog) {
    return field.infoObject.isEmpty() ? nullptr : catalog.resolve({.name = field.infoObject}, {ObjectType::InfoObject});
}

Descriptions descriptionsOf(const Field& field, const Catalog& catalog) {
    Descriptions descriptions = field.descriptions;
    if (const Object* infoObject = infoObjectOf(field, catalog)) {
        descriptions.insert(infoObject->descriptions.begin(), infoObject->descriptions.end());
    }
    return descriptions;
}

std::optional<std::size_t> compoundingFieldOf(std::span<const Field> fields, std::size_t index, const Field& part) {
    std::optional<std::size_t> found;
    for (std::size_t other = 0; other < fields.size(); ++other) {
        const bool fits =
            part.infoObject.isEmpty() ? fields[other].name == part.name : fields[other].infoObject == part.infoObject;
        if (fits && other != index && (!found || other < index)) {
            found = other;
        }
    }
    return found;
}

} // namespace tributary
