// Running queries, value help, and their results as files. All of it only reads the project.
#pragma once

#include "model/base/job.h"
#include "model/files/csv_writer.h"
#include "model/providers/texts.h"
#include "model/query/pivot.h"
#include "model/query/query_run.h"
#include "model/store/project_file.h"

namespace tributary {

/// Throws Error::Code::InvalidModel for a query with errors or a provider that is not deployed, BadValue for a
/// variable without a valid value, NotFound for a missing hierarchy or node, and Refused beyond Pivot::maxCells.
Pivot runQuery(const ProjectFile& project, const QueryRun& run, const Job& job);

struct ValueHelp {
    static constexpr std::size_t maxValues = 10'000;

    std::vector<Member> members{};
    bool isComplete = true;
};
/// The values that a characteristic has in a deployed provider, in order: the first maxValues of those whose key or
/// text contains `search`. Compounding is left out, so each has a selection of one restriction.
ValueHelp valuesOf(const ProjectFile& project, const Reference& provider, const Name& field, const QString& search,
                   const TextChoice& texts, const Job& job);
/// The names of the characteristic's hierarchies; none if it cannot have any.
QStringList hierarchiesOf(const ProjectFile& project, const Reference& provider, const Name& field);
/// All nodes and leaves, each before its children. Member::level gives the tree, and Member::selection the restriction.
std::vector<Member> nodesOf(const ProjectFile& project, const Reference& provider, const Name& field,
                            const QString& hierarchy, const TextChoice& texts, const Job& job);

/// Writes the pivot as it is laid out, with its totals. The file is replaced as a whole or not at all, here and below.
void exportPivotAsCsv(const Pivot& pivot, TextDisplay display, const QString& path, const Job& job);
void exportPivotAsXlsx(const Pivot& pivot, TextDisplay display, const QString& title, const QString& path,
                       const Job& job);

/// Runs the deployed versions of its queries on one state of the data, and writes a sheet for each. A variable's
/// values go to every query that has it.
void writeWorkbook(const ProjectFile& project, const AnalysisWorkbook& workbook, const VariableValues& variables,
                   const std::optional<Language>& language, const QString& path, const Job& job);

struct ListOptions {
    TextDisplay display = TextDisplay::Key;
    bool units = false; ///< A column KEYFIGURE_UNIT after each key figure.
};
/// A line for each combination of values: the characteristics of the rows and the columns, then the key figures.
/// It has neither totals nor nodes, and no limit.
void listQuery(const ProjectFile& project, const QueryRun& run, const ListOptions& options, CsvWriter& out,
               const Job& job);

} // namespace tributary
