// The editor of an InfoArea, with a list of what it holds.
#pragma once

#include "views/editors/editor.h"

namespace tributary {

class ObjectList;

class InfoAreaEditor : public Editor {
public:
    InfoAreaEditor(Document& document, ObjectId id);

private:
    void refresh() final;

    ObjectList* m_contents;
};

} // namespace tributary
