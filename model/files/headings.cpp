#include "model/files/headings.h"

#include "model/catalog/segments.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace tributary {
namespace {

QString folded(const QString& text) {
    return text.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// Gives each field that has no column yet the free column whose key equals its own.
template <typename KeyOfHeading, typename KeyOfField>
void matchBy(ColumnMap& map, const QStringList& headings, std::span<const Field> fields, KeyOfHeading keyOfHeading,
             KeyOfField keyOfField) {
    if (map.deliveredFields() == fields.size()) {
        return;
    }
    const std::set taken(map.columnOfField.begin(), map.columnOfField.end());
    QHash<QString, std::vector<std::size_t>> columns;
    for (std::size_t column = 0; const QString& heading : headings) {
        if (!heading.isEmpty() && !taken.contains(column)) {
            columns[folded(keyOfHeading(heading))].push_back(column);
        }
        ++column;
    }
    columns.remove(QString());
    for (std::size_t field = 0; field < fields.size(); ++field) {
        const auto found = columns.constFind(folded(std::invoke(keyOfField, fields[field])));
        if (!map.columnOfField[field] && found != columns.cend()) {
            map.columnOfField[field] = found->front();
            if (found->size() > 1) {
                map.rivals = {found->at(0), found->at(1)};
            }
        }
    }
}

/// BW's tables have the column /BIC/NAME for the InfoObject NAME, and /BI0/NAME for 0NAME.
QString infoObjectOfColumn(const QString& heading) {
    const QString name = heading.trimmed().toUpper();
    return name.startsWith("/BIC/") ? name.mid(5) : name.startsWith("/BI0/") ? '0' + name.mid(5) : QString();
}

} // namespace

bool ColumnMap::uses(std::size_t column) const {
    return std::ranges::find(columnOfField, std::optional(column)) != columnOfField.end();
}

std::size_t ColumnMap::deliveredFields() const {
    return columnOfField.size() -
           static_cast<std::size_t>(std::ranges::count(columnOfField, std::optional<std::size_t>()));
}

ColumnMap matchHeadings(const QStringList& headings, std::span<const Field> fields) {
    ColumnMap map;
    map.columnOfField.resize(fields.size());
    const auto nameOf = [](const Field& field) { return field.name.text(); };
    const auto proposedName = [](const QString& heading) { return Name::proposedFor(heading).text(); };
    matchBy(map, headings, fields, std::identity(), &Field::column);
    matchBy(map, headings, fields, std::identity(), nameOf);
    matchBy(map, headings, fields, proposedName, nameOf);
    matchBy(map, headings, fields, infoObjectOfColumn, nameOf);
    for (const Field& field : fields) {
        for (const QString& other : otherHeadingsOf(field)) {
            matchBy(map, headings, fields, proposedName,
                    [&](const Field& each) { return &each == &field ? other : QString(); });
        }
    }
    for (std::size_t column = 0; const QString& heading : headings) {
        if (heading.contains("RECORDMODE", Qt::CaseInsensitive) && isRecordMode(Name::proposedFor(heading))) {
            if (map.recordMode) {
                map.rivals = {*map.recordMode, column};
            }
            map.recordMode = column;
        }
        ++column;
    }
    return map;
}

QString positionalHeading(std::size_t column) {
    return "COLUMN_" + QString::number(column + 1);
}

std::vector<std::size_t> positionsOf(std::span<const Field> fields) {
    static const QRegularExpression numbered("^COLUMN[_ ]([1-9][0-9]{0,3})$",
                                             QRegularExpression::CaseInsensitiveOption);
    std::vector<std::size_t> positions;
    std::size_t next = 0;
    for (const Field& field : fields) {
        const std::size_t number =
            std::max(field.column.toUShort(), numbered.match(headingOf(field)).captured(1).toUShort());
        positions.push_back(number > 0 ? number - 1 : next);
        next = positions.back() + 1;
    }
    return positions;
}

ColumnMap matchPositions(std::size_t width, std::span<const Field> fields) {
    ColumnMap map;
    for (const std::size_t column : positionsOf(fields)) {
        map.columnOfField.push_back(column < width ? std::optional(column) : std::nullopt);
    }
    return map;
}

} // namespace tributary
