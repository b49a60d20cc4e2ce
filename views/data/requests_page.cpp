#include "views/data/requests_page.h"

#include "model/base/tr.h"
#include "views/common/cell_locale.h"
#include "views/common/empty_state.h"
#include "views/common/icons.h"
#include "views/data/data_actions.h"
#include "views/document/request_labels.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>
#include <QTreeWidget>

namespace tributary {
namespace {

enum RequestColumn : std::uint8_t {
    KindColumn,
    TimeColumn,
    StatusColumn,
    ContentColumn,
    RecordsColumn,
    DurationColumn
};

QString durationText(std::int64_t milliseconds) {
    constexpr std::int64_t second = 1000;
    return milliseconds < second
               ? Tr::tr("%1 ms").arg(milliseconds)
               : Tr::tr("%1 s").arg(QLocale().toString(static_cast<double>(milliseconds) / second, 'f', 1));
}

Icon iconFor(RequestKind kind) {
    switch (kind) {
    case RequestKind::Load: return Icon::Import;
    case RequestKind::Activation: return Icon::Activate;
    case RequestKind::Deletion: return Icon::Delete;
    default: return Icon::Edit;
    }
}

/// Where a load came from, or what another request did to the keys.
QString contentOf(const Request& request) {
    if (!request.source.isEmpty()) {
        return request.source.contains('.') ? QFileInfo(request.source).fileName() : request.source;
    }
    const KeyCounts& keys = request.keys;
    return keys == KeyCounts() ? QString()
                               : Tr::tr("%1 new, %2 changed, %3 deleted")
                                     .arg(countText(keys.added), countText(keys.changed), countText(keys.deleted));
}

QTreeWidgetItem* itemFor(const Request& request, std::size_t index) {
    auto* item =
        new QTreeWidgetItem({labelOf(request.kind), timeText(request.tsn), labelOf(request.status), contentOf(request),
                             countText(request.records), durationText(request.milliseconds)});
    item->setData(KindColumn, Qt::UserRole, static_cast<qulonglong>(index));
    item->setIcon(KindColumn, iconOf(iconFor(request.kind)));
    item->setIcon(StatusColumn, iconOf(request.status));
    item->setToolTip(ContentColumn, plainToolTip(request.source));
    for (const int column : {RecordsColumn, DurationColumn}) {
        item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    return item;
}

void fitTree(QTreeWidget& tree) {
    for (int column = 0; column < tree.columnCount() - (tree.header()->stretchLastSection() ? 1 : 0); ++column) {
        tree.resizeColumnToContents(column);
        tree.setColumnWidth(column, tree.columnWidth(column) + 4);
    }
}

} // namespace

RequestsPage::RequestsPage(DataActions& actions, RowsWanted rowsWanted)
    : m_actions(actions),
      m_rowsWanted(std::move(rowsWanted)),
      m_pages(new QStackedWidget),
      m_requests(new QTreeWidget),
      m_targets(new QTreeWidget),
      m_heading(plainLabel({}, TextStyle::Heading)),
      m_log(new QPlainTextEdit) {
    setFocusProxy(m_requests);
    m_requests->setObjectName("requests");
    m_requests->setAccessibleName(Tr::tr("Requests"));
    m_requests->setHeaderLabels({Tr::tr("Request"), Tr::tr("Time"), Tr::tr("Status"), Tr::tr("Content"),
                                 Tr::tr("Records"), Tr::tr("Duration")});
    m_requests->header()->setStretchLastSection(false);
    m_requests->header()->setSectionResizeMode(ContentColumn, QHeaderView::Stretch);
    for (const int column : {RecordsColumn, DurationColumn}) {
        m_requests->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_requests->setFrameShape(QFrame::NoFrame);
    m_requests->setUniformRowHeights(true);
    m_requests->setAllColumnsShowFocus(true);
    m_requests->setExpandsOnDoubleClick(false);
    m_requests->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* below = new QSplitter;
    below->addWidget(makeDetails());
    below->addWidget(makeTargets());
    below->setChildrenCollapsible(false);
    below->setSizes({600, 400});
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_requests);
    splitter->addWidget(below);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({600, 330});

    auto* empty = new EmptyState(
        iconOf(Icon::Manage), Tr::tr("No requests yet"),
        actions.isOpenHub() ? Tr::tr("Run a DTP into this destination.")
                            : Tr::tr("Run a DTP into this ADSO, or load a file whose columns match its fields."));
    if (!actions.isOpenHub()) {
        empty->addButton(actions.loadAction()->text(), [this] { m_actions.loadAction()->trigger(); });
    }
    m_pages->addWidget(splitter);
    m_pages->addWidget(empty);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_pages);

    connect(m_requests, &QTreeWidget::currentItemChanged, this, &RequestsPage::showSelection);
    connect(m_requests, &QTreeWidget::itemActivated, m_showRows, &QAction::trigger);
}

QWidget* RequestsPage::makeDetails() {
    auto* top = new QHBoxLayout;
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    top->addStrut(fontMetrics().height() + 12);
    top->addWidget(m_heading, 1);
    const auto add = [&](const char* name, Icon icon, const QString& text,
                         const std::function<void(const Request&)>& act) {
        auto* action = new QAction(iconOf(icon), text, this);
        auto* button = new QToolButton;
        action->setObjectName(name);
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(action, &QAction::visibleChanged, button,
                [button, action] { button->setVisible(action->isVisible()); });
        connect(action, &QAction::triggered, this, [this, act] {
            if (const Request* request = selection()) {
                act(*request);
            }
        });
        top->addWidget(button);
        m_requests->addAction(action);
        return action;
    };
    m_showRows = add("showRequestRows", Icon::Data, Tr::tr("Show Rows"), [this](const Request& request) {
        if (const auto table = tableOf(request)) {
            m_rowsWanted(*table, request.tsn);
        }
    });
    m_activateUpTo = add("activateUpTo", Icon::Activate, Tr::tr("Activate up to Here"),
                         [this](const Request& request) { m_actions.activateUpTo(request.tsn); });
    m_rollBack = add("rollBack", Icon::Rollback, Tr::tr("Roll Back…"),
                     [this](const Request& request) { m_actions.rollBack(request.tsn); });
    m_delete = add("deleteRequest", Icon::Delete, Tr::tr("Delete…"),
                   [this](const Request& request) { m_actions.deleteRequest(request.tsn); });
    m_delete->setShortcut(QKeySequence::Delete);
    m_delete->setShortcutContext(Qt::WidgetShortcut);

    m_log->setObjectName("requestLog");
    m_log->setAccessibleName(Tr::tr("Log"));
    m_log->setReadOnly(true);
    m_log->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    auto* details = new QWidget;
    auto* layout = new QVBoxLayout(details);
    layout->setContentsMargins(8, 0, 8, 8);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(m_log, 1);
    return details;
}

QWidget* RequestsPage::makeTargets() {
    m_targets->setObjectName("deltaTargets");
    m_targets->setAccessibleName(Tr::tr("Delta targets"));
    m_targets->setHeaderLabels({Tr::tr("Target"), Tr::tr("Holds up to"), Tr::tr("To fetch")});
    m_targets->setRootIsDecorated(false);
    m_targets->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    QLabel* heading = plainLabel(Tr::tr("Delta targets"), TextStyle::Heading);
    heading->setMinimumHeight(fontMetrics().height() + 12);
    auto* targets = new QWidget;
    auto* layout = new QVBoxLayout(targets);
    layout->setContentsMargins(0, 0, 8, 8);
    layout->setSpacing(2);
    layout->addWidget(heading);
    layout->addWidget(m_targets, 1);
    return targets;
}

void RequestsPage::showStatus(const AdsoStatus& status) {
    // A new request takes the selection, since it is what the user has just asked for.
    const bool hasNew = !status.requests.empty() &&
                        (m_status.requests.empty() || status.requests.back().tsn > m_status.requests.back().tsn);
    const std::optional<Tsn> selected =
        selection() != nullptr && !hasNew ? std::optional(selection()->tsn) : std::nullopt;
    m_requests->clear();
    m_status = status;
    fillRequests(selected);
    fillTargets();
    showSelection();
    m_pages->setCurrentIndex(status.requests.empty() ? 1 : 0);
}

void RequestsPage::fillRequests(std::optional<Tsn> selected) {
    std::map<Tsn, QTreeWidgetItem*> items;
    QList<QTreeWidgetItem*> top;
    // Newest first, so an activation comes before its loads.
    for (std::size_t index = m_status.requests.size(); index-- > 0;) {
        const Request& request = m_status.requests[index];
        QTreeWidgetItem* item = itemFor(request, index);
        if (const auto parent = request.activation ? items.find(*request.activation) : items.end();
            parent != items.end()) {
            parent->second->addChild(item);
        } else {
            top << item;
        }
        items.emplace(request.tsn, item);
    }
    m_requests->addTopLevelItems(top);
    m_requests->expandAll();
    m_requests->setCurrentItem(selected && items.contains(*selected) ? items.at(*selected) : top.value(0));
    fitTree(*m_requests);
}

void RequestsPage::fillTargets() {
    m_targets->clear();
    for (const DeltaStatus& delta : m_status.deltas) {
        const QString pending = delta.pendingRequests == 0
                                    ? Tr::tr("Nothing")
                                    : Tr::tr("%Ln request(s)", nullptr, static_cast<int>(delta.pendingRequests));
        auto* item = new QTreeWidgetItem(
            m_targets,
            {delta.target.text(), delta.holdsUpTo ? timeText(*delta.holdsUpTo) : Tr::tr("No delta yet"), pending});
        item->setIcon(0, iconOf(ObjectType::Adso));
        item->setToolTip(0, plainToolTip(Tr::tr("Through DTP %1").arg(delta.dtpName.text())));
        item->setIcon(2, iconOf(delta.pendingRequests == 0 ? Icon::Done : Icon::Waiting));
    }
    fitTree(*m_targets);
    m_targets->parentWidget()->setVisible(!m_status.deltas.empty());
}

const Request* RequestsPage::selection() const {
    const QTreeWidgetItem* item = m_requests->currentItem();
    return item == nullptr ? nullptr : &m_status.requests.at(item->data(KindColumn, Qt::UserRole).toULongLong());
}

std::optional<Table> RequestsPage::tableOf(const Request& request) const {
    const bool logs = m_status.rows.contains(Table::ChangeLog);
    if (request.storedRecords == 0 || (request.kind == RequestKind::Load && logs && request.activation)) {
        return std::nullopt;
    }
    const Table table = request.kind == RequestKind::Load ? Table::Inbound : Table::ChangeLog;
    return m_status.rows.contains(table) ? std::optional(table) : std::nullopt;
}

void RequestsPage::showSelection() {
    const Request* request = selection();
    m_showRows->setVisible(request != nullptr && tableOf(*request));
    m_activateUpTo->setVisible(request != nullptr && m_actions.canActivateUpTo(*request));
    m_rollBack->setVisible(request != nullptr && request->canRollBack);
    m_delete->setVisible(request != nullptr && m_actions.canDelete(*request));
    m_heading->setText(request != nullptr ? labelOf(request->kind) : QString());
    QStringList lines;
    if (request != nullptr) {
        lines << request->summary() << request->log;
        if (!request->source.isEmpty()) {
            lines << Tr::tr("Source: %1").arg(request->source);
        }
        for (const DeltaStatus& delta : m_status.deltas) {
            if (tableOf(*request) && delta.holdsUpTo >= request->tsn) {
                lines << Tr::tr("%1 holds this delta, through %2.").arg(delta.target.text(), delta.dtpName.text());
            }
        }
        lines << Tr::tr("TSN: %1").arg(textOf(request->tsn));
        lines.removeDuplicates();
    }
    m_log->setPlainText(lines.join('\n'));
}

} // namespace tributary
