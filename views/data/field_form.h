// A dialog with a line for each field: for the values of a new row, or the conditions of a deletion.
#pragma once

#include "views/common/form_dialog.h"
#include "views/document/document.h"

class QLineEdit;

namespace tributary {

class FieldForm : public FormDialog {
public:
    FieldForm(const Document& document, std::vector<Field> fields, const QString& title, const QString& introduction,
              QWidget* parent);

    /// Each field with what was typed for it.
    std::vector<std::pair<Field, QString>> entries() const;

private:
    std::vector<Field> m_fields;
    std::vector<QLineEdit*> m_lines;
};

} // namespace tributary
