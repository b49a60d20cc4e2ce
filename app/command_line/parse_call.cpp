// The only file that includes CLI11, which is slow to compile.
#include "app/command_line/command.h"
#include "model/base/tr.h"

#include <CLI/CLI.hpp>

namespace tributary {
namespace {

void addParameter(CLI::App& subcommand, const Parameter& parameter) {
    const std::string help = parameter.help.toStdString();
    if (parameter.form == Parameter::Form::Flag) {
        subcommand.add_flag(parameter.name, help)->disable_flag_override();
        return;
    }
    const bool positional = !parameter.name.starts_with('-');
    CLI::Option* option = subcommand.add_option(parameter.name)->description(help)->type_name(parameter.valueName);
    if (parameter.form == Parameter::Form::Value) {
        option->required(positional);
    } else if (positional) {
        option->expected(0, -1)->allow_extra_args();
    } else {
        option->take_all();
    }
    if (parameter.check) {
        option->check([check = parameter.check](const std::string& value) {
            return check(QString::fromStdString(value)).toStdString();
        });
    }
}

} // namespace

std::variant<Call, ExitStatus> parseCall(const std::vector<Command>& commands, int argc, char** argv) {
    CLI::App app(Tr::tr("A workbench for SAP BW-style warehouses. Without a subcommand, \"tributary [PROJECT]\" opens "
                        "the window.")
                     .toStdString(),
                 "tributary");
    app.set_version_flag("--version", "tributary " TRIBUTARY_VERSION);
    app.require_subcommand(1);
    for (const Command& command : commands) {
        CLI::App* subcommand = app.add_subcommand(command.name, command.summary.toStdString());
        for (const Parameter& parameter : command.parameters) {
            addParameter(*subcommand, parameter);
        }
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        const std::vector<std::string> unknown = app.remaining();
        if (error.get_exit_code() != 0 && !unknown.empty()) {
            app.exit(CLI::ValidationError(Tr::tr("\"%1\" is no subcommand or option.")
                                              .arg(QString::fromStdString(unknown.front()))
                                              .toStdString()));
            return ExitStatus::WrongUsage;
        }
        return app.exit(error) == 0 ? ExitStatus::Done : ExitStatus::WrongUsage;
    }
    const CLI::App* subcommand = app.get_subcommands().front();
    Call call{&*std::ranges::find(commands, subcommand->get_name(), &Command::name), {}};
    for (const Parameter& parameter : call.command->parameters) {
        QStringList values;
        for (const std::string& value : subcommand->get_option(parameter.name)->results()) {
            values << QString::fromStdString(value);
        }
        if (!values.isEmpty()) {
            call.arguments.set(parameter.name, values);
        }
    }
    return call;
}

} // namespace tributary
