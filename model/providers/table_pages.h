// Random access to the rows of one of an ADSO's tables, sorted and filtered, for a grid.
#pragma once

#include "model/base/job.h"
#include "model/catalog/adso.h"
#include "model/catalog/filter.h"
#include "model/store/project_file.h"
#include "model/store/request.h"
#include "model/values/batch.h"

#include <memory>

namespace tributary {

struct SortOrder {
    Name field{};
    bool descending = false;
};

struct TableChoice {
    ObjectId adso{};
    Table table = Table::Active;
    Filter filter{};
    std::optional<SortOrder> sort{};
    std::optional<Tsn> request{}; ///< Inbound table and change log: only this request's rows.
};

struct Page {
    Batch rows{};
    /// Change log only: for each row, the columns in which a before image and its after image differ.
    std::vector<std::vector<std::size_t>> changedColumns{};
};

/// Holds no connection between calls. Use it from one thread at a time, and never from the window's.
class TablePages {
public:
    /// Instant without a sort or a filter; with one, it reads the table once.
    TablePages(const ProjectFile& project, const TableChoice& choice, const Job& job);
    ~TablePages();

    /// The deployed definition. fields() are its fields, after technicalFields() outside the active table.
    const Adso& adso() const;
    const std::vector<Field>& fields() const;
    std::int64_t rowCount() const;

    /// Throws Error::Code::Stale once the ADSO's rows or definition have changed.
    Page page(std::int64_t first, std::int64_t count, const Job& job);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace tributary
