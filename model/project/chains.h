// Running process chains, and reading their history. They run the deployed definitions.
#pragma once

#include "model/base/job.h"
#include "model/store/chain_history.h"
#include "model/store/project_file.h"

#include <chrono>

namespace tributary {

class CsvWriter;

struct ChainOptions {
    /// Which steps go on where a load would ask first. Any other step fails with the question.
    enum class Confirmed : std::uint8_t { None, ThoseThatAsked, All };

    bool restart = false; ///< Continues the newest run; its steps that succeeded do not run again.
    Confirmed confirmed = Confirmed::None;
    /// How long to wait, each time, for another program that is writing the project.
    std::chrono::milliseconds patience = std::chrono::hours(1);
    /// Called for each step but the start and the collectors, once it has ended or is passed over.
    std::function<void(const StepRun&)> stepEnded{};
};

/// A step's error and Cancel show in the run's status. It throws where the chain cannot start, as with
/// Error::Code::Busy while it is running already, or where its history cannot be written.
ChainRun runChain(const ProjectFile& project, ObjectId chain, const ChainOptions& options, const Job& job);

struct ChainLog {
    std::vector<ChainRun> runs{}; ///< Oldest first, without their steps.
    std::optional<ChainRun> chosen{};
    /// The chains as the chosen run had them, by the path of their step; the chain itself has the empty path.
    std::map<QString, ProcessChain> definitions{};

    bool operator==(const ChainLog&) const = default;
};
/// Chooses the run of that number, or the newest if there is none such.
ChainLog readChainLog(const ProjectFile& project, ObjectId chain, int number = 0);

void showChainRuns(const ProjectFile& project, ObjectId chain, CsvWriter& out);
/// Of the newest run where no number is given. Throws Error::Code::NotFound for a number that the history lacks.
void showChainSteps(const ProjectFile& project, ObjectId chain, std::optional<int> number, CsvWriter& out);

} // namespace tributary
