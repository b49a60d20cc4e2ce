#include "app/command_line/terminal.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QDeadlineTimer>

#include <unistd.h>

#include <csignal>
#include <iostream>
#include <thread>

namespace tributary {
namespace {

constexpr auto clearLine = "\r\x1b[K";

bool showsProgress() {
    static const bool isTerminal = isatty(STDERR_FILENO) != 0;
    return isTerminal;
}

void clearProgress() {
    std::cerr << (showsProgress() ? clearLine : "");
}

} // namespace

void printResult(const QByteArray& bytes) {
    clearProgress();
    if (!std::cout.write(bytes.constData(), bytes.size()).flush()) {
        throw Error(Error::Code::Storage, Tr::tr("The output cannot be written."));
    }
}

void printResult(const QStringList& lines) {
    printResult(lines.isEmpty() ? QByteArray() : lines.join('\n').toUtf8() + '\n');
}

void printMessage(const QStringList& lines) {
    clearProgress();
    for (const QString& line : lines) {
        std::cerr << line.toStdString() + '\n';
    }
}

CsvOutput::CsvOutput() {
    if (!m_file.open(STDOUT_FILENO, QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        throw Error(Error::Code::Storage, Tr::tr("The output cannot be written."));
    }
}

Job terminalJob() {
    using namespace std::chrono_literals;
    sigset_t interrupts;
    sigemptyset(&interrupts);
    sigaddset(&interrupts, SIGINT);
    sigaddset(&interrupts, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &interrupts, nullptr);
    std::stop_source cancel;
    Job job{.stop = cancel.get_token()};
    std::thread([interrupts, cancel] {
        constexpr int signalled = 128;
        int signal = 0;
        sigwait(&interrupts, &signal);
        cancel.request_stop();
        sigwait(&interrupts, &signal);
        _exit(signalled + signal);
    }).detach();
    if (showsProgress()) {
        job.sink = [pause = QDeadlineTimer(300ms)](const Progress& progress) mutable {
            if (pause.hasExpired()) {
                pause = QDeadlineTimer(100ms);
                const QString share =
                    progress.total > 0 ? QString(" %1%").arg(100 * progress.done / progress.total) : "";
                std::cerr << clearLine + (progress.step + share).toStdString();
            }
        };
    }
    return job;
}

} // namespace tributary
