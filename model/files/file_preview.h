// The first rows of a file as a load would see them, with the values that do not fit their fields.
#pragma once

#include "model/base/error.h"
#include "model/base/job.h"
#include "model/files/headings.h"
#include "model/files/table_layout.h"

namespace tributary {

struct PreviewCell {
    QString text{};
    Parsed result = Parsed::Exact;
    QString remark{}; ///< Why it does not fit, or that it is rounded.
};

struct PreviewRow {
    std::int64_t line = 0;
    std::vector<PreviewCell> cells{}; ///< One for each heading.
};

struct FilePreview {
    static constexpr std::size_t maxRows = 200;

    TableLayout layout{};
    ColumnMap columns{};
    FileSettings found{}; ///< The settings, and what the rows showed of the unset ones.
    std::vector<PreviewRow> rows{};
    bool complete = false;        ///< The file has no more rows.
    std::optional<Error> fault{}; ///< Why the next row cannot be read.
};

/// `fields` may be empty. Throws Error::Code::BadFile where not even the header can be read.
FilePreview previewFile(const QString& path, const std::vector<Field>& fields, const FileSettings& settings,
                        const Job& job);

} // namespace tributary
