// The subcommands that simulate a DTP and tend its error stack.
#include "app/command_line/load_parameters.h"
#include "app/command_line/terminal.h"
#include "model/base/counts.h"
#include "model/base/tr.h"
#include "model/project/definitions.h"
#include "model/project/error_stack.h"
#include "model/project/simulation.h"

namespace tributary {
namespace {

ObjectId dtpOf(const Catalog& catalog, const Arguments& arguments) {
    return catalog.named(arguments.value("DTP"), {ObjectType::Dtp}).id;
}

ExitStatus runSimulate(const Arguments& arguments, const Job& job) {
    const ProjectFile project = projectOf(arguments);
    const Catalog catalog = readDeployed(project);
    const std::size_t records = arguments.has("--records") ? arguments.value("--records").toUInt() : 10;
    const Simulation simulation =
        simulate(project, catalog, dtpOf(catalog, arguments), loadOptionsOf(arguments, "--file"), records, job);
    printMessage(simulation.notes);
    showSimulation(simulation, CsvOutput().writer());
    return ExitStatus::Done;
}

ExitStatus postErrors(const ProjectFile& project, const Catalog& catalog, ObjectId dtp, bool activates,
                      const Job& job) {
    std::ranges::for_each(postErrorStack(project, dtp, job), printRequest);
    if (const Ends ends = catalog.endsOf(*catalog.get(dtp).as<Dtp>()); ends && activates) {
        std::ranges::for_each(activate(project, ends.target->id, {}, job), printRequest);
    }
    const std::int64_t left = countErrorStack(project, dtp, job);
    printMessage({left == 0 ? Tr::tr("The error stack is empty.")
                            : Tr::tr("Still in the error stack: %Ln record(s).", nullptr, plural(left))});
    return left == 0 ? ExitStatus::Done : ExitStatus::Failed;
}

ExitStatus runErrors(const Arguments& arguments, const Job& job) {
    const QStringList values = arguments.values("--set");
    const auto actions = std::ranges::count(std::array{arguments.has("--edit"), arguments.has("--delete"),
                                                       arguments.has("--delete-all"), arguments.has("--post")},
                                            true);
    if (actions > 1 || arguments.has("--edit") == values.isEmpty() ||
        (arguments.has("--activate") && !arguments.has("--post"))) {
        printMessage({Tr::tr(
            "Give one of these: --edit with --set, --delete, --delete-all, or --post, perhaps with --activate.")});
        return ExitStatus::WrongUsage;
    }
    const ProjectFile project = projectOf(arguments);
    const Catalog catalog = readDeployed(project);
    const ObjectId dtp = dtpOf(catalog, arguments);
    if (actions == 0) {
        showErrorStack(readErrorStack(project, dtp, job), CsvOutput().writer());
    } else if (arguments.has("--post")) {
        return postErrors(project, catalog, dtp, arguments.has("--activate"), job);
    } else if (arguments.has("--edit")) {
        std::map<Name, QString> texts;
        for (const QString& value : values) {
            texts.insert_or_assign(Name(value.section('=', 0, 0)), value.section('=', 1));
        }
        editErrorRecord(project, dtp, ErrorId{arguments.value("--edit").toLongLong()}, texts, job);
    } else {
        std::vector<ErrorId> ids;
        std::ranges::transform(arguments.values("--delete"), std::back_inserter(ids),
                               [](const QString& id) { return ErrorId{id.toLongLong()}; });
        if (ids.empty()) {
            std::ranges::transform(readErrorStack(project, dtp, job).records, std::back_inserter(ids),
                                   &ErrorRecord::id);
        }
        deleteErrorRecords(project, dtp, ids, job);
        printMessage({Tr::tr("Deleted %Ln record(s) from the error stack.", nullptr, plural(ids.size()))});
    }
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> dtpCommands() {
    const Parameter dtp{"DTP", Tr::tr("The DTP's name")};
    Parameter deletion = countParameter("--delete", Tr::tr("Delete the record of this id; may be repeated"));
    deletion.form = Parameter::Form::Values;
    return {
        {"simulate", Tr::tr("Print a DTP's first records after each step, and write nothing"),
         withFileSettings(
             {projectParameter(),
              dtp,
              countParameter("--records", Tr::tr("How many records; 10 by default")),
              {"--file", Tr::tr("Read this file instead of the DataSource's"), Parameter::Form::Value, "FILE"}}),
         runSimulate},
        {"errors",
         Tr::tr("Print a DTP's error stack as CSV, or edit or post it"),
         {projectParameter(),
          dtp,
          countParameter("--edit", Tr::tr("The id of the record that --set changes")),
          {"--set", Tr::tr("A new value; may be repeated"), Parameter::Form::Values, "FIELD=VALUE",
           [](const QString& text) {
               return text.contains('=') ? QString() : Tr::tr("\"%1\" is not FIELD=VALUE").arg(text);
           }},
          deletion,
          flag("--delete-all", Tr::tr("Delete all records")),
          flag("--post", Tr::tr("Load the records again; what fails stays")),
          flag("--activate", Tr::tr("Then activate all waiting requests"))},
         runErrors},
    };
}

} // namespace tributary
