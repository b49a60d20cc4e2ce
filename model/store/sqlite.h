// A thin owner of SQLite's connections and statements, which turns its result codes into Errors.
#pragma once

#include "model/base/error.h"

#include <memory>
#include <optional>
#include <stop_token>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace tributary {

/// Bytes to bind as a BLOB; a bare string_view is text.
struct Blob {
    std::string_view bytes;
};

class Database;

class Statement {
public:
    Statement(Database& database, const QString& sql);

    /// Starts the statement anew with these parameters.
    template <typename... Values>
    Statement& with(const Values&... values) {
        reset();
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
        return *this;
    }
    void reset();
    /// Moves to the next row; false at the end.
    bool step();

    void bind(int index, std::int64_t value);
    void bind(int index, const QString& text);
    /// Views are not copied: their bytes must live until the statement has run.
    void bind(int index, std::string_view text);
    void bind(int index, Blob blob);
    void bindCopy(int index, std::string_view text);
    void bindReal(int index, double value);
    void bindNull(int index);
    template <typename Enum>
        requires std::is_enum_v<Enum>
    void bind(int index, Enum value) {
        bind(index, static_cast<std::int64_t>(value));
    }
    template <typename Value>
    void bind(int index, const std::optional<Value>& value) {
        value ? bind(index, *value) : bindNull(index);
    }

    bool isNull(int column) const;
    std::int64_t integer(int column) const;
    double real(int column) const;
    /// Text or a BLOB, valid until the next step.
    std::string_view bytes(int column) const;
    QString text(int column) const { return QString::fromUtf8(QByteArrayView(bytes(column))); }
    template <typename Enum>
    std::optional<Enum> optional(int column) const {
        return isNull(column) ? std::nullopt : std::optional(Enum{integer(column)});
    }

    sqlite3_stmt* handle() const { return m_handle.get(); }

private:
    Database* m_database;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_handle;
};

class Database {
public:
    enum class Log : std::uint8_t { Plain, Buffered };

    /// Opens an existing file, or ":memory:". Nothing in the file can make SQLite run code: no triggers, no views.
    explicit Database(const QString& path, Log log = Log::Plain);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    /// Runs statements that take no parameters.
    void script(const QString& sql);
    template <typename... Values>
    void execute(const QString& sql, const Values&... values) {
        Statement(*this, sql).with(values...).step();
    }
    template <typename... Values>
    Statement query(const QString& sql, const Values&... values) {
        Statement statement(*this, sql);
        statement.with(values...);
        return statement;
    }
    /// The first column of the first row; 0 for NULL or no row.
    template <typename... Values>
    std::int64_t integer(const QString& sql, const Values&... values) {
        Statement statement = query(sql, values...);
        return statement.step() ? statement.integer(0) : 0;
    }

    /// Statements fail with Error::Code::Cancelled once this token asks for a stop.
    void stopOn(std::stop_token stop) { m_stop = std::move(stop); }
    /// Ends the open transaction, if there is one, without its changes.
    void rollBack() noexcept;
    void check(int result) const;
    Error damaged(const QString& detail) const;
    sqlite3* handle() const { return m_handle; }

private:
    QString m_path;
    std::stop_token m_stop;
    sqlite3* m_handle = nullptr;
};

/// A name inside SQL.
QString sqlName(QString name);

} // namespace tributary
