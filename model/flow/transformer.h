// The transformations of a path, compiled once and run over batches.
#pragma once

#include "model/flow/stage.h"
#include "model/store/request_table.h"

namespace tributary {

struct TransformerOptions {
    /// For each source field, whether the source has values for it. A target field that needs another is not updated.
    std::vector<bool> delivered{};
    /// Other loads add to the target's sums too, so that no row is one source row's to delete.
    bool sharesSums = false;
    Place source{};
};

class Transformer {
public:
    /// Told of each stage's result. The rows of the faults are those of the stage before.
    using Observer = std::function<void(const Stage& stage, const Batch& records, const Faults& faults)>;

    /// The path must be free of errors, and outlive the transformer.
    Transformer(const FlowPath& path, const TransformerOptions& options, const RuleSetting& setting);

    const Updates& updates() const { return m_updates; }
    /// The source's columns that are negated in its X and R records.
    const TypedColumns& negatedColumns() const { return m_negatedInSource; }

    /// Replaces `out` with the target's records. The rows of the faults are those of `in`; after an error, `out` is of
    /// no use.
    void run(const Batch& in, Batch& out, Faults& faults, const Observer& observer = {});
    /// For each record of the last run: its row in `in`.
    const RowNumbers& sources() const { return m_sources; }
    std::int64_t roundedValues() const;
    /// The keys of the target rows that each record is for, as far as they can be told of bad records too.
    std::multimap<std::size_t, std::string> targetKeysOf(const Batch& in);

private:
    /// A stage, with the columns of its output that are negated in X and R records.
    struct Link {
        std::unique_ptr<Stage> stage;
        TypedColumns negated;
        TypedColumns fromText{}; ///< Those that it has just made numbers of, and that are still negated.
        Batch records{};
    };

    void addStages(std::size_t number, const TransformerOptions& options, const RuleSetting& setting);
    void settleModes(Batch& records, const RowNumbers& sources, Faults& faults) const;

    const FlowPath& m_path;
    bool m_passesDeletions;
    Updates m_updates;
    TypedColumns m_negatedInSource;
    std::vector<Link> m_links;
    Batch m_plain;
    RowNumbers m_sources;
};

/// Where a record came from, for messages: the file and its line, or the source and its record.
Place placeOf(const Origin& origin, Place source);

} // namespace tributary
