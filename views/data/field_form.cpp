#include "views/data/field_form.h"

#include "views/common/messages.h"
#include "views/editors/controls.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace tributary {

FieldForm::FieldForm(const Document& document, std::vector<Field> fields, const QString& title,
                     const QString& introduction, QWidget* parent)
    : FormDialog(title, introduction, parent), m_fields(std::move(fields)) {
    auto* page = new QWidget;
    auto* lines = new QFormLayout(page);
    lines->setContentsMargins({});
    for (const Field& field : m_fields) {
        auto* line = new QLineEdit;
        const QString description = descriptionBesideName(document, field);
        line->setObjectName(field.name.text());
        line->setAccessibleName(field.name.text());
        line->setPlaceholderText(description.isEmpty() ? field.type.text() : description + " · " + field.type.text());
        lines->addRow(plainLabel(field.name.text()), line);
        m_lines.push_back(line);
    }
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    form().addRow(scroller);
    if (!m_lines.empty()) {
        m_lines.front()->setFocus();
    }
}

std::vector<std::pair<Field, QString>> FieldForm::entries() const {
    std::vector<std::pair<Field, QString>> entries;
    entries.reserve(m_fields.size());
    for (std::size_t index = 0; index < m_fields.size(); ++index) {
        entries.emplace_back(m_fields[index], m_lines[index]->text());
    }
    return entries;
}

} // namespace tributary
