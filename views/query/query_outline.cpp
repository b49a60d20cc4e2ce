#include "views/query/query_outline.h"

#include "model/base/tr.h"
#include "views/editors/controls.h"
#include "views/query/restriction_texts.h"
#include "views/query/variable_prompt.h"

namespace tributary {
namespace {

void describeKeyFigure(ElementLine& line, const QueryKeyFigure& keyFigure, const DesignScope& scope) {
    const Measure& measure = keyFigure.measure;
    const Offer* base = scope.offer(measure.keyFigure);
    const bool isPlain = !measure.isFormula && measure.restrictions.empty() && base != nullptr;
    line.icon = iconOf(isPlain ? base->kind : measure.isFormula ? Offer::Kind::Calculated : Offer::Kind::Restricted);
    line.remark = !keyFigure.descriptions.empty() ? scope.document().textOf(keyFigure.descriptions)
                  : measure.isFormula             ? "= " + measure.formula
                  : isPlain                       ? base->title
                                                  : measure.keyFigure.text();
    if (keyFigure.hidden) {
        line.remark = Tr::tr("(hidden) %1").arg(line.remark);
    }
}

ElementLine outlineLineOf(Query& query, const DesignElement& element, const DesignScope& scope) {
    ElementLine line{.element = element, .text = element.name.text()};
    if (element.isOnAxis()) {
        const QueryCharacteristic& characteristic = *characteristicIn(query, element.name);
        const Offer* offer = scope.offer(element.name);
        line.icon = iconOf(offer != nullptr ? offer->kind : Offer::Kind::Characteristic);
        line.remark = characteristic.descriptions.empty() && offer != nullptr
                          ? offer->title
                          : scope.document().textOf(characteristic.descriptions);
        if (!characteristic.hierarchy.isEmpty()) {
            line.remark += QString(" (%1)").arg(characteristic.hierarchy);
        }
    } else if (element.area == DesignArea::KeyFigures) {
        describeKeyFigure(line, *itemNamed(query.keyFigures, element.name), scope);
    } else if (element.area == DesignArea::Filter) {
        line.icon = iconOf(Icon::Filter);
        line.remark = restrictionsText(scope.field(element.name).type, restrictionsOn(query.filter, element.name));
    } else {
        const auto prompted = PromptedVariable::of(*itemNamed(query.variables, element.name), query, scope);
        line.icon = iconOf(Icon::Edit);
        line.remark = variableValuesText(prompted.field.type, prompted.variable.defaults);
    }
    return line;
}

} // namespace

std::vector<ElementLine> outlineLinesOf(const Query& query, const DesignScope& scope,
                                        const std::vector<Problem>& problems) {
    Query copy = query;
    std::vector<ElementLine> lines;
    for (const DesignArea area : queryAreas) {
        const std::vector<Name> names = namesIn(query, area);
        ElementLine& heading =
            lines.emplace_back(ElementLine{.element = {area}, .text = labelOf(area), .isHeading = true});
        if (names.empty()) {
            heading.remark = area == DesignArea::Variables ? QString() : Tr::tr("drop here");
        } else if (area == DesignArea::KeyFigures) {
            heading.remark = query.keyFiguresInRows ? Tr::tr("in the rows") : Tr::tr("in the columns");
        }
        for (const Name& name : names) {
            ElementLine& line = lines.emplace_back(outlineLineOf(copy, {area, name}, scope));
            if (const std::optional<Problem> problem = problemAt(problems, name)) {
                line.icon = iconOf(problem->severity);
                line.tip = problem->message;
            }
        }
    }
    return lines;
}

} // namespace tributary
