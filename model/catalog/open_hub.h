// An Open Hub destination: a file or a table outside the project that DTPs write to.
#pragma once

#include "model/catalog/field.h"

namespace tributary {

enum class Destination : std::uint8_t { Csv, Sqlite };
constexpr auto keywordsOf(Destination /*tag*/) {
    return std::array{"csv", "sqlite"};
}

struct OpenHub {
    std::vector<Field> fields{};
    Destination destination = Destination::Csv;
    QString file{};       ///< Absolute, or relative to the project's folder.
    QString table{};      ///< SQLite only. Empty: the destination's name.
    char separator = ','; ///< CSV only.
    bool exact = false;   ///< CSV only: for a program, so text is not guarded against spreadsheets.

    bool operator==(const OpenHub&) const = default;
};

} // namespace tributary
