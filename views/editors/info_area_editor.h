// The editor of an InfoArea, with a list of what it holds.
#pragma once

#include "views/editors/editor.h"

class QTreeWidget;

namespace tributary {

class EmptyState;

class InfoAreaEditor : public Editor {
public:
    InfoAreaEditor(Document& document, ObjectId id);

private:
    void refresh() final;

    QTreeWidget* m_contents;
    EmptyState* m_empty;
};

} // namespace tributary
