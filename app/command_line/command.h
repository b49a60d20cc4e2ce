// A subcommand: how it is called, and what it does.
#pragma once

#include "model/base/job.h"

#include <QStringList>

#include <map>
#include <ranges>
#include <variant>

namespace tributary {

enum class ExitStatus : std::uint8_t { Done = 0, Failed = 1, WrongUsage = 2 };

struct Parameter {
    enum class Form : std::uint8_t {
        Flag,
        Value,  ///< Required if it is positional.
        Values, ///< An option that may be repeated, or any number of trailing positionals.
    };

    std::string name; ///< PROJECT for a positional, --file for an option.
    QString help;
    Form form = Form::Value;
    std::string valueName{};
    /// Gives what is wrong with a value, or nothing.
    std::function<QString(const QString&)> check{};
};

/// The values given, by parameter name.
class Arguments {
public:
    void set(const std::string& name, QStringList values) { m_values.insert_or_assign(name, std::move(values)); }
    bool has(const std::string& name) const { return m_values.contains(name); }
    QStringList values(const std::string& name) const { return has(name) ? m_values.at(name) : QStringList(); }
    auto names() const { return std::views::keys(m_values); }
    /// Empty if it is not given.
    QString value(const std::string& name) const { return values(name).value(0); }

private:
    std::map<std::string, QStringList> m_values;
};

struct Command {
    std::string name;
    QString summary;
    std::vector<Parameter> parameters;
    std::function<ExitStatus(const Arguments&, const Job&)> run;
};

std::vector<Command> modelCommands();
std::vector<Command> dataCommands();
std::vector<Command> dtpCommands();
std::vector<Command> providerCommands();
std::vector<Command> chainCommands();
std::vector<Command> queryCommands();
std::vector<Command> removalCommands();

struct Call {
    const Command* command;
    Arguments arguments;
};

/// The call, or the status after help, the version or a usage error has been printed.
std::variant<Call, ExitStatus> parseCall(const std::vector<Command>& commands, int argc, char** argv);

} // namespace tributary
