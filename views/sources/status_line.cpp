#include "views/sources/status_line.h"

#include "model/base/tr.h"
#include "views/common/messages.h"

#include <QBoxLayout>

namespace tributary {

QString shortTextOf(const Error& error) {
    const QString line = QString::number(error.place().line);
    if (error.place().line == 0) {
        return error.message();
    }
    return error.place().field.isEmpty()
               ? Tr::tr("Line %1: %2").arg(line, error.message())
               : Tr::tr("Line %1, field %2: %3").arg(line, error.place().field, error.message());
}

StatusLine::StatusLine(const char* name) : m_icon(new QLabel), m_text(plainLabel()) {
    m_text->setObjectName(name);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(1); // A long path must not widen the window.
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_icon);
    row->addWidget(m_text, 1);
    hide();
}

void StatusLine::say(Icon icon, const QString& text) {
    m_icon->setPixmap(iconOf(icon).pixmap(QSize(16, 16), devicePixelRatioF()));
    m_text->setText(text);
    setHidden(text.isEmpty());
}

} // namespace tributary
