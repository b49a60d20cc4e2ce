// The objects that mention one: what an InfoArea holds, or where an InfoObject is used. Activating one opens it.
#pragma once

#include "views/document/document.h"

class QTreeWidget;

namespace tributary {

class EmptyState;

class ObjectList : public QWidget {
public:
    /// The texts are shown while the list is empty.
    ObjectList(Document& document, ObjectId mentioned, const QString& headline, const QString& advice);

    void refresh();
    std::size_t size() const;

private:
    Document& m_document;
    ObjectId m_mentioned;
    QTreeWidget* m_objects;
    EmptyState* m_empty;
};

} // namespace tributary
