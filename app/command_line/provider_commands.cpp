// The subcommands about providers that store nothing.
#include "app/command_line/parameters.h"
#include "app/command_line/terminal.h"
#include "model/catalog/view_flow.h"
#include "model/project/definitions.h"

namespace tributary {
namespace {

ExitStatus runPersist(const Arguments& arguments, const Job& job) {
    const ProjectFile project = projectOf(arguments);
    Catalog catalog = readDeployed(project);
    const ViewFlow flow = addViewFlow(catalog, catalog.named(arguments.value("VIEW"), {ObjectType::OpenOdsView}).id,
                                      Name(arguments.value("--adso")));
    deploy(project, catalog, std::array{flow.adso, flow.transformation, flow.dtp}, DataLoss::Refuse, job);
    printMessage({Tr::tr("Deployed the ADSO %1, the transformation %2 and the DTP %3. Run the DTP to load the data.")
                      .arg(catalog.get(flow.adso).name.text(), catalog.get(flow.transformation).name.text(),
                           catalog.get(flow.dtp).name.text())});
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> providerCommands() {
    return {
        {"persist",
         Tr::tr("Generate the ADSO and the data flow that store an Open ODS view"),
         {projectParameter(),
          {"VIEW", Tr::tr("The Open ODS view")},
          {"--adso", Tr::tr("The name of the new ADSO"), Parameter::Form::Value, "NAME"}},
         runPersist},
    };
}

} // namespace tributary
