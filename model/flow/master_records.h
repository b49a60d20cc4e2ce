// Completes records on their way into master data: the language, the validity and the hierarchy's name.
#pragma once

#include "model/store/adso_store.h"
#include "model/values/faults.h"

namespace tributary {

class MasterRecords {
public:
    /// For any other store it does nothing.
    explicit MasterRecords(const AdsoStore& store);

    /// Changes the row's cells, which may then view this object. Returns why the record cannot go in, if so.
    std::optional<Fault> complete(std::span<Cell> row, RecordMode mode) {
        return m_isMasterData ? completeSegment(row, mode) : std::nullopt;
    }

private:
    std::optional<Fault> completeSegment(std::span<Cell> row, RecordMode mode);
    std::optional<Fault> completeLanguage(Cell& cell);

    bool m_isMasterData;
    std::optional<std::size_t> m_language;
    std::optional<std::size_t> m_dateFrom;
    std::optional<std::size_t> m_dateTo;
    std::optional<std::size_t> m_hierarchy;
    std::string m_ownName;
    std::map<std::string, std::string, std::less<>> m_languages; ///< From each spelling met so far.
};

} // namespace tributary
