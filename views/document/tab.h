// What the window shows in a tab: an editor, an object's data, the lineage, the SQL console.
// The window destroys its tabs before the document, and closes a tab when its object is deleted.
#pragma once

#include "views/document/document.h"

#include <QIcon>

namespace tributary {

class Tab : public QWidget {
    Q_OBJECT

public:
    /// Leave the id out for a tab that belongs to no object.
    explicit Tab(Document& document, ObjectId id = {}, QWidget* parent = nullptr);

    Document& document() const { return m_document; }
    ObjectId objectId() const { return m_id; }
    /// The working version; null once it is deleted, or if the tab has none.
    const Object* object() const { return m_document.working().find(m_id); }

    /// Plain text. By default the object's name and icon.
    virtual QString title() const;
    virtual QIcon icon() const;
    /// Shows and selects a field, or the rule that fills it.
    virtual void reveal(const Name& field);

Q_SIGNALS:
    /// Only needed where the title changes for a reason other than a change of the document.
    void titleChanged();

private:
    Document& m_document;
    ObjectId m_id;
};

} // namespace tributary
