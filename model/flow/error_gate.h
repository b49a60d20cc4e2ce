// Keeps the bad records of a DTP from its target, and with them the later records of their keys.
#pragma once

#include "model/flow/package.h"
#include "model/flow/transformer.h"
#include "model/store/error_table.h"
#include "model/values/parse.h"

#include <unordered_map>

namespace tributary {

/// Reads records of the error stack as the source would deliver them; each one's rank is its place in the list.
SourcePackage packageOf(std::span<const ErrorRecord> records, std::span<const Field> fields);

class ErrorGate {
public:
    ErrorGate(const FlowPath& path, const Dtp& dtp, Transformer& transformer);

    /// These records wait in the stack already, so later ones of their keys wait too.
    void noteWaiting(std::span<const ErrorRecord> records);
    /// How the source spells what it could not read, and which of its fields it has.
    void describeSource(std::function<Notation()> notation, std::vector<bool> delivered);

    /// Takes the records with faults out of the package, and those that have to wait.
    /// Throws Error::Code::BadValue when more than ErrorTable::maxRecords would wait.
    void sift(SourcePackage& package);

    /// The records that were taken out, by rank.
    std::map<std::uint64_t, ErrorRecord> take() { return std::exchange(m_setAside, {}); }

private:
    /// For each record: its values of each key, told apart by their last byte.
    std::vector<std::vector<std::string>> keysOf(const Batch& records) const;
    void block(std::span<const std::string> keys, std::uint64_t rank);
    bool isBlocked(std::span<const std::string> keys, std::uint64_t rank) const;
    ErrorRecord recordOf(const Batch& records, std::size_t row, std::span<const Fault* const> faults) const;

    std::span<const Field> m_fields;
    std::vector<std::set<std::size_t>> m_keys;
    Transformer* m_transformer = nullptr; ///< Set where the order within a target row matters.
    /// For each value of a key: the rank from which on its records wait.
    std::unordered_map<std::string, std::uint64_t> m_blocked;
    std::function<Notation()> m_notation;
    std::vector<bool> m_delivered;
    std::map<std::uint64_t, ErrorRecord> m_setAside;
    std::int64_t m_waiting = 0;
};

} // namespace tributary
