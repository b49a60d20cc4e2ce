// Running a process chain, and listing its history.
#include "app/command_line/parameters.h"
#include "app/command_line/terminal.h"
#include "model/project/chains.h"
#include "model/project/definitions.h"

namespace tributary {
namespace {

void printStep(const StepRun& step) {
    const QString line = step.path + ": " + labelOf(step.status) + ". " + step.log.join(' ');
    printMessage({line.simplified()});
}

ExitStatus runRuns(const Arguments& arguments, const Job& /*job*/) {
    const ProjectFile project = projectOf(arguments);
    const ObjectId chain = readDeployed(project).named(arguments.value("CHAIN"), {ObjectType::ProcessChain}).id;
    if (arguments.has("--run")) {
        showChainSteps(project, chain, arguments.value("--run").toInt(), CsvOutput().writer());
    } else if (arguments.has("--steps")) {
        showChainSteps(project, chain, std::nullopt, CsvOutput().writer());
    } else {
        showChainRuns(project, chain, CsvOutput().writer());
    }
    return ExitStatus::Done;
}

} // namespace

ExitStatus runChainCommand(const ProjectFile& project, ObjectId chain, const Arguments& arguments, const Job& job) {
    for (const std::string& option : arguments.names()) {
        if (option.starts_with("--") && option != "--restart" && option != "--yes") {
            printMessage({Tr::tr("%1 applies to a DTP only. A chain's steps say what it loads and activates.")
                              .arg(QString::fromStdString(option))});
            return ExitStatus::WrongUsage;
        }
    }
    using enum ChainOptions::Confirmed;
    const ChainOptions options{.restart = arguments.has("--restart"),
                               .confirmed = arguments.has("--yes") ? All : None,
                               .stepEnded = printStep};
    const ChainRun run = runChain(project, chain, options, job);
    printMessage({run.summary()});
    if (run.status == ChainStatus::Succeeded) {
        return ExitStatus::Done;
    }
    const auto asks = [](const StepRun& step) { return step.asks && step.status == ChainStatus::Failed; };
    printMessage({std::ranges::any_of(run.steps, asks) ? Tr::tr("To confirm and go on from there, add --restart --yes.")
                                                       : Tr::tr("To go on from there, add --restart.")});
    return ExitStatus::Failed;
}

std::vector<Command> chainCommands() {
    return {{"runs",
             Tr::tr("List a process chain's runs as CSV"),
             {projectParameter(),
              {"CHAIN", Tr::tr("The chain's name")},
              flag("--steps", Tr::tr("List the steps of the newest run instead")),
              countParameter("--run", Tr::tr("List the steps of this run instead"))},
             runRuns}};
}

} // namespace tributary
