// The subcommands that take data out of an ADSO. Each says first what it removes.
#include "app/command_line/parameters.h"
#include "app/command_line/terminal.h"
#include "model/project/managing.h"

#include <QLocale>

namespace tributary {
namespace {

Command removalCommand(std::string name, QString summary, std::vector<Parameter> parameters,
                       Removal (*removalOf)(const Arguments&)) {
    parameters.insert(parameters.begin(), {projectParameter(), adsoParameter(), segmentParameter()});
    parameters.push_back(flag("--dry-run", Tr::tr("Only say what would be removed")));
    return {std::move(name), std::move(summary), std::move(parameters),
            [removalOf](const Arguments& arguments, const Job& job) {
                const NamedAdso adso(arguments);
                const Removal removal = removalOf(arguments);
                const QStringList sentences = describe(adso.project, adso.id, removal, job);
                if (sentences.isEmpty()) {
                    printMessage({Tr::tr("Nothing to remove.")});
                } else if (arguments.has("--dry-run")) {
                    printResult(sentences);
                } else {
                    printMessage(sentences);
                    remove(adso.project, adso.id, removal, job);
                    printMessage({Tr::tr("Done.")});
                }
                return ExitStatus::Done;
            }};
}

ExitStatus runCompact(const Arguments& arguments, const Job& job) {
    const ProjectFile project = projectOf(arguments);
    const FileSpace before = spaceOf(project);
    const QLocale locale;
    if (arguments.has("--dry-run")) {
        printResult(
            QStringList(Tr::tr("The file has %1; compacting frees at least %2.")
                            .arg(locale.formattedDataSize(before.bytes), locale.formattedDataSize(before.freeBytes))));
    } else {
        printMessage(
            {Tr::tr("Compacted the file from %1 to %2.")
                 .arg(locale.formattedDataSize(before.bytes), locale.formattedDataSize(compact(project, job).bytes))});
    }
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> removalCommands() {
    const Parameter dependants =
        flag("--with-dependants", Tr::tr("Also take the delta out of the targets that hold it"));
    return {
        removalCommand("rollback", Tr::tr("Undo an activation and all later ones"),
                       {tsnParameter("--activation", Tr::tr("The activation; by default the newest")), dependants},
                       [](const Arguments& arguments) -> Removal {
                           return RollBack{tsnFrom(arguments.value("--activation")),
                                           arguments.has("--with-dependants")};
                       }),
        removalCommand("delete-request", Tr::tr("Delete a request that is still in the inbound table"),
                       {tsnParameter("REQUEST", Tr::tr("The request")), dependants},
                       [](const Arguments& arguments) -> Removal {
                           return DeleteRequest{tsnFrom(arguments.value("REQUEST")).value_or(Tsn{}),
                                                arguments.has("--with-dependants")};
                       }),
        removalCommand("delete-rows", Tr::tr("Delete the rows that meet conditions"), {whereParameter()},
                       [](const Arguments& arguments) -> Removal { return DeleteRows{filterOf(arguments)}; }),
        removalCommand(
            "drop-partition", Tr::tr("Delete the rows of a partition"),
            {countParameter("PARTITION", Tr::tr("The partition's number, from 1"))},
            [](const Arguments& arguments) -> Removal { return DropPartition{arguments.value("PARTITION").toUInt()}; }),
        removalCommand("clean-log", Tr::tr("Remove old activations from the change log"),
                       {countParameter("DAYS", Tr::tr("Keep the activations of this many days; 0 keeps none"))},
                       [](const Arguments& arguments) -> Removal { return CleanLog{arguments.value("DAYS").toInt()}; }),
        removalCommand("delete-data", Tr::tr("Delete all of an ADSO's data and requests"), {},
                       [](const Arguments& /*arguments*/) -> Removal { return DeleteAllData{}; }),
        removalCommand("rebuild", Tr::tr("Fill the active table anew from the inbound table"), {},
                       [](const Arguments& /*arguments*/) -> Removal { return Rebuild{}; }),
        {"compact",
         Tr::tr("Give the project file's free space back"),
         {projectParameter(), flag("--dry-run", Tr::tr("Only say what would be removed"))},
         runCompact},
    };
}

} // namespace tributary
