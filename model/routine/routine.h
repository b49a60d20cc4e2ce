// What a routine's code reads and sets, found without data. A routine is a series of `name = SELECT ...;` steps.
#pragma once

#include "model/values/field_type.h"

#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace tributary {

enum class RoutineKind : std::uint8_t { Start, End, Expert, Field };

struct SqlColumn {
    QString name;
    FieldType type{};
};
using SqlColumns = std::vector<SqlColumn>;

/// ITEMS, changelog.ITEMS or texts.MATERIAL.
struct SqlTableName {
    QString schema{}; ///< In lower case; empty for a bare name.
    QString name{};   ///< In upper case.

    QString text() const { return schema.isEmpty() ? name : schema + '.' + name; }
    bool operator==(const SqlTableName&) const = default;
};

/// A provider's columns; unset if there is no such provider.
using ProviderResolver = std::function<std::optional<SqlColumns>(const SqlTableName&)>;

struct RoutineSignature {
    RoutineKind kind = RoutineKind::End;
    SqlColumns in{};  ///< Without RECORD and RECORDMODE, which follow them in :inTab.
    SqlColumns out{}; ///< For a field routine, the target field alone.
};

struct RoutineError {
    qsizetype position = 0; ///< In the code.
    qsizetype length = 0;
    int line = 1;
    QString message{};

    /// The message after its line number.
    QString text() const;
};

struct RoutineAnalysis {
    struct Provider {
        SqlTableName table;
        QStringList columns{}; ///< Those that are read.
    };
    struct Output {
        std::size_t field = 0;               ///< In the signature's `out`.
        bool passesThrough = false;          ///< It is the column of that name in :inTab, unchanged.
        std::optional<std::size_t> copies{}; ///< The field of the signature's `in` that it is, under whatever name.
    };

    std::optional<RoutineError> error{}; ///< The first. With an error, the rest tells of the steps before it.
    std::vector<Provider> providers{};
    std::vector<std::size_t> inputs{}; ///< The fields of the signature's `in` that are read, ascending.
    std::vector<Output> outputs{};     ///< outTab's columns, without RECORD and RECORDMODE.
    bool carriesRecord = false;        ///< outTab has the column RECORD.
    bool setsRecordMode = false;       ///< outTab has a RECORDMODE other than that of :inTab.
    bool hasErrorTab = false;
    /// A row may depend on several records of the package: GROUP BY, DISTINCT, a window, LIMIT, a self-join.
    bool mayMerge = false;
    bool isVolatile = false; ///< It reads the clock or random().

    /// Whether outTab has the out field, with anything but the value that came in.
    bool sets(std::size_t field) const;
};

RoutineAnalysis analyseRoutine(const QString& code, const RoutineSignature& signature,
                               const ProviderResolver& resolver);

/// Code to start from, which passes the check and changes nothing.
QString routineTemplate(const RoutineSignature& signature);

} // namespace tributary
