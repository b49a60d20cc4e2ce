// The heart of activation: for each key in turn, the row before and after the records of some loads are applied.
// It only reads, so previews, reporting on a data mart and remodelling use it too.
#pragma once

#include "model/store/active_rows.h"
#include "model/store/adso_store.h"
#include "model/store/run_merge.h"

namespace tributary {

struct MergeOptions {
    enum class Keys : std::uint8_t {
        Any,
        MustBeNew, ///< And come once.
        MustExist,
    };

    Keys keys = Keys::Any;
    bool snapshot = false;    ///< Each load deletes the keys that it lacks.
    bool wholeTable = false;  ///< Also visit the active rows that no record touches.
    bool fromNothing = false; ///< Take the active table as empty.

    /// What the ADSO's own options ask for.
    static MergeOptions of(const Adso& adso);
};

class KeyMerge {
public:
    /// Reads through `database`, which may be another connection than the store's.
    KeyMerge(Database& database, const AdsoStore& store, std::span<const StoredRequest> loads, MergeOptions options);

    /// Moves to the next key. Throws Error::Code::BadValue for an overflow or a key that the options forbid.
    bool next();

    /// Views are valid until next().
    std::string_view key() const { return m_key; }
    std::optional<std::string_view> before() const { return m_before; }
    std::optional<std::string_view> after() const;
    /// How many records this key had, and all keys so far.
    std::int64_t keyRecords() const { return m_keyRecords; }
    std::int64_t records() const { return m_records; }

private:
    struct Plan {
        std::vector<Update> updates; ///< By data slot; None where the field is not delivered.
        bool overwritesAll = true;
        bool hasSums = false;
        QString source;
    };
    enum class State : std::uint8_t { None, Packed, Cells };

    bool findKey();
    void checkKey();
    void apply(const Record& record, const Plan& plan);
    void update(const Record& record, const Plan& plan, bool sumsOnly);
    void packCells();
    [[noreturn]] void fail(const QString& message, const Name& field = {}) const;

    const AdsoStore& m_store;
    const Layout& m_layout;
    MergeOptions m_options;
    std::vector<Plan> m_plans;
    RunMerge m_runs;
    std::optional<ActiveLookup> m_lookup;
    std::optional<ActiveScan> m_scan;
    bool m_scanHasRow = false;
    bool m_scanRowTaken = true;

    std::string m_key;
    std::optional<std::string_view> m_before;
    State m_state = State::None;
    std::string m_packed;
    std::vector<std::string> m_cells; ///< By data slot. Sums may pass their range until the key ends.
    std::vector<Cell> m_row;
    const Plan* m_lastPlan = nullptr;
    Origin m_lastOrigin;
    std::int64_t m_keyRecords = 0;
    std::int64_t m_records = 0;
};

} // namespace tributary
