#include "model/files/table_layout.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/files/formula_guard.h"
#include "model/files/sheet_reader.h"
#include "model/values/format.h"
#include "model/values/spelling.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace tributary {
namespace {

constexpr std::size_t sampleBytes = std::size_t{1} << 20U;

struct SampleRow {
    std::int64_t line = 0;
    QStringList cells{};
    qsizetype filled = 0;
    bool holdsValues = false;
    bool padded = false;
};

/// The first rows that are not empty, of a sheet or as one separator splits them.
struct Sample {
    char separator = ',';
    QString encoding{};
    std::optional<QString> sheet{};
    std::vector<SampleRow> rows{};
    std::set<std::int64_t> ruleLines{};
    std::optional<Error> fault{}; ///< What ended the sample; with a wrong separator, that means little.
};

SampleRow sampleRowOf(const RawRows& reader) {
    SampleRow row{.line = reader.line()};
    for (const std::string_view cell : reader.cells()) {
        row.cells << QString::fromUtf8(QByteArrayView(withoutGuard(cell))).trimmed();
        row.filled += row.cells.back().isEmpty() ? 0 : 1;
        row.padded = row.padded || cell.starts_with(' ');
        row.holdsValues = row.holdsValues || readNumber(cell, DecimalMark::Point) ||
                          readNumber(cell, DecimalMark::Comma) || readDate(cell, DateOrder::Dmy) ||
                          readDate(cell, DateOrder::Mdy);
    }
    return row;
}

Sample sampleOf(RawRows& reader, Sample sample) {
    const std::string blankBeforeQuote{sample.separator, ' ', '"'};
    try {
        for (std::size_t bytes = 0;
             sample.rows.size() < TableLayout::sampleRows && bytes < sampleBytes && reader.next();) {
            bytes += reader.text().size() + 1;
            if (isRuleLine(reader.text())) {
                sample.ruleLines.insert(reader.line());
            } else if (SampleRow row = sampleRowOf(reader); row.filled > 0) {
                // Cells that are padded on both sides, or quoted, arrive without their blanks.
                row.padded = row.padded || reader.text().find(blankBeforeQuote) != std::string::npos;
                sample.rows.push_back(std::move(row));
            }
        }
    } catch (const Error& error) {
        sample.fault = error;
    }
    return sample;
}

/// The separator that a first line such as `sep=;` declares.
std::optional<char> declaredSeparator(const QString& path, const QString& encoding) {
    RowReader reader(path, encoding, {.separator = '"', .quotes = false});
    QString line = reader.next() ? QString::fromUtf8(QByteArrayView(reader.text().substr(0, 16))) : QString();
    line.remove('"');
    return line.startsWith("sep=", Qt::CaseInsensitive) ? separatorFrom(line.mid(4, 1)) : std::nullopt;
}

struct Candidate {
    Sample sample{};
    std::size_t header = 0;
    std::array<qsizetype, 3> merit{};
};

/// Most rows have this many cells.
qsizetype usualWidth(const std::vector<SampleRow>& rows) {
    std::map<qsizetype, int> counts;
    for (const SampleRow& row : rows) {
        ++counts[row.cells.size()];
    }
    const auto byCount = [](const auto& entry) { return std::pair(entry.second, entry.first); };
    return std::ranges::max_element(counts, {}, byCount)->first;
}

/// The first row that is as full as the table's rows get; titles and export details are narrower.
std::size_t likelyHeader(const std::vector<SampleRow>& rows) {
    const qsizetype width = usualWidth(rows);
    qsizetype full = 0;
    for (const SampleRow& row : rows) {
        full = std::max(full, row.cells.size() == width ? row.filled : 0);
    }
    const auto first = static_cast<std::size_t>(
        std::ranges::find_if(rows, [full](const SampleRow& row) { return row.filled >= full; }) - rows.begin());
    // A header that leaves a column unnamed is narrower than its rows.
    for (std::size_t index = first; index-- > 0 && rows[index].filled >= 2 && 2 * rows[index].filled >= full;) {
        const bool lacksFirst = rows[index].filled == full - 1 && rows[index].cells.front().isEmpty() &&
                                !rows[first].cells.front().isEmpty();
        if (!rows[index].holdsValues) {
            return rows[first].holdsValues || lacksFirst ? index : first;
        }
    }
    return first;
}

/// The right separator splits every row, to the width of a header that is made of words.
void judgeByShape(Candidate& candidate, bool hasHeader) {
    const auto& rows = candidate.sample.rows;
    candidate.header = hasHeader ? likelyHeader(rows) : 0;
    const SampleRow& header = rows[candidate.header];
    qsizetype fit = 0;
    for (const SampleRow& row : std::span(rows).subspan(candidate.header)) {
        if (row.cells.size() == 1) {
            fit -= 2;
        } else if (row.filled <= header.cells.size()) {
            fit += (row.cells.size() == header.cells.size() ? 3 : 1) + (header.holdsValues ? 0 : 2);
        }
    }
    // Commas are at home in headings; the other separators are not.
    if (header.cells.join(QString()).contains(QRegularExpression("[;\t|]"))) {
        fit /= 4;
    }
    candidate.merit = {0, (hasHeader ? header.filled : header.cells.size()) > 1 ? fit : 0, header.filled};
}

/// True where the match leaves no doubt, so that the search can end.
bool judgeByFields(Candidate& candidate, std::span<const Field> fields) {
    for (std::size_t index = 0; index < candidate.sample.rows.size() && !fields.empty(); ++index) {
        const SampleRow& row = candidate.sample.rows[index];
        const auto matches = static_cast<qsizetype>(matchHeadings(row.cells, fields).deliveredFields());
        const std::array merit{matches, row.filled, qsizetype{0}};
        if (matches > candidate.merit[0] || (matches > 0 && !row.holdsValues && merit > candidate.merit)) {
            candidate.header = index;
            candidate.merit = merit;
        }
        if (matches > 1 && (matches == row.filled || 2 * matches > std::ssize(fields))) {
            return true;
        }
    }
    return false;
}

TableStyle styleOf(const Candidate& found) {
    const auto& rows = found.sample.rows;
    const SampleRow& header = rows[found.header];
    if (found.sample.sheet) {
        return TableStyle::Sheet;
    }
    if (!header.cells.front().isEmpty()) {
        return TableStyle::Delimited;
    }
    if (found.sample.separator == '|' && found.sample.ruleLines.contains(header.line + 1)) {
        return TableStyle::PipeList;
    }
    const bool setOff = found.header + 1 == rows.size() || rows[found.header + 1].line > header.line + 1;
    const bool titled = found.header > 0 && (setOff || rows.front().cells.front().startsWith("Table:"));
    return found.sample.separator == '\t' && titled ? TableStyle::TabList : TableStyle::Delimited;
}

TableLayout layoutOf(const QString& path, const Candidate& found) {
    const SampleRow& header = found.sample.rows[found.header];
    TableLayout layout{.path = path,
                       .sheet = found.sample.sheet.value_or(QString()),
                       .encoding = found.sample.encoding,
                       .style = styleOf(found),
                       .headerLine = header.line,
                       .headings = header.cells,
                       .headerHoldsValues = header.holdsValues};
    const bool list = layout.isList();
    layout.dialect = {.separator = found.sample.separator, .quotes = !list, .padded = list || header.padded};
    while (layout.headings.back().isEmpty()) {
        layout.headings.removeLast();
    }
    const auto rows = std::span(found.sample.rows).subspan(found.header + 1);
    for (qsizetype column = list ? 1 : 0; column < layout.headings.size(); ++column) {
        const auto hasValue = [column](const SampleRow& row) { return !row.cells.value(column).isEmpty(); };
        if (layout.headings[column].isEmpty() && std::ranges::any_of(rows, hasValue)) {
            layout.unnamedColumns.push_back(static_cast<std::size_t>(column));
        }
    }
    return layout;
}

/// A row that is wider than the others and than the fields has a separator too many. A sheet cannot have that, but
/// it does not show its empty cells.
std::size_t widthWithoutHeader(const Sample& sample, std::span<const Field> fields) {
    const auto widest = static_cast<std::size_t>(
        std::ranges::max(sample.rows, {}, [](const SampleRow& row) { return row.cells.size(); }).cells.size());
    const std::size_t wanted = fields.empty() ? widest : std::ranges::max(positionsOf(fields)) + 1;
    return sample.sheet ? std::max(widest, wanted)
                        : std::max(static_cast<std::size_t>(usualWidth(sample.rows)), std::min(widest, wanted));
}

TableLayout layoutWithoutHeader(const QString& path, const Sample& sample, std::span<const Field> fields) {
    const SampleRow& first = sample.rows.front();
    const std::size_t matches = matchHeadings(first.cells, fields).deliveredFields();
    if (2 * matches > fields.size() && !first.holdsValues) {
        throw Error(Error::Code::BadFile,
                    Tr::tr("This row names the fields, but the file is set to have no header row (--no-header)."),
                    {.file = path, .line = first.line});
    }
    TableLayout layout{.path = path,
                       .sheet = sample.sheet.value_or(QString()),
                       .encoding = sample.encoding,
                       .dialect = {.separator = sample.separator},
                       .style = sample.sheet ? TableStyle::Sheet : TableStyle::Delimited,
                       .hasHeader = false,
                       .headerLine = first.line - 1};
    for (const std::size_t width = widthWithoutHeader(sample, fields); layout.width() < width;) {
        layout.headings << positionalHeading(layout.width());
    }
    return layout;
}

/// Unset for a file without rows.
std::optional<Candidate> findInText(const QString& path, const FileSettings& settings, std::span<const Field> fields) {
    const auto declared = declaredSeparator(path, settings.encoding);
    const auto known = settings.separator ? settings.separator : declared;
    std::optional<Candidate> best;
    std::optional<Error> fault;
    bool allFailed = true;
    for (const char separator : known ? std::string(1, *known) : std::string(",;\t|")) {
        RowReader reader(path, settings.encoding, {.separator = separator});
        Candidate candidate{.sample = sampleOf(reader, {.separator = separator, .encoding = reader.encoding()})};
        std::erase_if(candidate.sample.rows, [&](const SampleRow& row) { return declared && row.line == 1; });
        allFailed = allFailed && candidate.sample.fault;
        fault = fault ? fault : candidate.sample.fault;
        if (candidate.sample.rows.empty()) {
            continue;
        }
        judgeByShape(candidate, settings.header.value_or(true));
        if (judgeByFields(candidate, fields)) {
            return candidate;
        }
        if (!best || candidate.merit > best->merit) {
            best = std::move(candidate);
        }
    }
    if (fault && (!best || (allFailed && best->merit[0] == 0 && best->merit[1] == 0))) {
        throw Error(*fault);
    }
    return best;
}

/// A sheet can be meant if it has rows, and a column for more than half as many fields as the best sheet has.
std::optional<Candidate> findInWorkbook(const QString& path, const FileSettings& settings,
                                        std::span<const Field> fields) {
    const auto workbook = std::make_shared<Workbook>(path);
    const bool named = !settings.sheet.isEmpty();
    std::optional<Candidate> best;
    std::vector<std::pair<Sheet, qsizetype>> matches;
    for (const Sheet& sheet : named ? std::vector{workbook->sheetNamed(settings.sheet)} : workbook->sheets()) {
        if (sheet.hidden && !named) {
            continue;
        }
        SheetReader reader(workbook, sheet);
        Candidate candidate{.sample = sampleOf(reader, {.sheet = sheet.name})};
        if (candidate.sample.fault) {
            throw Error(*candidate.sample.fault);
        }
        if (candidate.sample.rows.empty()) {
            continue;
        }
        judgeByShape(candidate, settings.header.value_or(true));
        judgeByFields(candidate, fields);
        matches.emplace_back(sheet, candidate.merit[0]);
        if (!best || candidate.merit > best->merit) {
            best = std::move(candidate);
        }
    }
    std::vector<Sheet> rivals;
    for (const auto& [sheet, count] : matches) {
        if (best && (2 * count > best->merit[0] || best->merit[0] == 0)) {
            rivals.push_back(sheet);
        }
    }
    if (rivals.size() > 1) {
        throw Error(Error::Code::BadFile,
                    Tr::tr("Several sheets could be meant: %1. Choose one (--sheet).").arg(quotedNames(rivals)),
                    {.file = path});
    }
    return best;
}

} // namespace

ColumnMap TableLayout::columnsFor(std::span<const Field> fields) const {
    return hasHeader ? matchHeadings(headings, fields) : matchPositions(width(), fields);
}

QString TableLayout::quotedHeading(std::size_t column) const {
    return inQuotes(headings.at(static_cast<qsizetype>(column)).toStdString());
}

void refuseRivalHeadings(const TableLayout& layout, std::size_t first, std::size_t second) {
    throw Error(Error::Code::BadFile,
                Tr::tr("The header has a duplicate: %1 in column %2 and %3 in column %4. Rename or remove one.")
                    .arg(layout.quotedHeading(first), QString::number(first + 1), layout.quotedHeading(second),
                         QString::number(second + 1)),
                {.file = layout.path, .line = layout.headerLine});
}

bool isRuleLine(std::string_view text) {
    return text.size() > 3 && text.find_first_not_of("-|+") == std::string_view::npos &&
           text.find("---") != std::string_view::npos;
}

TableLayout findTable(const QString& path, const FileSettings& settings, std::span<const Field> fields) {
    const bool hasHeader = settings.header.value_or(true);
    const auto find = Workbook::isWorkbook(path) ? findInWorkbook : findInText;
    const auto found = find(path, settings, hasHeader ? fields : std::span<const Field>());
    if (!found) {
        throw Error(Error::Code::BadFile,
                    find == findInText || settings.sheet.isEmpty()
                        ? Tr::tr("The file is empty: it has no header and no rows.")
                        : Tr::tr("The sheet %1 is empty.").arg(inQuotes(settings.sheet.toStdString())),
                    {.file = path});
    }
    return hasHeader ? layoutOf(path, *found) : layoutWithoutHeader(path, found->sample, fields);
}

QStringList sheetNamesIn(const QString& path) {
    QStringList names;
    if (Workbook::isWorkbook(path)) {
        for (const Workbook workbook(path); const Sheet& sheet : workbook.sheets()) {
            names << sheet.name;
        }
    }
    return names;
}

} // namespace tributary
