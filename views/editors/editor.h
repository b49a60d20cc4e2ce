// The base of all object editors: a header with name, InfoArea, descriptions and actions, over the editor's own body.
#pragma once

#include "views/document/tab.h"
#include "views/editors/controls.h"

class QLabel;

namespace tributary {

class Editor : public Tab {
public:
    Editor(Document& document, ObjectId id);

    /// Puts the cursor into the name.
    void startRenaming();

protected:
    /// Add the editor's widgets here.
    QVBoxLayout& body() { return *m_body; }
    /// Adds a button to the header's right end.
    void addHeaderAction(QAction* action);
    /// Adds a button that opens another view of this object.
    void addHeaderView(View view);
    /// Shows the working version. It is called after every change of the document or its problems, and only while the
    /// object exists. A subclass calls it once at the end of its constructor.
    virtual void refresh() {}

    /// Changes the definition, which must be of this type, as one undo step.
    template <typename Type>
    void editAs(const QString& text, const std::function<void(Type&)>& modify, const QString& mergeKey = {}) {
        document().edit(objectId(), text, [&](Object& object) { modify(std::get<Type>(object.definition)); }, mergeKey);
    }

private:
    QLayout* makeTitleRow();
    QLayout* makeFormRow();
    void refreshHeader();
    void rename();
    QString stateText() const;

    QLabel* m_title;
    QLabel* m_state;
    QLabel* m_objection;
    QHBoxLayout* m_actions;
    QLineEdit* m_name;
    ObjectBox* m_infoArea;
    DescriptionEdits* m_descriptions = nullptr;
    QVBoxLayout* m_body;
};

/// The InfoArea that holds the object; for an InfoArea, its parent.
Name folderOf(const Object& object);
void setFolder(Object& object, const Name& infoArea);

} // namespace tributary
