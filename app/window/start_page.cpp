#include "app/window/start_page.h"

#include "app/window/recent_projects.h"
#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/common/icons.h"
#include "views/common/messages.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QPainter>
#include <QPushButton>

namespace tributary {
namespace {

class Card : public QPushButton {
public:
    Card(const QIcon& icon, const QString& title, const QString& detail, Qt::TextElideMode elide)
        : QPushButton(icon, withoutMnemonic(title)), m_title(title), m_detail(detail), m_elide(elide) {
        setAttribute(Qt::WA_Hover);
        setAutoDefault(true); // So that Enter presses it.
        setCursor(Qt::PointingHandCursor);
        setAccessibleDescription(detail);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance('n') * 54, fontMetrics().height() * 2 + 22};
    }
    QSize minimumSizeHint() const override { return {sizeHint().width() / 2, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor accent = palette().color(QPalette::Highlight);
        painter.setPen(hasFocus() ? accent : colorOf(Tone::Line));
        painter.setBrush(washOf(accent, underMouse() ? 0.1F : 0.0F));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        icon().paint(&painter, QRect(14, 0, 24, height()));
        const QRect text = rect().adjusted(52, 10, -10, -10);
        painter.setPen(colorOf(Tone::Muted));
        painter.drawText(text, Qt::AlignBottom, fontMetrics().elidedText(m_detail, m_elide, text.width()));
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        painter.setFont(bold);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(text, Qt::AlignTop, painter.fontMetrics().elidedText(m_title, Qt::ElideRight, text.width()));
    }

private:
    QString m_title;
    QString m_detail;
    Qt::TextElideMode m_elide;
};

QLayout* makeBanner() {
    auto* logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(56));
    QLabel* name = plainLabel("Tributary", TextStyle::Title);
    QFont large = name->font();
    large.setPointSizeF(large.pointSizeF() * 1.5);
    name->setFont(large);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(name);
    words->addWidget(plainLabel(Tr::tr("Model a warehouse, load its data, and see where every field comes from."),
                                TextStyle::Muted));
    auto* banner = new QHBoxLayout;
    banner->setSpacing(14);
    banner->addWidget(logo);
    banner->addLayout(words, 1);
    return banner;
}

} // namespace

QWidget* actionCard(QAction* action) {
    auto* card = new Card(action->icon(), action->text().remove('&'), action->statusTip(), Qt::ElideRight);
    card->setObjectName(action->objectName());
    QObject::connect(card, &QPushButton::clicked, action, &QAction::trigger);
    return card;
}

StartPage::StartPage(const QList<QAction*>& actions) : m_recent(new QVBoxLayout) {
    auto* start = new QVBoxLayout;
    start->setSpacing(8);
    m_recent->setSpacing(8);
    for (QAction* action : actions) {
        start->addWidget(actionCard(action));
    }
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(28);
    layout->setVerticalSpacing(8);
    layout->addLayout(makeBanner(), 1, 1, 1, 2);
    layout->setRowMinimumHeight(2, 24);
    layout->addWidget(plainLabel(Tr::tr("Start"), TextStyle::Heading), 3, 1);
    layout->addWidget(plainLabel(Tr::tr("Recent projects"), TextStyle::Heading), 3, 2);
    layout->addLayout(start, 4, 1, Qt::AlignTop);
    layout->addLayout(m_recent, 4, 2, Qt::AlignTop);
    layout->setColumnMinimumWidth(2, fontMetrics().horizontalAdvance('n') * 44);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(3, 1);
    layout->setRowStretch(0, 2);
    layout->setRowStretch(5, 3);
    showRecentProjects();
}

void StartPage::showRecentProjects() {
    constexpr qsizetype mostShown = 5;
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const QString& path : recentProjects().mid(0, mostShown)) {
        const QFileInfo file(path);
        auto* card = new Card(iconOf(ObjectType::Adso), file.completeBaseName(), file.path(), Qt::ElideMiddle);
        card->setObjectName("recentProject");
        card->setToolTip(plainToolTip(path));
        connect(card, &QPushButton::clicked, this, [this, path] { Q_EMIT projectChosen(path); });
        m_recent->addWidget(card);
    }
    if (m_recent->isEmpty()) {
        m_recent->addWidget(plainLabel(Tr::tr("Projects that you open will be listed here."), TextStyle::Muted));
    }
}

} // namespace tributary
