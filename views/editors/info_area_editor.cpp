#include "views/editors/info_area_editor.h"

#include "model/base/tr.h"
#include "views/editors/object_list.h"

namespace tributary {

InfoAreaEditor::InfoAreaEditor(Document& document, ObjectId id)
    : Editor(document, id),
      m_contents(new ObjectList(document, id, Tr::tr("This InfoArea is empty"),
                                Tr::tr("Choose it as the InfoArea in an object's editor, or create an object from its "
                                       "menu in the navigator."))) {
    body().addWidget(m_contents);
    refresh();
}

void InfoAreaEditor::refresh() {
    m_contents->refresh();
}

} // namespace tributary
