#include "app/window/workbench.h"

#include "app/window/start_page.h"
#include "app/window/tab_area.h"
#include "model/base/tr.h"
#include "views/common/messages.h"
#include "views/navigator/navigator.h"
#include "views/panels/notice_bar.h"
#include "views/panels/panel_area.h"

#include <QApplication>
#include <QBoxLayout>
#include <QSettings>
#include <QStackedWidget>

namespace tributary {
namespace {

QWidget* makeFirstSteps(const QList<QAction*>& actions) {
    auto* cards = new QVBoxLayout;
    cards->addStretch(2);
    cards->addWidget(plainLabel(Tr::tr("Open an object in the navigator, or start here"), TextStyle::Heading));
    for (QAction* action : actions) {
        cards->addWidget(actionCard(action));
    }
    cards->addStretch(3);
    auto* page = new QWidget;
    auto* layout = new QHBoxLayout(page);
    layout->addStretch();
    layout->addLayout(cards);
    layout->addStretch();
    return page;
}

} // namespace

Workbench::Workbench(Document& document, const QList<QAction*>& firstSteps)
    : m_document(document),
      m_navigator(new Navigator(document)),
      m_tabs(new TabArea(document)),
      m_middle(new QStackedWidget),
      m_panels(new PanelArea(document)) {
    m_middle->addWidget(makeFirstSteps(firstSteps));
    m_middle->addWidget(m_tabs);
    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(m_middle);
    rows->addWidget(m_panels);
    rows->setStretchFactor(0, 1);
    rows->setChildrenCollapsible(false);
    const auto shareHeight = [this, rows] {
        const int height = m_panels->isFolded() ? m_panels->maximumHeight() : rows->height() / 5;
        rows->setSizes({rows->height() - height, height});
    };
    connect(m_panels, &PanelArea::foldedChanged, rows, shareHeight);
    shareHeight();

    auto* right = new QWidget;
    auto* layout = new QVBoxLayout(right);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(rows, 1);
    auto* notices = new NoticeBar(right);
    addWidget(m_navigator);
    addWidget(right);
    setStretchFactor(1, 1);
    setChildrenCollapsible(false);
    setSizes({270, 1000});
    restoreState(QSettings().value("columns").toByteArray());

    connect(&document, &Document::noticed, notices, &NoticeBar::add);
    connect(&document, &Document::stored, notices, [&document, notices] {
        if (!document.isModified()) {
            notices->clear(); // What was said about unsaved edits no longer holds.
        }
    });
    connect(m_tabs, &QTabWidget::currentChanged, this, &Workbench::followTab);
    connect(m_navigator, &Navigator::currentChanged, this, &Workbench::currentChanged);
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* before, const QWidget* now) {
        if (m_tabs->isAncestorOf(now) && !m_tabs->isAncestorOf(before)) {
            followTab();
        }
    });
}

Workbench::~Workbench() {
    // The children go after this destructor, and their last signals must not reach it.
    for (const QObject* sender : std::initializer_list<QObject*>{qApp, m_tabs, m_navigator}) {
        disconnect(sender, nullptr, this, nullptr);
    }
    QSettings().setValue("columns", saveState());
}

void Workbench::followTab() {
    const Tab* tab = m_tabs->currentTab();
    m_middle->setCurrentIndex(tab == nullptr ? 0 : 1);
    if (tab != nullptr) {
        m_navigator->select(tab->objectId());
    }
    Q_EMIT currentChanged();
}

ObjectId Workbench::currentObject() const {
    // A search may hide the tab's object from the navigator.
    const Tab* tab = m_tabs->currentTab();
    const bool inTab = tab != nullptr && tab->objectId() != ObjectId{} && m_tabs->isAncestorOf(window()->focusWidget());
    return inTab ? ownerOf(tab->objectId()) : m_navigator->current();
}

} // namespace tributary
