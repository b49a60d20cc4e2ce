#include "app/command_line/command_line.h"

#include "app/command_line/command.h"
#include "app/command_line/terminal.h"
#include "app/translations/translations.h"
#include "model/base/error.h"
#include "model/base/tr.h"

#include <QFileInfo>

namespace tributary {
namespace {

std::vector<Command> allCommands() {
    std::vector<Command> commands = modelCommands();
    std::ranges::move(dataCommands(), std::back_inserter(commands));
    std::ranges::move(dtpCommands(), std::back_inserter(commands));
    std::ranges::move(providerCommands(), std::back_inserter(commands));
    std::ranges::move(chainCommands(), std::back_inserter(commands));
    std::ranges::move(queryCommands(), std::back_inserter(commands));
    std::ranges::move(removalCommands(), std::back_inserter(commands));
    return commands;
}

/// The option that would have let the call go on.
QStringList remedyFor(const Error& error, const Command& command) {
    for (const Parameter& parameter : command.parameters) {
        const bool confirms = parameter.name == "--yes" || parameter.name == "--allow-data-loss";
        if ((error.code() == Error::Code::NeedsConfirmation && confirms) ||
            (error.code() == Error::Code::HeldByTarget && parameter.name == "--with-dependants")) {
            return {Tr::tr("Nothing was changed. To go on, add %1.").arg(QString::fromStdString(parameter.name))};
        }
    }
    return {};
}

} // namespace

bool isCommandLine(std::span<char*> arguments) {
    if (arguments.size() != 2) {
        return arguments.size() > 2;
    }
    // A mistyped subcommand should get an answer in the terminal, not a window.
    const QString word = QFile::decodeName(arguments[1]);
    return word.startsWith('-') || !(QFileInfo(word).isFile() || word.contains('.') || word.contains('/'));
}

int runCommandLine(int argc, char** argv) {
    const Job job = terminalJob();
    QCoreApplication application(argc, argv);
    installTranslations(application);
    const std::vector<Command> commands = allCommands();
    const auto parsed = parseCall(commands, argc, argv);
    const auto* call = std::get_if<Call>(&parsed);
    if (call == nullptr) {
        return static_cast<int>(std::get<ExitStatus>(parsed));
    }
    try {
        return static_cast<int>(call->command->run(call->arguments, job));
    } catch (const Error& error) {
        printMessage(QStringList(error.text()) + remedyFor(error, *call->command));
    } catch (const std::bad_alloc&) {
        printMessage({Tr::tr("There is not enough memory.")});
    }
    return static_cast<int>(ExitStatus::Failed);
}

} // namespace tributary
