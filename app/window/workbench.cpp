#include "app/window/workbench.h"

#include "app/window/start_page.h"
#include "app/window/tab_area.h"
#include "model/base/tr.h"
#include "views/common/messages.h"
#include "views/navigator/navigator.h"
#include "views/panels/jobs_panel.h"
#include "views/panels/notice_bar.h"
#include "views/panels/problems_panel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QSettings>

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
      m_panels(new QTabWidget),
      m_rows(new QSplitter(Qt::Vertical)) {
    m_middle->addWidget(makeFirstSteps(firstSteps));
    m_middle->addWidget(m_tabs);
    m_rows->addWidget(m_middle);
    m_rows->addWidget(makePanels());
    m_rows->setStretchFactor(0, 1);
    m_rows->setCollapsible(0, false);
    m_rows->setSizes({500, 125});

    auto* notices = new NoticeBar;
    auto* right = new QWidget;
    auto* layout = new QVBoxLayout(right);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(notices);
    layout->addWidget(m_rows, 1);
    addWidget(m_navigator);
    addWidget(right);
    setStretchFactor(1, 1);
    setChildrenCollapsible(false);
    setSizes({270, 1000});
    restoreState(QSettings().value("columns").toByteArray());
    m_rows->restoreState(QSettings().value("rows").toByteArray());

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
    QSettings().setValue("rows", m_rows->saveState());
}

QWidget* Workbench::makePanels() {
    m_panels->setObjectName("panels");
    m_panels->setDocumentMode(true);
    m_panels->addTab(new ProblemsPanel(m_document), QString());
    m_panels->addTab(new JobsPanel(m_document.jobs()), QString());
    connect(&m_document, &Document::problemsChanged, this, &Workbench::refreshPanelTitles);
    connect(&m_document.jobs(), &Jobs::added, this, &Workbench::refreshPanelTitles);
    connect(&m_document.jobs(), &Jobs::finished, this, &Workbench::refreshPanelTitles);
    refreshPanelTitles();
    return m_panels;
}

void Workbench::refreshPanelTitles() {
    const auto setTitle = [this](Panel panel, const QString& title, qint64 count) {
        const QString text = count == 0 ? title : QString("%1 (%L2)").arg(title).arg(count);
        if (m_panels->tabText(static_cast<int>(panel)) != text) {
            m_panels->setTabText(static_cast<int>(panel), text);
        }
    };
    setTitle(Panel::Problems, Tr::tr("Problems"), std::ssize(m_document.problems()));
    setTitle(Panel::Jobs, Tr::tr("Jobs"), std::ranges::count_if(m_document.jobs().tasks(), [](const Task* task) {
                 return !task->title().isEmpty();
             }));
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
    return inTab ? tab->objectId() : m_navigator->current();
}

void Workbench::togglePanel(Panel panel) {
    const bool showing = m_rows->sizes().back() > 0;
    const int height = showing && m_panels->currentIndex() == static_cast<int>(panel) ? 0 : 125;
    m_panels->setCurrentIndex(static_cast<int>(panel));
    if (!showing || height == 0) {
        m_rows->setSizes({m_rows->height() - height, height});
    }
    if (auto* pages = qobject_cast<QStackedWidget*>(m_panels->currentWidget()); height > 0) {
        pages->currentWidget()->setFocus();
    }
}

} // namespace tributary
