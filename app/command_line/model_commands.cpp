// The subcommands about projects and their models.
#include "app/command_line/parameters.h"
#include "app/command_line/terminal.h"
#include "model/base/counts.h"
#include "model/catalog/model_json.h"
#include "model/catalog/problem.h"
#include "model/lineage/export.h"
#include "model/project/definitions.h"

namespace tributary {
namespace {

ExitStatus runNew(const Arguments& arguments, const Job& job) {
    const QString path = arguments.value("PROJECT");
    arguments.has("--example") ? createExample(path, job) : ProjectFile::create(path);
    printMessage({Tr::tr("Created %1.").arg(path)});
    return ExitStatus::Done;
}

ExitStatus runApply(const Arguments& arguments, const Job& job) {
    const DataLoss dataLoss = arguments.has("--allow-data-loss") ? DataLoss::Allow : DataLoss::Refuse;
    const Applied applied = applyModel(projectOf(arguments), arguments.value("MODEL"), dataLoss, job);
    printMessage(applied.notes + QStringList(Tr::tr("Deployed %Ln object(s).", nullptr, plural(applied.objects))));
    return ExitStatus::Done;
}

ExitStatus runExportModel(const Arguments& arguments, const Job& /*job*/) {
    printResult(modelToJson(readDeployed(projectOf(arguments))));
    return ExitStatus::Done;
}

ExitStatus runCheck(const Arguments& arguments, const Job& /*job*/) {
    const Definitions definitions = readDefinitions(projectOf(arguments));
    std::vector<Problem> problems = problemsOf(definitions.deployed);
    QStringList lines;
    for (const Problem& problem : problems) {
        lines << labelOf(problem.severity) + ": " + describe(problem, definitions.deployed);
    }
    if (!definitions.saved.changedSince(definitions.deployed).empty()) {
        for (const Problem& problem : problemsOf(definitions.saved)) {
            if (std::ranges::find(problems, problem) == problems.end()) {
                problems.push_back(problem);
                lines
                    << Tr::tr("%1 in a draft: %2").arg(labelOf(problem.severity), describe(problem, definitions.saved));
            }
        }
    }
    printResult(lines);
    if (lines.isEmpty()) {
        printMessage({Tr::tr("No problems.")});
    }
    return std::ranges::any_of(problems, &Problem::isError) ? ExitStatus::Failed : ExitStatus::Done;
}

ExitStatus runExportLineage(const Arguments& arguments, const Job& job) {
    const ExportOptions options{
        .format = fromKeyword<ExportFormat>(arguments.value("--format")).value_or(ExportFormat::Xml),
        .languages =
            arguments.has("--config") ? readExportLanguages(arguments.value("--config")) : std::vector<Language>()};
    printResult(exportLineage(readDeployed(projectOf(arguments)), arguments.value("DIR"), options, job));
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> modelCommands() {
    return {
        {"new",
         Tr::tr("Create a project"),
         {projectParameter(), flag("--example", Tr::tr("Fill it with the bundled model and its data"))},
         runNew},
        {"apply",
         Tr::tr("Add or replace the objects of a model file, and deploy them"),
         {projectParameter(),
          {"MODEL", Tr::tr("The model as JSON")},
          flag("--allow-data-loss", Tr::tr("Go on where remodelling loses or merges stored values"))},
         runApply},
        {"export-model", Tr::tr("Print the deployed model as JSON"), {projectParameter()}, runExportModel},
        {"check", Tr::tr("List the model's problems"), {projectParameter()}, runCheck},
        {"export-lineage",
         Tr::tr("Write the lineage files"),
         {projectParameter(),
          {"DIR", Tr::tr("The folder; it is created if missing")},
          choice<ExportFormat>("--format", Tr::tr("The files' format; xml by default")),
          {"--config", Tr::tr("An INI file that chooses the languages"), Parameter::Form::Value, "FILE"}},
         runExportLineage},
    };
}

} // namespace tributary
