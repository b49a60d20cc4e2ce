// Fields for a file that has none yet, from its headings and all of its values.
#pragma once

#include "model/base/job.h"
#include "model/catalog/data_source.h"

namespace tributary {

struct FieldProposal {
    std::vector<Field> fields{};
    std::int64_t rows = 0;
    bool hasRecordMode = false; ///< The file has that column; it is no field.
    QStringList notes{};        ///< What the user should look at.
};

/// Reads the whole file. Headings become descriptions in `language`. Throws Error::Code::BadFile, also where
/// the header looks like a record and the settings do not say which it is.
FieldProposal proposeFields(const QString& path, const FileSettings& settings, const Language& language,
                            const Job& job);

struct ColumnProfile;
/// The field for one column of any table, with a name that is not taken.
Field proposeField(const QString& heading, std::size_t column, const ColumnProfile& values, DecimalMark mark,
                   std::span<const Field> taken);
/// Makes amounts and quantities of the numbers that a currency or unit field seems to belong to.
void attachUnits(std::span<Field> fields);

/// Adds the proposed fields to `fields`. One that already reads the column takes the proposed type, and keeps its
/// identity, name and descriptions.
void adoptProposal(std::vector<Field>& fields, std::vector<Field> proposed, const FileSettings& settings = {});

} // namespace tributary
