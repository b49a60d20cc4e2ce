#include "views/data/data_tab.h"

#include "model/base/tr.h"
#include "views/common/empty_state.h"
#include "views/common/icons.h"
#include "views/data/data_actions.h"
#include "views/data/hierarchy_page.h"
#include "views/data/requests_page.h"
#include "views/data/table_page.h"
#include "views/document/job_strip.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace tributary {
namespace {

QString tabName(Table table) {
    switch (table) {
    case Table::Inbound: return Tr::tr("Inbound");
    case Table::Active: return Tr::tr("Active");
    case Table::ChangeLog: return Tr::tr("Change Log");
    }
    return {};
}

QString withCount(const QString& name, std::int64_t count) {
    return QString("%1 (%2)").arg(name, countText(count));
}

} // namespace

DataTab::DataTab(Document& document, ObjectId adso, QWidget* parent)
    : Tab(document, adso, parent),
      m_actions(new DataActions(document, adso, this)),
      m_stack(new QStackedWidget),
      m_pages(new QTabWidget),
      m_unavailable(new EmptyState(iconOf(Icon::Data), {}, {})),
      m_deployButton(
          m_unavailable->addButton(Tr::tr("Deploy"), [this] { this->document().deploy({ownerOf(objectId())}); })),
      m_requests(new RequestsPage(*m_actions, std::bind_front(&DataTab::showRows, this))) {
    m_pages->setObjectName("dataPages");
    m_pages->setDocumentMode(true);
    m_pages->setCornerWidget(makeTools());
    m_pages->addTab(m_requests, Tr::tr("Requests"));
    if (segmentOf(adso) == Segment::Hierarchy) {
        m_tree = new HierarchyPage(document, ownerOf(adso), m_actions->loadAction());
        m_pages->addTab(m_tree, Tr::tr("Tree"));
    }
    for (const Table table : allValues<Table>()) {
        m_tables[table] = new TablePage(document, adso, table);
        m_pages->addTab(m_tables[table], tabName(table));
    }
    m_stack->addWidget(m_pages);
    m_stack->addWidget(m_unavailable);
    auto* strip = new JobStrip(document.jobs(), this);
    strip->setContentsMargins(8, 4, 8, 4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_stack, 1);
    layout->addWidget(strip);
    setFocusProxy(m_pages);

    connect(&document, &Document::dataChanged, this, &DataTab::refresh);
    refresh();
}

QWidget* DataTab::makeTools() {
    auto* tools = new QToolBar;
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tools->setIconSize({16, 16});
    tools->layout()->setContentsMargins({});
    const auto addButton = [tools](QAction* action, QToolButton::ToolButtonPopupMode mode) {
        tools->addAction(action);
        auto* button = qobject_cast<QToolButton*>(tools->widgetForAction(action));
        button->setPopupMode(mode);
        button->setFocusPolicy(Qt::TabFocus);
    };
    addButton(m_actions->loadAction(), QToolButton::DelayedPopup);
    addButton(m_actions->activateAction(), QToolButton::MenuButtonPopup);
    addButton(m_actions->cleanUpAction(), QToolButton::InstantPopup);
    return tools;
}

std::optional<Adso> DataTab::deployed() const {
    const Object* found = document().deployed().find(objectId());
    return found == nullptr ? std::nullopt : std::optional(found->shape());
}

void DataTab::showView(View view) {
    const Table table = !deployed() || deployed()->has(Table::Active) ? Table::Active : Table::Inbound;
    m_pages->setCurrentWidget(view == View::Manage || m_actions->isOpenHub() ? m_requests
                              : m_tree != nullptr                            ? m_tree
                                                                             : m_tables.at(table));
}

void DataTab::showRows(Table table, Tsn request) {
    m_tables.at(table)->showRequest(request);
    m_pages->setCurrentWidget(m_tables.at(table));
}

QString DataTab::title() const {
    return Tr::tr("%1 Data").arg(Tab::title());
}

QIcon DataTab::icon() const {
    return iconOf(Icon::Data);
}

void DataTab::reveal(const Name& field) {
    for (const auto& [table, page] : m_tables) {
        page->reveal(field);
    }
}

void DataTab::refresh() {
    m_deployButton->setVisible(!deployed());
    if (!deployed()) {
        m_status.drop();
        m_unavailable->setText(segmentOf(objectId()) ? Tr::tr("This master data is not deployed yet")
                               : m_actions->isOpenHub()
                                   ? Tr::tr("This destination is not deployed yet")
                                   : Tr::tr("%1 is not deployed yet").arg(document().labelOf(objectId())),
                               Tr::tr("It can hold data once it is deployed."));
        m_stack->setCurrentWidget(m_unavailable);
        return;
    }
    for (const auto& [table, page] : m_tables) {
        // Master data is active as soon as it is loaded.
        const bool staysEmpty = table == Table::Inbound && segmentOf(objectId());
        m_pages->setTabVisible(m_pages->indexOf(page), deployed()->has(table) && !staysEmpty);
    }
    m_status = document().jobs().read(
        {}, this, [project = document().project(), id = objectId()](const Job&) { return statusOf(project, id); },
        [this](const AdsoStatus& status) { showStatus(status); },
        [this](const Error& error) {
            m_unavailable->setText(Tr::tr("The data cannot be read"), error.text());
            m_stack->setCurrentWidget(m_unavailable);
        });
}

void DataTab::showStatus(const AdsoStatus& status) {
    if (!deployed()) {
        return;
    }
    m_stack->setCurrentWidget(m_pages);
    m_actions->offerFor(*deployed(), status);
    m_requests->showStatus(status);
    m_pages->setTabText(0, withCount(Tr::tr("Requests"), std::ssize(status.requests)));
    const std::pair version(status.dataVersion, *deployed());
    const bool changed = std::exchange(m_shown, version) != version;
    for (const auto& [table, rows] : status.rows) {
        m_pages->setTabText(m_pages->indexOf(m_tables.at(table)), withCount(tabName(table), rows));
        m_tables.at(table)->followRequests(status.requests);
        if (changed) {
            m_tables.at(table)->refresh(rows);
        }
    }
    showAdvice(status);
}

void DataTab::showAdvice(const AdsoStatus& status) {
    if (m_actions->isOpenHub()) {
        m_tables.at(Table::Inbound)
            ->setAdvice({.text = Tr::tr("Records wait here only until they are delivered. None is waiting.")});
        return;
    }
    const TablePage::Advice load{
        .text = segmentOf(objectId())
                    ? Tr::tr("Run a DTP into this master data, or load a file with these columns.")
                    : Tr::tr("Run a DTP into this ADSO, or load a file whose columns match its fields."),
        .action = m_actions->loadAction()};
    const TablePage::Advice activate{.text = Tr::tr("Loaded requests are waiting in the inbound table."),
                                     .action = m_actions->activateAction()};
    const bool waiting = m_actions->activateAction()->isEnabled();
    const bool activated = status.rows.contains(Table::Active) && status.rows.at(Table::Active) > 0;
    m_tables.at(Table::Inbound)
        ->setAdvice(
            activated ? TablePage::Advice{.text = Tr::tr("Loads wait here until they are activated. None is waiting."),
                                          .action = load.action}
                      : load);
    m_tables.at(Table::Active)->setAdvice(waiting ? activate : load);
    m_tables.at(Table::ChangeLog)
        ->setAdvice(waiting ? activate
                            : TablePage::Advice{
                                  .text = Tr::tr("Each activation writes here what it changed in the active table.")});
}

} // namespace tributary
