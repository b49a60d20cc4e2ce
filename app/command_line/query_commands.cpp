// Running a query, and writing a workbook.
#include "app/command_line/parameters.h"
#include "app/command_line/terminal.h"
#include "model/base/error.h"
#include "model/project/definitions.h"
#include "model/project/querying.h"

#include <QDir>
#include <QFileInfo>

namespace tributary {
namespace {

/// Refuses a variable that none of the queries has.
VariableValues variablesOf(const Arguments& arguments, std::span<const Object* const> queries) {
    std::set<Name> known;
    for (const Object* query : queries) {
        std::ranges::transform(query->as<Query>()->variables, std::inserter(known, known.end()), &Variable::name);
    }
    VariableValues values;
    for (const QString& setting : arguments.values("--set")) {
        const Name name(setting.section('=', 0, 0));
        if (!known.contains(name)) {
            QStringList names;
            std::ranges::transform(known, std::back_inserter(names), &Name::text);
            throw Error(Error::Code::NotFound,
                        names.isEmpty()
                            ? Tr::tr("There is no variable %1.").arg(name.text())
                            : Tr::tr("There is no variable %1. Choose from: %2.").arg(name.text(), names.join(", ")));
        }
        values[name] << setting.section('=', 1);
    }
    return values;
}

/// Takes the characteristic out of the query, if it is in there.
QueryCharacteristic takeCharacteristic(Query& query, const Name& field) {
    QueryCharacteristic taken{.field = field};
    for (auto* axis : {&query.rows, &query.columns, &query.free}) {
        if (const auto found = std::ranges::find(*axis, field, &QueryCharacteristic::field); found != axis->end()) {
            taken = *found;
            axis->erase(found);
        }
    }
    return taken;
}

QString outputPathOf(const Arguments& arguments, const std::string& name, const ProjectFile& project) {
    const QString path = arguments.value(name);
    const QFileInfo file(path);
    // The project's log and lock have its name in front.
    const QString real = file.exists() ? file.canonicalFilePath() : file.dir().canonicalPath() + '/' + file.fileName();
    if (QStringList{"", "-wal", "-shm", ".lock"}.contains(real.mid(project.path().size())) &&
        real.startsWith(project.path())) {
        throw Error(Error::Code::Refused, Tr::tr("This is the project itself. Choose another file."), {.file = path});
    }
    return path;
}

ExitStatus runQueryCommand(const Arguments& arguments, const Job& job) {
    const ProjectFile project = projectOf(arguments);
    const Object object = readDeployed(project).named(arguments.value("QUERY"), {ObjectType::Query});
    QueryRun run{.query = *object.as<Query>(),
                 .name = object.name,
                 .variables = variablesOf(arguments, std::array{&object}),
                 .language = languageOf(arguments)};
    for (const QString& field : arguments.values("--drill-up")) {
        run.query.free.push_back(takeCharacteristic(run.query, Name(field)));
    }
    for (const QString& field : arguments.values("--drill")) {
        run.query.rows.push_back(takeCharacteristic(run.query, Name(field)));
    }
    for (const Condition& condition : filterOf(arguments)) {
        run.filter.push_back({.condition = condition});
    }
    const std::optional<TextDisplay> display = fromKeyword<TextDisplay>(arguments.value("--texts"));
    if (arguments.has("--xlsx")) {
        run.expandAll();
        exportPivotAsXlsx(runQuery(project, run, job), display.value_or(TextDisplay::Both), object.name.text(),
                          outputPathOf(arguments, "--xlsx", project), job);
    } else {
        listQuery(project, run, {display.value_or(TextDisplay::Key), arguments.has("--units")}, CsvOutput().writer(),
                  job);
    }
    return ExitStatus::Done;
}

ExitStatus runWorkbookCommand(const Arguments& arguments, const Job& job) {
    const ProjectFile project = projectOf(arguments);
    const Catalog catalog = readDeployed(project);
    const AnalysisWorkbook& workbook =
        *catalog.named(arguments.value("WORKBOOK"), {ObjectType::Workbook}).as<AnalysisWorkbook>();
    std::vector<const Object*> queries;
    queries.reserve(workbook.queries.size());
    for (const Reference& query : workbook.queries) {
        queries.push_back(&catalog.named(query.text(), {ObjectType::Query}));
    }
    writeWorkbook(project, workbook, variablesOf(arguments, queries), languageOf(arguments),
                  outputPathOf(arguments, "FILE", project), job);
    printMessage(
        {Tr::tr("Wrote %Ln sheet(s) to %1.", nullptr, static_cast<int>(queries.size())).arg(arguments.value("FILE"))});
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> queryCommands() {
    using enum Parameter::Form;
    const Parameter set{
        "--set", Tr::tr("A variable's value, such as A, A..B or >=A; repeat it for several"), Values, "VARIABLE=VALUE",
        [](const QString& setting) { return setting.indexOf('=') > 0 ? QString() : Tr::tr("Write VARIABLE=VALUE"); }};
    return {
        {"query",
         Tr::tr("Print a query's result as CSV"),
         {projectParameter(),
          {"QUERY", Tr::tr("The query's name")},
          set,
          whereParameter(),
          {"--drill", Tr::tr("Add this characteristic to the rows"), Values, "FIELD"},
          {"--drill-up", Tr::tr("Take this characteristic out of the rows or columns"), Values, "FIELD"},
          choice<TextDisplay>("--texts", Tr::tr("How to print the values of InfoObjects that have texts")),
          languageParameter(),
          flag("--units", Tr::tr("Follow each key figure with its currency or unit")),
          {"--xlsx", Tr::tr("Write the pivot table, with totals and hierarchies, to this file instead"), Value,
           "FILE"}},
         runQueryCommand},
        {"workbook",
         Tr::tr("Write the results of a workbook's queries as xlsx"),
         {projectParameter(),
          {"WORKBOOK", Tr::tr("The workbook's name")},
          {"FILE", Tr::tr("The xlsx file to write or replace")},
          set,
          languageParameter()},
         runWorkbookCommand},
    };
}

} // namespace tributary
