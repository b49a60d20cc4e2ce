#include "model/files/file_preview.h"

#include "model/files/table_reader.h"
#include "model/files/value_reader.h"
#include "model/values/batch.h"
#include "model/values/faults.h"

namespace tributary {
namespace {

PreviewRow previewRow(const TableReader& rows, ValueReader& values) {
    constexpr std::size_t shownBytes = 1000;
    PreviewRow row{.line = rows.line()};
    for (const std::string_view text : rows.cells()) {
        row.cells.push_back({.text = QString::fromUtf8(QByteArrayView(withoutGuard(text).substr(0, shownBytes)))});
    }
    std::string discarded;
    for (std::size_t field = 0; field < values.fields().size(); ++field) {
        const auto column = values.columns().columnOfField[field];
        if (!column) {
            continue;
        }
        const Parsed result = values.append(discarded, field, rows.cell(*column), rows.line());
        if (PreviewCell& cell = row.cells[*column]; result > cell.result) {
            cell.result = result;
            cell.remark = values.explain(result, field, rows.cell(*column));
        }
    }
    if (const auto column = values.columns().recordMode; column && !recordModeOf(rows.cells()[*column])) {
        row.cells[*column].result = Parsed::TooLong;
        row.cells[*column].remark = describeBadRecordMode(rows.cells()[*column]);
    }
    return row;
}

} // namespace

FilePreview previewFile(const QString& path, const std::vector<Field>& fields, const FileSettings& settings,
                        const Job& job) {
    FilePreview preview{.layout = findTable(path, settings, fields)};
    ValueReader values(preview.layout, fields, settings, job);
    preview.columns = values.columns();
    try {
        TableReader rows(preview.layout);
        while (preview.rows.size() < FilePreview::maxRows && rows.next()) {
            job.checkStop();
            preview.rows.push_back(previewRow(rows, values));
        }
        preview.complete = !rows.next();
    } catch (const Error& error) {
        if (error.code() != Error::Code::BadFile) {
            throw;
        }
        preview.fault = error;
    }
    const bool sheet = preview.layout.style == TableStyle::Sheet;
    preview.found = {.separator = sheet ? std::nullopt : std::optional(preview.layout.dialect.separator),
                     .decimal = values.decimal(),
                     .dateOrder = values.dateOrder(),
                     .encoding = preview.layout.encoding,
                     .sheet = preview.layout.sheet,
                     .header = preview.layout.hasHeader};
    return preview;
}

} // namespace tributary
