// The SQL console: read-only queries over the deployed providers.
#pragma once

#include "views/document/tab.h"

class QLabel;
class QTreeWidget;

namespace tributary {

class CodeEdit;
class GridView;
class SqlResultModel;
struct SqlResult;

class SqlTab : public Tab {
    Q_OBJECT

public:
    explicit SqlTab(Document& document, QWidget* parent = nullptr);

    QString title() const override;
    QIcon icon() const override;

private:
    QWidget* makeTools();
    QWidget* makeEditor();
    void listTables();
    void run();
    void showResult(SqlResult result);
    void showMessage(const QString& headline, const QString& advice);

    CodeEdit* m_editor;
    QTreeWidget* m_tables;
    SqlResultModel* m_result;
    GridView* m_grid;
    QLabel* m_outcome;
    QAction* m_cancel = nullptr;
    LatestTask m_query;
};

} // namespace tributary
