// The lineage files, and the configuration file that names their languages.
#pragma once

#include "model/base/job.h"
#include "model/catalog/catalog.h"

namespace tributary {

/// The keywords are also the files' extensions.
enum class ExportFormat : std::uint8_t { Xml, Csv };
constexpr auto keywordsOf(ExportFormat /*tag*/) {
    return std::array{"xml", "csv"};
}

struct ExportOptions {
    ExportFormat format = ExportFormat::Xml;
    std::vector<Language> languages{}; ///< Empty: the project's.
};

/// The paths that exportLineage() writes.
QStringList lineagePaths(const QString& folder, ExportFormat format);

/// Writes Relations and Details into the folder, which is created if missing, and returns their paths.
/// No file is replaced until all are written. Throws Error::Code::Storage.
QStringList exportLineage(const Catalog& catalog, const QString& folder, const ExportOptions& options, const Job& job);

/// Codes separated by commas or blanks, each taken once. Throws Error::Code::BadValue.
std::vector<Language> languagesFrom(const QString& text);

/// The `languages` of an INI file's `[export]` section; never empty. Throws Error::Code::BadFile or BadValue.
std::vector<Language> readExportLanguages(const QString& iniFile);
/// Creates the file, or keeps its other settings. Throws Error::Code::Storage.
void writeExportLanguages(const QString& iniFile, const std::vector<Language>& languages);

} // namespace tributary
