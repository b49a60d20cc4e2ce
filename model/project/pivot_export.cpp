// A pivot as CSV or as a sheet, laid out as the window shows it.
#include "model/base/tr.h"
#include "model/files/sheet_writer.h"
#include "model/project/querying.h"
#include "model/store/aggregate_table.h"
#include "model/store/catalog_tables.h"
#include "model/store/connection.h"

#include <QSaveFile>

namespace tributary {
namespace {

class PivotLayout {
public:
    struct Output {
        /// The style's indent is a level of a hierarchy.
        std::function<void(const QString& text, const CellStyle& style)> addLabel;
        std::function<void(std::size_t column, const QString& text)> addColumnLabel;
        std::function<void(std::size_t column, const Figure& figure, bool isTotal)> addFigure;
        std::function<void()> endRow;
    };

    PivotLayout(const Pivot& pivot, TextDisplay display) : m_pivot(pivot), m_display(display) {
        for (const AxisField& field : pivot.rows.fields) {
            m_titles << field.title;
            if (splits(field)) {
                m_titles << Tr::tr("%1 (text)").arg(field.title);
            }
        }
        if (pivot.keyFiguresInRows && !pivot.keyFigures.empty()) {
            m_titles << Tr::tr("Key figure");
        }
    }

    int labelColumns() const { return static_cast<int>(m_titles.size()); }
    int headerRows() const {
        const bool hasKeyFigures = !m_pivot.keyFiguresInRows && !m_pivot.keyFigures.empty();
        return std::max(1, static_cast<int>(m_pivot.columns.fields.size()) + (hasKeyFigures ? 1 : 0));
    }

    void write(const Output& out, const Job& job) const {
        for (int line = 0; line < headerRows(); ++line) {
            writeHeader(out, line);
        }
        const QString step = Tr::tr("Writing the result");
        for (std::size_t row = 0; row < m_pivot.rows.headings.size(); ++row) {
            job.report(step, static_cast<std::int64_t>(row), std::ssize(m_pivot.rows.headings));
            const Heading& heading = m_pivot.rows.headings[row];
            for (std::size_t field = 0; field < heading.members.size(); ++field) {
                const Member& member = m_pivot.rows.member(row, field);
                const bool isSplit = splits(m_pivot.rows.fields[field]);
                out.addLabel(captionOf(m_pivot.rows, row, field, isSplit ? TextDisplay::Key : m_display),
                             {.isBold = heading.isTotal || member.canExpand, .indent = member.level});
                if (isSplit) {
                    out.addLabel(member.text, {.isBold = heading.isTotal});
                }
            }
            if (heading.keyFigure) {
                out.addLabel(m_pivot.keyFigures[*heading.keyFigure].title, {.isBold = heading.isTotal});
            }
            for (std::size_t column = 0; column < m_pivot.columns.headings.size(); ++column) {
                out.addFigure(column, m_pivot.at(row, column),
                              heading.isTotal || m_pivot.columns.headings[column].isTotal);
            }
            out.endRow();
        }
    }

private:
    bool splits(const AxisField& field) const { return field.hasTexts && m_display == TextDisplay::Both; }

    static QString captionOf(const Axis& axis, std::size_t heading, std::size_t field, TextDisplay display) {
        if (field > 0 && axis.member(heading, field - 1).kind == Member::Kind::Total) {
            return {};
        }
        const Member& member = axis.member(heading, field);
        return member.text.isEmpty() || display == TextDisplay::Key ? member.key
               : display == TextDisplay::Text                       ? member.text
                                                                    : member.key + ' ' + member.text;
    }

    void writeHeader(const Output& out, int line) const {
        const Axis& columns = m_pivot.columns;
        const auto field = static_cast<std::size_t>(line);
        for (qsizetype index = 0; index < m_titles.size(); ++index) {
            out.addLabel(line + 1 == headerRows()       ? m_titles[index]
                         : index + 1 == m_titles.size() ? columns.fields[field].title
                                                        : QString(),
                         {.isHeading = true});
        }
        for (std::size_t column = 0; column < columns.headings.size(); ++column) {
            const std::optional<std::size_t> keyFigure = columns.headings[column].keyFigure;
            out.addColumnLabel(column, field < columns.fields.size() ? captionOf(columns, column, field, m_display)
                                       : keyFigure                   ? m_pivot.keyFigures[*keyFigure].title
                                                                     : QString());
        }
        out.endRow();
    }

    const Pivot& m_pivot;
    TextDisplay m_display;
    QStringList m_titles;
};

void addPivotSheet(SheetWriter& out, const Pivot& pivot, TextDisplay display, const QString& title, const Job& job) {
    const PivotLayout layout(pivot, display);
    out.addSheet(title, layout.headerRows(), layout.labelColumns());
    const auto addFigure = [&](std::size_t /*column*/, const Figure& figure, bool isTotal) {
        constexpr int keptDigits = 15;
        if (figure.state != Figure::State::Number) {
            out.addText(figure.text(), {.isBold = isTotal, .alignsRight = true});
            return;
        }
        bool isFloat = false;
        const double approximate = figure.decimals ? 0 : figure.text().toDouble(&isFloat);
        out.addNumber(isFloat ? QString::number(approximate, 'g', keptDigits) : figure.text(),
                      {.isBold = isTotal, .decimals = figure.decimals, .unit = figure.unit});
    };
    layout.write({[&](const QString& text, const CellStyle& style) { out.addText(text, style); },
                  [&](std::size_t /*column*/, const QString& text) {
                      out.addText(text, {.isHeading = true, .alignsRight = true});
                  },
                  addFigure, [&] { out.endRow(); }},
                 job);
}

/// False if the project has changed meanwhile.
bool tryWorkbook(const ProjectFile& project, const AnalysisWorkbook& workbook, QueryRun run, const QString& path,
                 const Job& job) {
    const auto [catalog, before] = [&] {
        Reader reader(project, job);
        return std::pair(readDeployed(reader), stateOf(reader));
    }();
    SheetWriter out(path);
    for (const Reference& reference : workbook.queries) {
        const Object* query = catalog.resolve(reference, {ObjectType::Query});
        if (query == nullptr) {
            throw Error(Error::Code::NotFound, Tr::tr("The query %1 is not deployed.").arg(reference.text()));
        }
        run.query = *query->as<Query>();
        run.name = query->name;
        run.expandAll();
        const QString title = textIn(query->descriptions, run.language.value_or(catalog.languages().front()));
        addPivotSheet(out, runQuery(project, run, job), TextDisplay::Both, title.isEmpty() ? query->name.text() : title,
                      job);
    }
    if (Reader reader(project, job); stateOf(reader) != before) {
        return false;
    }
    out.finish();
    return true;
}

} // namespace

void exportPivotAsCsv(const Pivot& pivot, TextDisplay display, const QString& path, const Job& job) {
    QSaveFile file(path);
    const auto require = [&](bool succeeded) {
        if (!succeeded) {
            throw Error(Error::Code::Storage, Tr::tr("The output could not be written: %1").arg(file.errorString()),
                        {.file = path});
        }
    };
    require(file.open(QIODevice::WriteOnly));
    std::vector<bool> hasUnits(pivot.columns.headings.size());
    for (std::size_t index = 0; index < pivot.figures.size(); ++index) {
        if (!pivot.figures[index].unit.isEmpty()) {
            hasUnits[index % hasUnits.size()] = true;
        }
    }
    CsvWriter out(file, CsvWriter::Audience::Spreadsheets);
    const auto addPair = [&](std::size_t column, const QString& text, const QString& unit) {
        out.add(text.toStdString());
        if (hasUnits[column]) {
            out.add(unit.toStdString());
        }
    };
    PivotLayout(pivot, display)
        .write({[&](const QString& text, const CellStyle& /*style*/) { out.add(text.toStdString()); },
                [&](std::size_t column, const QString& text) { addPair(column, text, {}); },
                [&](std::size_t column, const Figure& figure, bool /*isTotal*/) {
                    addPair(column, figure.text(), figure.unit);
                },
                [&] { out.endRow(); }},
               job);
    out.finish();
    require(file.commit());
}

void exportPivotAsXlsx(const Pivot& pivot, TextDisplay display, const QString& title, const QString& path,
                       const Job& job) {
    SheetWriter out(path);
    addPivotSheet(out, pivot, display, title, job);
    out.finish();
}

void writeWorkbook(const ProjectFile& project, const AnalysisWorkbook& workbook, const VariableValues& variables,
                   const std::optional<Language>& language, const QString& path, const Job& job) {
    constexpr int attempts = 3;
    if (workbook.queries.empty()) {
        throw Error(Error::Code::Refused, Tr::tr("The workbook has no queries yet."));
    }
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (tryWorkbook(project, workbook, {.variables = variables, .language = language}, path, job)) {
            return;
        }
    }
    throw Error(Error::Code::Busy, Tr::tr("The data keeps changing, so the sheets would not agree. Try again later."));
}

} // namespace tributary
