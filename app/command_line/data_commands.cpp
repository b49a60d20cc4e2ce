// The subcommands that load, activate and show data.
#include "app/command_line/load_parameters.h"
#include "app/command_line/terminal.h"
#include "model/base/error.h"
#include "model/catalog/segments.h"
#include "model/project/definitions.h"
#include "model/project/loading.h"
#include "model/project/reading.h"

namespace tributary {
namespace {

std::vector<Parameter> withLoadOptions(std::vector<Parameter> parameters) {
    parameters.push_back(flag("--activate", Tr::tr("Then activate all waiting requests")));
    parameters.push_back(flag("--yes", Tr::tr("Go on where the load asks first, as with the same data into sums")));
    return withFileSettings(std::move(parameters));
}

void activateWaiting(const ProjectFile& project, ObjectId adso, const ActivationOptions& options, const Job& job) {
    const std::vector<Request> activations = activate(project, adso, options, job);
    std::ranges::for_each(activations, printRequest);
    if (activations.empty()) {
        printMessage({Tr::tr("Nothing to activate.")});
    }
}

ExitStatus runLoad(const Arguments& arguments, const Job& job) {
    const NamedAdso adso(arguments);
    printRequest(loadFile(adso.project, adso.id, loadOptionsOf(arguments, "FILE"), job));
    if (arguments.has("--activate")) {
        activateWaiting(adso.project, adso.id, {}, job);
    }
    return ExitStatus::Done;
}

ExitStatus runRun(const Arguments& arguments, const Job& job) {
    const ProjectFile project = projectOf(arguments);
    const Catalog catalog = readDeployed(project);
    const Object& dtp = catalog.named(arguments.value("NAME"), {ObjectType::Dtp, ObjectType::ProcessChain});
    if (dtp.type() == ObjectType::ProcessChain) {
        return runChainCommand(project, dtp.id, arguments, job);
    }
    if (arguments.has("--restart")) {
        printMessage({Tr::tr("--restart applies to a process chain only.")});
        return ExitStatus::WrongUsage;
    }
    const std::vector<Request> requests = runDtp(project, dtp.id, loadOptionsOf(arguments, "--file"), job);
    std::ranges::for_each(requests, printRequest);
    if (requests.empty()) {
        printMessage({Tr::tr("The source has no new data.")});
    }
    if (const Ends ends = catalog.endsOf(*dtp.as<Dtp>()); ends && arguments.has("--activate")) {
        activateWaiting(project, ends.target->id, {}, job);
    }
    return ExitStatus::Done;
}

ExitStatus runActivate(const Arguments& arguments, const Job& job) {
    const NamedAdso adso(arguments);
    const ActivationOptions options{.each = arguments.has("--each"),
                                    .parallel = !arguments.has("--serial"),
                                    .upTo = tsnFrom(arguments.value("--up-to"))};
    if (!arguments.has("--preview")) {
        activateWaiting(adso.project, adso.id, options, job);
    } else if (options.each || options.upTo) {
        printMessage(
            {Tr::tr("--preview shows all waiting requests as one activation; it takes neither --each nor --up-to.")});
        return ExitStatus::WrongUsage;
    } else {
        showActivationPreview(adso.project, adso.id, CsvOutput().writer(), job);
    }
    return ExitStatus::Done;
}

ExitStatus runWrite(const Arguments& arguments, const Job& job) {
    const QStringList assignments = arguments.values("VALUES");
    const auto isAssignment = [](const QString& text) { return text.contains('='); };
    if (arguments.has("--file") != assignments.isEmpty() || !std::ranges::all_of(assignments, isAssignment)) {
        printMessage({Tr::tr("Give either FIELD=VALUE for each field, or --file.")});
        return ExitStatus::WrongUsage;
    }
    if (!assignments.isEmpty() && loadOptionsOf(arguments, "--file").settings != FileSettings()) {
        printMessage({Tr::tr("File settings apply to --file only. Write values as \"show\" prints them.")});
        return ExitStatus::WrongUsage;
    }
    const NamedAdso adso(arguments);
    const Write write = fromKeyword<Write>(arguments.value("ACTION")).value_or(Write::Insert);
    Rows rows{.values = {QStringList()}};
    for (const QString& assignment : assignments) {
        rows.fields.emplace_back(assignment.section('=', 0, 0));
        rows.values.front() << assignment.section('=', 1);
    }
    printRequest(assignments.isEmpty()
                     ? writeFile(adso.project, adso.id, write, loadOptionsOf(arguments, "--file"), job)
                     : writeRows(adso.project, adso.id, write, rows, job));
    return ExitStatus::Done;
}

ExitStatus runRequests(const Arguments& arguments, const Job& /*job*/) {
    const NamedAdso adso(arguments);
    showRequests(adso.project, adso.id, CsvOutput().writer());
    return ExitStatus::Done;
}

ExitStatus runDeltas(const Arguments& arguments, const Job& /*job*/) {
    const NamedAdso adso(arguments);
    showDeltas(adso.project, adso.id, CsvOutput().writer());
    return ExitStatus::Done;
}

ExitStatus runShow(const Arguments& arguments, const Job& job) {
    const NamedAdso adso(arguments, reportingTypes | dtpTargetTypes);
    const TextChoice texts{.language = languageOf(arguments)};
    const TextDisplay usual = texts.language ? TextDisplay::Both : TextDisplay::Key;
    showRows(adso.project, adso.id, fromKeyword<Table>(arguments.value("--table")), filterOf(arguments),
             CsvOutput().writer(), job, fromKeyword<TextDisplay>(arguments.value("--texts")).value_or(usual), texts);
    return ExitStatus::Done;
}

ExitStatus runSql(const Arguments& arguments, const Job& job) {
    showSql(projectOf(arguments), arguments.value("SELECT"), CsvOutput().writer(), job);
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> dataCommands() {
    using enum Parameter::Form;
    return {
        {"load", Tr::tr("Load a file into an ADSO, matching columns to fields by name"),
         withLoadOptions(
             {projectParameter(), adsoParameter(), {"FILE", Tr::tr("The file to load")}, segmentParameter()}),
         runLoad},
        {"run", Tr::tr("Run a DTP or a process chain"),
         withLoadOptions({projectParameter(),
                          {"NAME", Tr::tr("The name of the DTP or the chain")},
                          flag("--restart", Tr::tr("Go on with the chain's last run, from where it failed")),
                          {"--file", Tr::tr("Read this file instead of the DataSource's"), Value, "FILE"}}),
         runRun},
        {"activate",
         Tr::tr("Activate the waiting requests"),
         {projectParameter(), adsoParameter(), flag("--each", Tr::tr("One activation for each request")),
          tsnParameter("--up-to", Tr::tr("The last request to activate")),
          flag("--serial", Tr::tr("Use one core; the result is the same")),
          flag("--preview", Tr::tr("Print the change log that it would write, and change nothing"))},
         runActivate},
        {"write", Tr::tr("Insert, modify or delete rows of a direct-update ADSO by key"),
         withFileSettings({projectParameter(),
                           adsoParameter(),
                           choice<Write>("ACTION", Tr::tr("What to do with the rows")),
                           {"VALUES", Tr::tr("One row"), Values, "FIELD=VALUE"},
                           {"--file", Tr::tr("Take the rows from this file"), Value, "FILE"}}),
         runWrite},
        {"requests",
         Tr::tr("List an ADSO's requests as CSV"),
         {projectParameter(), adsoParameter(), segmentParameter()},
         runRequests},
        {"deltas",
         Tr::tr("List as CSV which targets hold an ADSO's delta"),
         {projectParameter(), adsoParameter(), segmentParameter()},
         runDeltas},
        {"show",
         Tr::tr("Print a provider's rows as CSV"),
         {projectParameter(),
          {"PROVIDER", Tr::tr("The name of a provider, or of an InfoObject with master data")},
          choice<Table>("--table", Tr::tr("The table; by default what reporting sees")),
          whereParameter(),
          segmentParameter(),
          choice<TextDisplay>("--texts", Tr::tr("How to print the values of InfoObjects that have texts")),
          languageParameter()},
         runShow},
        {"sql",
         Tr::tr("Print the result of a SELECT as CSV"),
         {projectParameter(), {"SELECT", Tr::tr("Reads NAME, active.NAME, inbound.NAME and changelog.NAME")}},
         runSql},
    };
}

} // namespace tributary
