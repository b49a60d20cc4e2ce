// Any provider as a source of batches: the wanted columns of the rows that pass a filter, in no particular order.
#pragma once

#include "model/base/job.h"
#include "model/catalog/filter.h"
#include "model/catalog/readable.h"
#include "model/store/project_file.h"
#include "model/values/batch.h"

#include <QDate>

#include <memory>

namespace tributary {

class Database;

struct ScanChoice {
    std::vector<Name> columns{};          ///< Among readableFields(), each once. There may be none.
    Filter filter{};                      ///< On any readable fields, wanted or not. It is applied in full.
    QDate keyDate = QDate::currentDate(); ///< For time-dependent attributes.
};

struct ScanColumn {
    /// A key figure's cell is empty where it has no value: its part of a union does not assign it, or a left outer join
    /// found no partner. A characteristic is initial there.
    Column cells{};
    /// For a key figure that a join may repeat. Either no cells at all, or one for each row: empty where the row is the
    /// value's only occurrence, else bytes that all its occurrences share, in any batch and any part of the scan, and
    /// no other value of this column. A sum counts each once. Of a characteristic, they only matter inside the scan.
    Column occurrences{};
};

struct ScanBatch {
    std::vector<ScanColumn> columns{};
    std::size_t size = 0;

    /// Empties the batch and gives it this many columns; memory is kept.
    void reset(std::size_t columnCount);
};

class BatchSource {
public:
    virtual ~BatchSource() = default;
    /// Replaces the batch with at least one row; false at the end. Throws Error::Code::Cancelled after a stop.
    virtual bool next(ScanBatch& batch) = 0;
};

/// Sees one state of the project. A row need not be a stored one: where the aggregation of the wanted key figures
/// allows it, a data mart's waiting records follow its active rows unmerged.
class ProviderScan {
public:
    static constexpr std::size_t maxParts = 2;

    /// Reads no rows yet. `provider` may be a draft; for an InfoObject it is the segment. `deployed` has what it reads.
    /// Throws Error::Code::InvalidModel or NotFound, and Refused for a provider that has no data to give.
    ProviderScan(const ProjectFile& project, const Catalog& deployed, const Object& provider, const ScanChoice& choice,
                 const Job& job);
    ~ProviderScan();

    /// One for each wanted column.
    const std::vector<ReadableField>& fields() const;
    /// Whether the column can come with occurrences.
    bool mayRepeat(std::size_t column) const;
    /// Changes with anything that the provider reads, whatever the choice: definitions, stored rows, master data with
    /// texts and hierarchies, and files.
    const QByteArray& stamp() const;
    /// The same state, for texts and hierarchies. Not to be used while a part is being read.
    Database& database();

    /// From one to `wanted` sources that together give each row once. Each may be read on a thread of its own; none may
    /// outlive the scan. Call it once. It reads the smaller side of each join.
    std::vector<std::unique_ptr<BatchSource>> parts(std::size_t wanted = maxParts);
    /// Reads parts() on a thread each, the first on the caller's. `part` is below maxParts. If one throws, all stop.
    void run(const std::function<void(std::size_t part, const ScanBatch& batch)>& take);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace tributary
