// The live preview under a field grid. It reads the file anew when the fields, the settings or the file itself change.
#pragma once

#include "views/document/jobs.h"
#include "views/sources/preview_model.h"

#include <QFileSystemWatcher>

class QPushButton;
class QTableView;

namespace tributary {

class EmptyState;
class FieldGrid;
class FileBar;
class StatusLine;

class PreviewPane : public QWidget {
public:
    /// It shows the bar's file, tells the bar what that file has settled, and follows the grid's current field.
    PreviewPane(Jobs& jobs, FileBar& bar, FieldGrid& grid);

    /// Does nothing if neither these nor the bar's file and settings have changed.
    void setFields(const std::vector<Field>& fields);
    /// Of the column that the field reads; empty if there is none.
    QString headingFor(const Name& field) const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void read();
    void showPreview(FilePreview preview);
    void showNothing(const QString& headline, const QString& advice);
    void summarise(const FilePreview& preview);

    Jobs& m_jobs;
    FileBar& m_bar;
    std::optional<DataSource> m_source; ///< With an absolute path.
    PreviewModel* m_model;
    QTableView* m_table;
    EmptyState* m_empty;
    QPushButton* m_choose;
    StatusLine* m_status;
    QFileSystemWatcher m_watcher;
    LatestTask m_reading;
};

/// The grid over the preview, with a handle between them.
QWidget* gridOverPreview(FieldGrid* grid, PreviewPane* preview);

} // namespace tributary
