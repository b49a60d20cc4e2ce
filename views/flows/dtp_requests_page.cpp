#include "views/flows/dtp_requests_page.h"

#include "model/base/tr.h"
#include "model/project/managing.h"
#include "model/project/simulation.h"
#include "views/common/empty_state.h"
#include "views/common/messages.h"
#include "views/document/request_labels.h"
#include "views/editors/controls.h"

#include <QEvent>
#include <QFileInfo>
#include <QHeaderView>
#include <QListView>
#include <QStringListModel>
#include <QTreeWidget>

namespace tributary {
namespace {

constexpr int recordsColumn = 2;

} // namespace

DtpRequestsPage::DtpRequestsPage(Document& document, ObjectId dtp,
                                 std::function<void(const std::vector<Request>&)> read)
    : m_document(document),
      m_id(dtp),
      m_read(std::move(read)),
      m_runs(new QTreeWidget),
      m_noRuns(new EmptyState(iconOf(ObjectType::Dtp), Tr::tr("No requests yet"),
                              Tr::tr("Run the DTP to load the target. Its requests are listed here."))),
      m_filesHeading(plainLabel()),
      m_files(new QStringListModel(this)) {
    m_runs->setObjectName("runs");
    m_runs->setAccessibleName(Tr::tr("Requests"));
    m_runs->setRootIsDecorated(false);
    m_runs->setAlternatingRowColors(true);
    m_runs->setHeaderLabels(
        {Tr::tr("Started"), Tr::tr("Status"), Tr::tr("Records"), Tr::tr("Source or log"), Tr::tr("Request")});
    m_runs->headerItem()->setTextAlignment(recordsColumn, Qt::AlignRight | Qt::AlignVCenter);
    m_runs->header()->setStretchLastSection(false);
    m_runs->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_runs->header()->setSectionResizeMode(recordsColumn + 1, QHeaderView::Stretch);
    connect(m_runs, &QTreeWidget::itemActivated, this, [this] { m_document.open(View::Manage, m_target); });
    connect(&document, &Document::dataChanged, this, &DtpRequestsPage::refresh);
    connect(&document, &Document::changed, this, &DtpRequestsPage::findFiles);
    m_filesPane = makeFilesPane();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_runs, 3);
    layout->addWidget(m_noRuns, 3);
    layout->addWidget(m_filesPane, 1);
    m_runs->hide();
    m_filesPane->hide();
}

QWidget* DtpRequestsPage::makeFilesPane() {
    m_filesHeading->setObjectName("filesHeading");
    m_filesHeading->setWordWrap(true);
    m_filesHeading->setMinimumWidth(1);
    auto* list = new QListView;
    list->setObjectName("files");
    list->setAccessibleName(Tr::tr("Files of the next run"));
    list->setModel(m_files);
    list->setUniformItemSizes(true);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    auto* top = new QHBoxLayout;
    top->addWidget(m_filesHeading, 1);
    addButton(*top, localAction(this, "findFiles", Icon::Refresh, Tr::tr("Look Again"), {}, [this] { findFiles(); }),
              Qt::ToolButtonIconOnly);
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(list, 1);
    return pane;
}

void DtpRequestsPage::present(const Ends& ends) {
    const auto* source = ends.source != nullptr ? ends.source->as<DataSource>() : nullptr;
    const bool hasPattern = source != nullptr && source->hasPattern();
    if (std::exchange(m_hasPattern, hasPattern) != hasPattern) {
        m_filesPane->setVisible(hasPattern);
        findFiles();
    }
    if (const ObjectId target = ends.target == nullptr ? ObjectId{} : ends.target->id; target != m_target) {
        m_target = target;
        readRuns();
    }
}

void DtpRequestsPage::refresh() {
    readRuns();
    findFiles();
}

void DtpRequestsPage::showEvent(QShowEvent* /*event*/) {
    findFiles();
}

// Files arrive while the user is in another program.
void DtpRequestsPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        findFiles();
    }
}

void DtpRequestsPage::findFiles() {
    if (!m_hasPattern || !isVisible()) {
        return;
    }
    m_finding = m_document.jobs().read(
        {}, this,
        [project = m_document.project(), catalog = m_document.working(), id = m_id](const Job& job) {
            return filesToFetch(project, catalog, id, job);
        },
        [this](const QStringList& paths) {
            showFiles(paths, paths.isEmpty()
                                 ? Tr::tr("No file is waiting.")
                                 : Tr::tr("The next run loads %Ln file(s):", nullptr, static_cast<int>(paths.size())));
        },
        [this](const Error& error) { showFiles({}, error.text().section('\n', 0, 0)); });
}

void DtpRequestsPage::showFiles(const QStringList& paths, const QString& heading) {
    QStringList names;
    std::ranges::transform(paths, std::back_inserter(names),
                           [](const QString& path) { return QFileInfo(path).fileName(); });
    if (names != m_files->stringList()) {
        m_files->setStringList(names);
    }
    m_filesHeading->setText(heading);
}

void DtpRequestsPage::readRuns() {
    if (m_document.deployed().find(m_target) == nullptr) {
        m_reading.drop();
        showRuns({});
        return;
    }
    m_reading = m_document.jobs().read(
        {}, this, [project = m_document.project(), target = m_target](const Job&) { return statusOf(project, target); },
        [this](const AdsoStatus& status) { showRuns(status.requests); },
        [this](const Error& error) {
            showRuns({});
            m_noRuns->setText(Tr::tr("The data cannot be read"), error.text());
        });
}

void DtpRequestsPage::showRuns(const std::vector<Request>& requests) {
    constexpr int mostShown = 50;
    m_read(requests);
    m_runs->clear();
    for (auto request = requests.rbegin(); request != requests.rend() && m_runs->topLevelItemCount() < mostShown;
         ++request) {
        if (request->dtp != m_id) {
            continue;
        }
        const QStringList story = QStringList{QFileInfo(request->source).fileName()} + request->log;
        auto* item = new QTreeWidgetItem(m_runs, {timeText(request->tsn), labelOf(request->status),
                                                  locale().toString(qint64{request->records}),
                                                  story.join(" · ").simplified(), textOf(request->tsn)});
        item->setIcon(1, iconOf(request->status));
        item->setTextAlignment(recordsColumn, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(recordsColumn + 1, plainToolTip(story.join('\n')));
    }
    m_noRuns->setText(Tr::tr("No requests yet"),
                      Tr::tr("Run the DTP to load the target. Its requests are listed here."));
    m_runs->setVisible(m_runs->topLevelItemCount() > 0);
    m_noRuns->setVisible(m_runs->topLevelItemCount() == 0);
}

} // namespace tributary
