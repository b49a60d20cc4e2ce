// A DataSource: the fields of a file, and how to read it.
#pragma once

#include "model/catalog/field.h"
#include "model/values/parse.h"

namespace tributary {

/// What is unset is settled from evidence in the file.
struct FileSettings {
    std::optional<char> separator{};
    std::optional<DecimalMark> decimal{};
    std::optional<DateOrder> dateOrder{};
    QString encoding{};           ///< Used where the file has no byte-order mark; empty is UTF-8.
    QString sheet{};              ///< Of a workbook.
    std::optional<bool> header{}; ///< False: the columns are the fields, in their order.

    /// These settings, with the unset ones taken from `defaults`.
    FileSettings over(const FileSettings& defaults) const;
    bool operator==(const FileSettings&) const = default;
};

/// One ASCII character that is no letter, digit, quote or line end; or "tab" or "\t".
std::optional<char> separatorFrom(const QString& text);

struct DataSource {
    Name logicalSystem{};
    std::vector<Field> fields{};
    QString file{}; ///< Absolute, or relative to the project's folder.
    FileSettings settings{};

    /// Whether the file's name has a * or a ?.
    bool hasPattern() const;
    bool operator==(const DataSource&) const = default;
};

} // namespace tributary
