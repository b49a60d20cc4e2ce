// The grid in which the fields of an object, or the attributes of an InfoObject, are edited, with its buttons.
#pragma once

#include "views/document/document.h"
#include "views/editors/field_model.h"

class QBoxLayout;
class QLabel;
class QTableView;

namespace tributary {

class EmptyState;

class FieldGrid : public QWidget {
    Q_OBJECT

public:
    /// Edits an object of the document through its undo stack, and keeps itself current.
    FieldGrid(Document& document, ObjectId id, QWidget* parent = nullptr);
    /// For an object that is in no document yet: call setObject() at first, and again on edited().
    explicit FieldGrid(QWidget* parent = nullptr);

    void setObject(const Object& object, const std::vector<Language>& languages, std::vector<Problem> problems = {});
    void reveal(const Name& field);
    QTableView& table() const { return *m_table; }
    FieldModel& model() const { return *m_model; }

Q_SIGNALS:
    /// What the object should become; `text` names the undo step.
    void edited(const QString& text, const tributary::Object& object);

private:
    QLayout* makeButtons();
    void addInfoObjectActions(Document& document, ObjectId id);
    void sizeColumns();
    void refreshActions();
    std::vector<std::size_t> selectedRows() const;
    void selectRows(const std::vector<std::size_t>& rows, int column);
    void say(const QString& text);

    void addField();
    void removeFields();
    void moveFields(int step);
    void copy();
    void paste();

    FieldModel* m_model;
    QTableView* m_table;
    EmptyState* m_empty;
    QLabel* m_message;
    QBoxLayout* m_buttons = nullptr;
    std::vector<Language> m_languages;
    std::vector<QAction*> m_needSelection;
    QAction* m_makeInfoObject = nullptr;
    QAction* m_openInfoObject = nullptr;
};

} // namespace tributary
