// The one exception type: a code, a translated message and the place that caused it.
#pragma once

#include <QString>

#include <cstdint>
#include <exception>

namespace tributary {

struct Place {
    QString object{};
    QString field{};
    QString file{};
    std::int64_t line = 0;

    /// "orders.csv:12, ORDERS, field AMOUNT", with the unknown parts left out.
    QString text() const;
    bool operator==(const Place&) const = default;
};

class Error : public std::exception {
public:
    enum class Code : std::uint8_t {
        Cancelled,
        BadFile,
        BadValue,
        InvalidModel,
        NotFound,
        NotAProject,
        Busy,              ///< Another job or process is writing the project.
        Storage,           ///< The disk or the project file failed.
        Refused,           ///< The object's type or state does not allow the operation.
        HeldByTarget,      ///< A target holds the delta; a rollback with dependants would go through.
        NeedsConfirmation, ///< The message says what is at stake; repeat the call, confirmed, to go on.
        Stale,             ///< The data changed under a reader; read it anew.
    };

    Error(Code code, QString message, Place place = {});

    Code code() const { return m_code; }
    const QString& message() const { return m_message; }
    const Place& place() const { return m_place; }
    /// The place and the message, as users read it.
    QString text() const;
    const char* what() const noexcept override { return m_what.constData(); }

    /// The same error, with the unknown parts of its place taken from `outer`.
    Error within(const Place& outer) const;

private:
    Code m_code;
    QString m_message;
    Place m_place;
    QByteArray m_what;
};

} // namespace tributary
