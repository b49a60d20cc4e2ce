// One of an ADSO's tables as a grid that sorts, filters and copies, and edits where the ADSO allows it.
#pragma once

#include "views/data/row_model.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QScrollBar;
class QToolBar;

namespace tributary {

class FilterHeader;
class GridView;
class RowEditing;

class TablePage : public QWidget {
public:
    /// What an empty table says, and the step that would fill it.
    struct Advice {
        QString text{};
        QAction* action = nullptr;
    };

    TablePage(Document& document, ObjectId adso, Table table, int windowRows = RowModel::usualWindowRows);

    /// The rows or the definition have changed. A hidden page reads them when it is next shown.
    void refresh(std::int64_t rowCount);
    void setAdvice(Advice advice);
    /// Shows only this request's rows.
    void showRequest(Tsn request);
    /// Shows all requests again if the one that is shown is not among these.
    void followRequests(const std::vector<Request>& requests);
    void reveal(const Name& field);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeFooter();
    void connectTexts();
    void connectScrolling();
    void addEditActions();

    TableChoice choice() const;
    bool isNarrowed() const;
    void reopen();
    void choose();
    void showAll();
    void adoptColumns();
    void showState();
    void showEmptyState();
    void scrollTo(std::int64_t tableRow);
    void followGrid();
    void copy();

    Document& m_document;
    TableChoice m_choice;
    std::int64_t m_rowCount = 0;
    Advice m_advice;
    bool m_outdated = false;
    bool m_columnsFit = false;
    bool m_scrolling = false;
    std::vector<Name> m_columns;
    RowModel* m_model;
    GridView* m_grid;
    FilterHeader* m_header;
    QScrollBar* m_scrollBar; ///< Spans the table; the grid's own spans only the model's window.
    RowEditing* m_editing;
    QLabel* m_count;
    QToolBar* m_tools;
    QComboBox* m_texts;
    QPushButton* m_nextStep = nullptr;
    QAction* m_step = nullptr; ///< What that button does.
    QAction* m_showAll = nullptr;
    QAction* m_addRow = nullptr;
    QAction* m_deleteRows = nullptr;
};

} // namespace tributary
