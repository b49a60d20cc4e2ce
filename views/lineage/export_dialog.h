// Asks where and how to export the lineage files, and exports the deployed model in a job.
#pragma once

#include "model/lineage/export.h"
#include "views/common/form_dialog.h"
#include "views/document/jobs.h"

class QComboBox;
class QLineEdit;

namespace tributary {

class Document;

class ExportDialog : public FormDialog {
public:
    ExportDialog(Document& document, QWidget* parent);

private:
    void chooseFolder();
    void chooseConfiguration();
    void readConfiguration();
    void showLanguages(const std::vector<Language>& languages);
    /// Absolute; empty for an empty line.
    QString pathIn(const QLineEdit* line) const;
    void submit();
    void start(const QString& folder, const ExportOptions& options);

    Document& m_document;
    QLineEdit* m_folder;
    QComboBox* m_format;
    QLineEdit* m_languages;
    QLineEdit* m_configuration;
    LatestTask m_export;
};

} // namespace tributary
