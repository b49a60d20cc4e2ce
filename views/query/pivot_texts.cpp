#include "views/query/pivot_texts.h"

#include "views/editors/field_list.h"
#include "views/query/restriction_texts.h"

namespace tributary {

PivotTexts::PivotTexts(std::shared_ptr<const Pivot> pivot, TextDisplay display)
    : m_pivot(std::move(pivot)), m_display(display) {}

int PivotTexts::levelCount(Qt::Orientation axis) const {
    return fieldCount(axis) + (m_pivot->keyFiguresInRows == (axis == Qt::Vertical) ? 1 : 0);
}

const Heading& PivotTexts::heading(Qt::Orientation axis, int heading) const {
    return this->axis(axis).headings[static_cast<std::size_t>(heading)];
}

const AxisField* PivotTexts::field(Qt::Orientation axis, int level) const {
    return level >= 0 && level < fieldCount(axis) ? &this->axis(axis).fields[static_cast<std::size_t>(level)] : nullptr;
}

const Member* PivotTexts::member(const HeadingPlace& place) const {
    return field(place.axis, place.level) == nullptr || place.heading < 0
               ? nullptr
               : &axis(place.axis)
                      .member(static_cast<std::size_t>(place.heading), static_cast<std::size_t>(place.level));
}

bool PivotTexts::isCovered(const HeadingPlace& place) const {
    const Member* outer = member({place.axis, place.heading, place.level - 1});
    return member(place) != nullptr && outer != nullptr && outer->kind == Member::Kind::Total;
}

QString PivotTexts::label(const HeadingPlace& place) const {
    if (const Member* shown = member(place)) {
        return isCovered(place) ? QString() : memberText(field(place.axis, place.level)->type, *shown, m_display);
    }
    const std::optional<std::size_t> keyFigure = heading(place.axis, place.heading).keyFigure;
    return keyFigure ? m_pivot->keyFigures[*keyFigure].title : QString();
}

QString PivotTexts::labels(Qt::Orientation axis, int heading) const {
    QStringList parts;
    for (int level = 0; level < levelCount(axis); ++level) {
        parts << label({axis, heading, level});
    }
    parts.removeAll(QString());
    return parts.join(" / ");
}

bool PivotTexts::continues(const HeadingPlace& place) const {
    if (place.heading == 0 || member(place) == nullptr) {
        return false;
    }
    const auto& members = heading(place.axis, place.heading).members;
    return std::equal(members.begin(), members.begin() + place.level + 1,
                      heading(place.axis, place.heading - 1).members.begin());
}

const Figure& PivotTexts::figure(int row, int column) const {
    return m_pivot->at(static_cast<std::size_t>(row), static_cast<std::size_t>(column));
}

QString PivotTexts::shown(const Figure& figure) const {
    QString text = figure.text();
    if (figure.state != Figure::State::Number) {
        return text;
    }
    const qsizetype point = text.indexOf('.');
    const Field amount{.type = {.data = DataType::Dec,
                                .length = FieldType::maxDigits,
                                .decimals = static_cast<int>(point < 0 ? 0 : text.size() - point - 1)}};
    std::string cell;
    const bool fits = amount.type.decimals <= FieldType::maxDecimals &&
                      parseCell(cell, amount.type, text.toStdString()) == Parsed::Exact;
    text = fits ? m_locale.shown(amount, cell) : m_locale.number(text);
    return figure.unit.isEmpty() ? text : text + ' ' + figure.unit;
}

QString PivotTexts::copied(const QRect& cells, const Job& job) const {
    if (cells.size() == QSize(1, 1)) {
        return clipboardText({{m_locale.number(figure(cells.top(), cells.left()).text())}});
    }
    const int headerLines = levelCount(Qt::Horizontal);
    std::vector<QStringList> lines(static_cast<std::size_t>(headerLines + cells.height()));
    const auto addColumn = [&](const auto& inHeader, const auto& inRow) {
        job.checkStop();
        for (int line = 0; line < std::ssize(lines); ++line) {
            lines[static_cast<std::size_t>(line)]
                << (line < headerLines ? inHeader(line) : inRow(cells.top() + line - headerLines));
        }
    };
    for (int level = 0; level < levelCount(Qt::Vertical); ++level) {
        const AxisField* titled = field(Qt::Vertical, level);
        addColumn([&](int line) { return titled != nullptr && line + 1 == headerLines ? titled->title : QString(); },
                  [&](int row) { return label({Qt::Vertical, row, level}); });
    }
    for (int column = cells.left(); column <= cells.right(); ++column) {
        bool hasUnits = false;
        addColumn([&](int level) { return label({Qt::Horizontal, column, level}); },
                  [&](int row) {
                      hasUnits = hasUnits || !figure(row, column).unit.isEmpty();
                      return m_locale.number(figure(row, column).text());
                  });
        if (hasUnits) {
            addColumn([](int /*level*/) { return QString(); }, [&](int row) { return figure(row, column).unit; });
        }
    }
    return clipboardText(lines);
}

} // namespace tributary
