#include "views/panels/notice_bar.h"

#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/common/icons.h"
#include "views/common/messages.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <QToolButton>

namespace tributary {

NoticeBar::NoticeBar(QWidget* parent) : QWidget(parent), m_text(plainLabel()) {
    m_text->setObjectName("notice");
    m_text->setWordWrap(true);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(iconOf(Icon::Cancel));
    dismiss->setText(Tr::tr("Dismiss"));
    dismiss->setToolTip(dismiss->text());
    dismiss->setAutoRaise(true);
    connect(dismiss, &QToolButton::clicked, this, &NoticeBar::clear);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 4, 4, 4);
    layout->addWidget(m_text, 1);
    layout->addWidget(dismiss, 0, Qt::AlignTop);
    parent->installEventFilter(this);
    hide();
}

void NoticeBar::add(const QString& text) {
    constexpr qsizetype mostLines = 5;
    const QStringList lines = (text + '\n' + m_text->text()).split('\n', Qt::SkipEmptyParts);
    m_text->setText(lines.mid(0, mostLines).join('\n'));
    m_text->setToolTip(lines.size() > mostLines ? plainToolTip(lines.join('\n')) : QString());
    place();
    show();
    raise();
}

void NoticeBar::place() {
    constexpr int margin = 4;
    const QRect room = parentWidget()->rect().adjusted(0, 0, -margin, -margin);
    const int oneLine = m_text->fontMetrics().size(0, m_text->text()).width() + 64;
    const int width = std::min(oneLine, room.width() * 3 / 4);
    QRect area(0, 0, width, heightForWidth(width));
    area.moveBottomRight(room.bottomRight());
    setGeometry(area);
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

void NoticeBar::clear() {
    m_text->clear();
    hide();
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), washOf(colorOf(Tone::Info)));
    painter.setPen(colorOf(Tone::Line));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.fillRect(0, 0, 3, height(), colorOf(Tone::Info));
}

} // namespace tributary
