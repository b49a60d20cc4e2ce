// Completes records on their way into master data: the language, the validity and the hierarchy's name.
#pragma once

#include "model/catalog/object.h"
#include "model/values/batch.h"
#include "model/values/faults.h"

namespace tributary {

class Database;

/// What LANGU holds for each spelling of a language. No language is the project's first.
class LanguageKeys {
public:
    explicit LanguageKeys(Database& database);

    /// The result lives as long as this object. Unset for text that is no language.
    std::optional<Cell> of(Cell spelling);

private:
    std::map<std::string, std::string, std::less<>> m_known;
};

class MasterRecords {
public:
    /// For any other target it does nothing. It does not keep the database.
    MasterRecords(const Object& target, Database& database);

    /// Changes the row's cells, which may then view this object. Returns why the record cannot go in, if so.
    std::optional<Fault> complete(std::span<Cell> row, RecordMode mode) {
        return m_languages ? completeSegment(row, mode) : std::nullopt;
    }
    /// Adds the faults that complete() would find, each under its record's entry in `rows`.
    void listFaults(const Batch& records, std::span<const std::size_t> rows, Faults& faults);

private:
    std::optional<Fault> completeSegment(std::span<Cell> row, RecordMode mode);

    std::optional<LanguageKeys> m_languages; ///< Set for master data.
    std::optional<std::size_t> m_language;
    std::optional<std::size_t> m_dateFrom;
    std::optional<std::size_t> m_dateTo;
    std::optional<std::size_t> m_hierarchy;
    std::string m_ownName;
};

} // namespace tributary
