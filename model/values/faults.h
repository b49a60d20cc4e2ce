// Records that cannot go on. A stage lists them instead of throwing, so that a DTP can set them aside.
#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tributary {

struct Fault {
    enum class Kind : std::uint8_t {
        Error, ///< The record is bad.
        Skip,  ///< The record is left out on purpose.
        Abort, ///< The request fails, whatever the DTP does with bad records.
    };

    std::size_t row = 0; ///< In the batch that the stage was given, or that a reader filled.
    Kind kind = Kind::Error;
    QString message{};
    QString field{};
    /// From a reader: the text that is no value of the field. The batch holds the initial value instead.
    std::optional<std::string> text{};
};

/// In any order; a row may have several.
using Faults = std::vector<Fault>;

/// Why the text is refused as a record mode.
QString describeBadRecordMode(std::string_view text);

} // namespace tributary
