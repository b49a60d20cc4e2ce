// The editor of a workbook: its queries in the order of their sheets.
#pragma once

#include "model/query/query_run.h"
#include "views/editors/editor.h"

class QTreeWidget;

namespace tributary {

class EmptyState;

class WorkbookEditor : public Editor {
public:
    WorkbookEditor(Document& document, ObjectId id);

    /// Offers to deploy the drafts, asks for the variables if there are any, and then for the file unless it is given.
    void write(const QString& path = {});

private:
    void refresh() override;
    const std::vector<Reference>& queries() const { return std::get<AnalysisWorkbook>(object()->definition).queries; }
    QLayout* makeButtons();
    int currentRow() const;
    void change(const QString& text, int newRow, const std::function<void(std::vector<Reference>&)>& modify);
    void shift(int direction);
    void askForVariables(const QString& path);
    void writeTo(const QString& path);

    ObjectBox* m_add;
    QTreeWidget* m_list;
    EmptyState* m_empty;
    std::vector<QAction*> m_needQueries;
    VariableValues m_variables; ///< As they were last entered.
};

} // namespace tributary
