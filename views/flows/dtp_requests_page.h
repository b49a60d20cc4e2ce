// The latest requests of a DTP, and for a file pattern the files that its next run would load.
#pragma once

#include "model/store/request.h"
#include "views/document/document.h"

class QLabel;
class QStringListModel;
class QTreeWidget;

namespace tributary {

class EmptyState;

class DtpRequestsPage : public QWidget {
public:
    /// `read` hears of the target's requests whenever they have been read.
    DtpRequestsPage(Document& document, ObjectId dtp, std::function<void(const std::vector<Request>&)> read);

    /// Follows the document.
    void present(const Ends& ends);
    /// Reads the requests and looks for files anew.
    void refresh();

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeFilesPane();
    void readRuns();
    void showRuns(const std::vector<Request>& requests);
    void findFiles();
    void showFiles(const QStringList& paths, const QString& heading);

    Document& m_document;
    ObjectId m_id;
    std::function<void(const std::vector<Request>&)> m_read;
    QTreeWidget* m_runs;
    EmptyState* m_noRuns;
    QLabel* m_filesHeading;
    QStringListModel* m_files;
    QWidget* m_filesPane = nullptr;
    ObjectId m_target{};
    bool m_hasPattern = false;
    LatestTask m_reading;
    LatestTask m_finding;
};

} // namespace tributary
