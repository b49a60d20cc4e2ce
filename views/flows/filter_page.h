// The filter of a DTP: a row for each condition.
#pragma once

#include "views/editors/controls.h"

namespace tributary {

class EmptyState;
class FilterModel;
class StatusLine;

class FilterPage : public QWidget {
public:
    FilterPage(Document& document, ObjectId dtp);

    void present(const Filter& filter, std::span<const Field> fields);
    /// Selects the field's first condition; false if it has none.
    bool reveal(const Name& field);

private:
    void store(const QString& text, const Filter& filter);
    void add();
    void remove();
    void paste();

    Document& m_document;
    ObjectId m_id;
    FilterModel* m_model;
    QTableView* m_table;
    EmptyState* m_empty;
    StatusLine* m_refusal;
    QAction* m_add = nullptr;
    std::vector<QAction*> m_needRows;
    Name m_firstField;
};

} // namespace tributary
