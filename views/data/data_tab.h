// The tab for an ADSO's data: its requests, and the tables that its kind has.
#pragma once

#include "model/project/managing.h"
#include "views/document/tab.h"

class QStackedWidget;
class QTabWidget;

namespace tributary {

class DataActions;
class EmptyState;
class RequestsPage;
class TablePage;

class DataTab : public Tab {
    Q_OBJECT

public:
    DataTab(Document& document, ObjectId adso, QWidget* parent = nullptr);

    /// View::Manage shows the requests; View::Data the tree, else the active table, else the inbound table.
    void showView(View view);

    QString title() const override;
    QIcon icon() const override;
    void reveal(const Name& field) override;

private:
    QWidget* makeTools();
    std::optional<Adso> deployed() const;
    void showRows(Table table, Tsn request);
    void refresh();
    void showStatus(const AdsoStatus& status);
    void showAdvice(const AdsoStatus& status);

    DataActions* m_actions;
    QStackedWidget* m_stack;
    QTabWidget* m_pages;
    EmptyState* m_unavailable;
    QWidget* m_deployButton;
    RequestsPage* m_requests;
    QWidget* m_tree = nullptr; ///< For the segment of hierarchies.
    std::map<Table, TablePage*> m_tables;
    std::optional<std::pair<std::int64_t, Adso>> m_shown; ///< The data version and the definition that the tables show.
    LatestTask m_status;
};

} // namespace tributary
