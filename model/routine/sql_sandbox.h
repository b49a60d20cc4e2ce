// The connection on which a user's SQL runs. It holds no file, lets that SQL only read, and calculates in decimals.
#pragma once

#include "model/base/error.h"
#include "model/routine/routine.h"
#include "model/routine/sql_memory.h"
#include "model/routine/sql_numbers.h"

#include <chrono>
#include <memory>
#include <stop_token>

struct sqlite3;
struct sqlite3_stmt;

namespace tributary {

using SqlStatement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

class SqlSandbox {
public:
    /// In a confined sandbox: the longest text or row, and the longest text that can be searched for.
    static constexpr int maxValueBytes = 4 << 20;
    static constexpr int maxPatternBytes = 1000;

    explicit SqlSandbox(std::stop_token stop = {});
    SqlSandbox(const SqlSandbox&) = delete;
    SqlSandbox& operator=(const SqlSandbox&) = delete;
    ~SqlSandbox();

    sqlite3* handle() const { return m_handle.get(); }
    SqlNumbers& numbers() { return m_numbers; }
    /// Counts within an SqlMemoryScope.
    SqlMemory& memory() { return m_memory; }

    /// Keeps temporary data off the disk, and limits the size of values.
    void confine();
    /// From now on, statements fail once this time has passed or this memory is in use.
    void allow(std::chrono::milliseconds time, std::size_t bytes);
    /// Throws if a stop is requested or a limit is passed, given that much memory in use elsewhere.
    void checkLimits(std::size_t otherBytes = 0);

    /// Runs statements of our own, which may do anything.
    void define(const QString& sql);
    /// The name in quotes. Its schema is attached if need be.
    QString placeFor(const SqlTableName& table);
    /// Prepares the first statement of a user's text; null on failure and for no statement.
    SqlStatement prepare(const char* sql, const char** rest = nullptr);
    SqlStatement prepareOrThrow(const QString& sql);
    /// Called while preparing, for each column that is read.
    std::function<void(const SqlTableName& table, const QString& column)> onRead;

    /// Why the last call of SQLite failed, as a translated sentence.
    QString failure() const;
    /// Throws that, or the limit behind it.
    [[noreturn]] void fail();

private:
    int authorize(int action, const char* first, const char* second, const char* schema);
    bool isOutOfMemory(std::size_t otherBytes) const;

    std::stop_token m_stop;
    SqlNumbers m_numbers;
    SqlMemory m_memory;
    std::chrono::milliseconds m_time{};
    std::chrono::steady_clock::time_point m_deadline = std::chrono::steady_clock::time_point::max();
    QStringList m_schemas;
    bool m_isTrusted = false;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
};

/// The columns as CREATE TABLE lists them, in parentheses.
QString columnDefinitions(const SqlColumns& columns);
/// The decimals that a column's declared type names; unset for FLTP, and 0 for any other or none.
std::optional<int> declaredDecimals(const char* declaredType);

} // namespace tributary
