// The runs of process chains and of their steps, in the project file.
#pragma once

#include "model/catalog/process_chain.h"
#include "model/store/request.h"

namespace tributary {

class Database;

/// Of a run or a step. Only steps wait or are skipped.
enum class ChainStatus : std::uint8_t {
    Waiting,
    Running,
    Succeeded,
    Failed,
    Cancelled,
    Interrupted, ///< Its process ended without a word.
    Skipped,     ///< Its links were not taken, or the run ended before it.
};
constexpr auto keywordsOf(ChainStatus /*tag*/) {
    return std::array{"waiting", "running", "succeeded", "failed", "cancelled", "interrupted", "skipped"};
}
QString labelOf(ChainStatus status);

struct StepRun {
    QString path{}; ///< As in PlannedStep.
    StepKind kind = StepKind::Start;
    ObjectId object{};
    Name objectName{};
    std::int64_t version = 0; ///< Of a sub-chain's definition.
    ChainStatus status = ChainStatus::Waiting;
    QDateTime started{};
    std::int64_t milliseconds = 0;
    /// The project's newest TSN when the step first started, so its own requests lie above.
    std::optional<Tsn> lastTsn{};
    std::vector<Tsn> requests{};
    QStringList log{};
    QStringList earlierLog{}; ///< Why it did not succeed before a restart.
    bool asks = false;        ///< It failed for want of a confirmation.
    bool isRemoved = false;   ///< It ran, but the chain had lost it by the restart.

    /// Whether it does something itself, unlike the start, a collector or a sub-chain.
    bool works() const { return kind == StepKind::Dtp || kind == StepKind::Activate || kind == StepKind::CleanLog; }
    bool operator==(const StepRun&) const = default;
};

struct ChainRun {
    ObjectId chain{};
    int number = 0;           ///< From 1, for each chain.
    std::int64_t version = 0; ///< Of the chain's definition.
    ChainStatus status = ChainStatus::Running;
    QDateTime started{};
    std::int64_t milliseconds = 0; ///< Without the pauses before restarts.
    int restarts = 0;
    std::vector<StepRun> steps{}; ///< In the order in which they run.

    bool canRestart() const { return status != ChainStatus::Running && status != ChainStatus::Succeeded; }
    /// Gives the run and what was under way this status, and skips what was waiting.
    void endAs(ChainStatus ending);
    /// "Run 3 failed at LOAD_ORDERS." It needs the steps.
    QString summary() const;
    bool operator==(const ChainRun&) const = default;
};

class ChainHistory {
public:
    static constexpr int keptRuns = 500;

    ChainHistory(Database& database, ObjectId chain) : m_database(&database), m_chain(chain) {}

    /// Oldest first, without their steps.
    std::vector<ChainRun> runs() const;
    std::vector<StepRun> stepsOf(int run) const;

    /// Writes the run with those of its steps that differ from `stored`, and forgets the runs that it makes too old.
    void put(const ChainRun& run, std::span<const StepRun> stored) const;
    void clear() const;

private:
    Database* m_database;
    ObjectId m_chain;
};

} // namespace tributary
