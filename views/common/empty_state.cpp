#include "views/common/empty_state.h"

#include "views/common/messages.h"

#include <QBoxLayout>
#include <QEvent>

namespace tributary {

EmptyState::EmptyState(QIcon icon, const QString& headline, const QString& advice, QWidget* parent)
    : QWidget(parent),
      m_icon(std::move(icon)),
      m_picture(new QLabel),
      m_headline(plainLabel({}, TextStyle::Heading)),
      m_advice(plainLabel({}, TextStyle::Muted)),
      m_buttons(new QHBoxLayout) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_headline->setWordWrap(true);
    m_advice->setMinimumWidth(1); // Its margins follow the width, and must not hold it.
    auto* layout = new QVBoxLayout(this);
    layout->addStretch();
    for (QLabel* label : {m_picture, m_headline, m_advice}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    m_buttons->addStretch();
    m_buttons->addStretch();
    layout->addLayout(m_buttons);
    layout->addStretch();
    m_picture->setHidden(m_icon.isNull());
    drawIcon();
    setText(headline, advice);
}

void EmptyState::setText(const QString& headline, const QString& advice) {
    m_headline->setText(headline);
    m_advice->setText(advice);
}

QPushButton* EmptyState::addButton(const QString& text, std::function<void()> clicked) {
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, std::move(clicked));
    m_buttons->insertWidget(m_buttons->count() - 1, button);
    return button;
}

void EmptyState::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        drawIcon();
    }
    QWidget::changeEvent(event);
}

// Lines as wide as the window are hard to read.
void EmptyState::resizeEvent(QResizeEvent* event) {
    const int side = std::max(0, (width() - (fontMetrics().horizontalAdvance('n') * 90)) / 2);
    m_advice->setContentsMargins(side, 0, side, 0);
    QWidget::resizeEvent(event);
}

void EmptyState::drawIcon() {
    m_picture->setPixmap(m_icon.pixmap(QSize(32, 32), devicePixelRatioF(), QIcon::Disabled));
}

} // namespace tributary
