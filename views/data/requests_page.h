// The Manage view: an ADSO's requests, each activation with its loads, and the targets that fetch its delta.
#pragma once

#include "model/project/managing.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QStackedWidget;
class QTreeWidget;

namespace tributary {

class DataActions;

class RequestsPage : public QWidget {
public:
    using RowsWanted = std::function<void(Table, Tsn)>;
    RequestsPage(DataActions& actions, RowsWanted rowsWanted);

    void showStatus(const AdsoStatus& status);

private:
    QWidget* makeDetails();
    QWidget* makeTargets();
    void fillRequests(std::optional<Tsn> selected);
    void fillTargets();
    void showSelection();
    const Request* selection() const;
    /// The table in which the request's rows can be seen.
    std::optional<Table> tableOf(const Request& request) const;

    DataActions& m_actions;
    RowsWanted m_rowsWanted;
    AdsoStatus m_status;
    QStackedWidget* m_pages;
    QTreeWidget* m_requests;
    QTreeWidget* m_targets;
    QLabel* m_heading;
    QPlainTextEdit* m_log;
    QAction* m_showRows = nullptr;
    QAction* m_activateUpTo = nullptr;
    QAction* m_rollBack = nullptr;
    QAction* m_delete = nullptr;
};

} // namespace tributary
