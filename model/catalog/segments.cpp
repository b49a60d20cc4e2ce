#include "model/catalog/segments.h"

namespace tributary {

namespace {

Adso segmentDefinition(const Object& owner, const InfoObject& infoObject, Segment segment) {
    Adso adso;
    const auto addKey = [&](Field field) {
        adso.keys.push_back(field.name);
        adso.fields.push_back(std::move(field));
    };
    const auto text = [](int length) { return FieldType{.data = DataType::Char, .length = length}; };
    std::ranges::for_each(infoObject.compounding, addKey);
    addKey({.id = segment_field::value,
            .name = owner.name,
            .type = infoObject.type,
            .descriptions = owner.descriptions,
            .infoObject = owner.name});
    if (segment == Segment::Texts) {
        addKey({.id = segment_field::language, .name = Name("LANGU"), .type = text(5)});
        adso.fields.push_back({.id = segment_field::shortText, .name = Name("TXTSH"), .type = text(20)});
        adso.fields.push_back({.id = segment_field::mediumText, .name = Name("TXTMD"), .type = text(40)});
        adso.fields.push_back(
            {.id = segment_field::longText, .name = Name("TXTLG"), .type = text(FieldType::maxCharLength)});
    } else if (segment == Segment::Attributes) {
        if (std::ranges::any_of(infoObject.attributes, &Field::timeDependent)) {
            addKey({.id = segment_field::dateTo, .name = Name("DATETO"), .type = {.data = DataType::Dats}});
            adso.fields.push_back(
                {.id = segment_field::dateFrom, .name = Name("DATEFROM"), .type = {.data = DataType::Dats}});
        }
        std::ranges::copy(infoObject.attributes, std::back_inserter(adso.fields));
    }
    return adso;
}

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

bool isTimeDependent(const Object& provider) {
    return segmentOf(provider.id) && indexOf(provider.fields(), segment_field::dateTo);
}

} // namespace tributary
