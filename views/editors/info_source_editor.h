// The editor of an InfoSource: its fields, and the transformations that meet in it.
#pragma once

#include "views/editors/editor.h"

class QMenu;

namespace tributary {

class FieldGrid;

class InfoSourceEditor : public Editor {
public:
    InfoSourceEditor(Document& document, ObjectId id);

    void reveal(const Name& field) override;

private:
    void refresh() final;
    void listTransformations(QMenu& menu);

    FieldGrid* m_fields;
    QLabel* m_flow;
};

} // namespace tributary
