#include "views/editors/dtp_editor.h"

#include "model/base/tr.h"
#include "model/project/managing.h"
#include "views/common/empty_state.h"
#include "views/common/messages.h"
#include "views/document/job_strip.h"
#include "views/document/request_labels.h"
#include "views/document/running.h"
#include "views/editors/new_object.h"

#include <QAction>
#include <QFileDialog>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace tributary {
namespace {

constexpr int recordsColumn = 2;

} // namespace

DtpEditor::DtpEditor(Document& document, ObjectId id)
    : Editor(document, id),
      m_source(new ObjectBox(document, dtpSourceTypes)),
      m_target(new ObjectBox(document, dtpTargetTypes)),
      m_mode(new QComboBox),
      m_file(new QLineEdit),
      m_run(new QPushButton(iconOf(Icon::Run), Tr::tr("Run"))),
      m_runAndActivate(new QPushButton(iconOf(Icon::Activate), Tr::tr("Run and Activate"))),
      m_resultIcon(new QLabel),
      m_result(plainLabel()),
      m_runs(new QTreeWidget),
      m_noRuns(new EmptyState(iconOf(ObjectType::Dtp), Tr::tr("No requests yet"),
                              Tr::tr("Run the DTP to load the target. Its requests are listed here."))) {
    m_transformation = localAction(this, "transformation", Icon::Add, {}, {}, [this] { openTransformation(); });
    m_transformation->setIcon(iconOf(ObjectType::Transformation));
    addHeaderAction(m_transformation);
    m_targetViews = {
        localAction(this, "showData", Icon::Data, Tr::tr("Target's Data"), {}, [this] { openTarget(View::Data); }),
        localAction(this, "manage", Icon::Manage, Tr::tr("Manage Target"), {}, [this] { openTarget(View::Manage); })};
    std::ranges::for_each(m_targetViews, std::bind_front(&DtpEditor::addHeaderAction, this));

    m_runs->setObjectName("runs");
    m_runs->setAccessibleName(Tr::tr("Requests"));
    m_runs->setRootIsDecorated(false);
    m_runs->setAlternatingRowColors(true);
    m_runs->setHeaderLabels(
        {Tr::tr("Started"), Tr::tr("Status"), Tr::tr("Records"), Tr::tr("Request"), Tr::tr("Source or log")});
    m_runs->headerItem()->setTextAlignment(recordsColumn, Qt::AlignRight | Qt::AlignVCenter);
    m_runs->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(m_runs, &QTreeWidget::itemActivated, this, [this] { openTarget(View::Manage); });
    connect(&document, &Document::dataChanged, this, &DtpEditor::readRuns);

    body().addLayout(makeSettings());
    body().addSpacing(8);
    body().addLayout(makeRunRow());
    body().addWidget(new JobStrip(document.jobs(), this));
    body().addLayout(makeResultRow());
    body().addWidget(m_runs, 1);
    body().addWidget(m_noRuns, 1);
    showRuns({});
    setFocusProxy(m_run);
    refresh();
}

QLayout* DtpEditor::makeSettings() {
    m_source->setObjectName("source");
    m_target->setObjectName("target");
    m_mode->setObjectName("mode");
    for (ObjectBox* box : {m_source, m_target}) {
        connect(box, &QComboBox::activated, this, [this] {
            editAs<Dtp>(Tr::tr("Change Source or Target"), [this](Dtp& changed) {
                changed.source = m_source->reference();
                changed.target = m_target->reference();
            });
        });
    }
    connect(m_mode, &QComboBox::activated, this, [this](int index) {
        editAs<Dtp>(Tr::tr("Change Mode"), [index](Dtp& changed) { changed.mode = static_cast<DtpMode>(index); });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(captioned(Tr::tr("Source"), m_source), 7);
    row->addWidget(captioned(Tr::tr("Target"), m_target), 5);
    row->addWidget(captioned(Tr::tr("Mode"), m_mode), 5);
    return row;
}

QLayout* DtpEditor::makeRunRow() {
    m_run->setObjectName("run");
    m_runAndActivate->setObjectName("runAndActivate");
    connect(&document().jobs(), &Jobs::added, this, &DtpEditor::refreshRunButtons);
    connect(&document().jobs(), &Jobs::finished, this, &DtpEditor::refreshRunButtons);
    connect(m_run, &QPushButton::clicked, this, [this] { run(false); });
    connect(m_runAndActivate, &QPushButton::clicked, this, [this] { run(true); });
    m_file->setObjectName("file");
    m_file->setAccessibleName(Tr::tr("File for this run"));
    m_file->setClearButtonEnabled(true);
    m_file->setToolTip(Tr::tr("Another file for this run; the DataSource keeps its own."));
    m_file->addAction(
        localAction(this, "chooseFile", Icon::Open, Tr::tr("Choose Another File…"), {}, [this] { chooseFile(); }),
        QLineEdit::TrailingPosition);
    auto* row = new QHBoxLayout;
    row->addWidget(m_run);
    row->addWidget(m_runAndActivate);
    row->addWidget(m_file, 1);
    row->addStretch();
    return row;
}

QLayout* DtpEditor::makeResultRow() {
    m_result->setObjectName("result");
    m_result->setWordWrap(true);
    m_result->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* row = new QHBoxLayout;
    row->addWidget(m_resultIcon, 0, Qt::AlignTop);
    row->addWidget(m_result, 1);
    showResult(Icon::Done, {});
    return row;
}

void DtpEditor::refresh() {
    const Ends both = ends();
    m_source->setReference(dtp().source);
    m_target->setReference(dtp().target);
    const DtpMode mode = document().working().modeOf(dtp());
    m_mode->clear();
    m_mode->addItem(Tr::tr("Full: everything, each time"));
    if (mode == DtpMode::Delta || (both.source != nullptr && both.source->offersDelta())) {
        m_mode->addItem(Tr::tr("Delta: only what is new"));
    }
    m_mode->setCurrentIndex(static_cast<int>(mode));

    const auto* dataSource = both.source == nullptr ? nullptr : both.source->as<DataSource>();
    m_file->setVisible(dataSource != nullptr);
    if (dataSource != nullptr) {
        m_file->setPlaceholderText(dataSource->file.isEmpty() ? Tr::tr("Choose the file to load")
                                                              : Tr::tr("File: %1").arg(dataSource->file));
    }

    m_transformation->setEnabled(static_cast<bool>(both));
    m_transformation->setText(document().working().transformationOf(dtp()) != nullptr
                                  ? Tr::tr("Transformation")
                                  : Tr::tr("Create Transformation"));
    for (QAction* action : m_targetViews) {
        action->setEnabled(both.target != nullptr);
    }
    if (const ObjectId target = both.target == nullptr ? ObjectId{} : both.target->id; target != m_runsOf) {
        m_runsOf = target;
        readRuns();
    }
    refreshRunButtons();
}

// A double click must not load twice.
bool DtpEditor::isRunning() const {
    return std::ranges::any_of(document().jobs().tasks(),
                               [this](const Task* task) { return task->writes() && task->context() == this; });
}

void DtpEditor::refreshRunButtons() {
    const Ends both = object() == nullptr || isRunning() ? Ends() : ends();
    m_run->setEnabled(static_cast<bool>(both));
    m_runAndActivate->setEnabled(both && both.target->shape().activates());
}

void DtpEditor::run(bool activate) {
    if (isRunning()) {
        return;
    }
    const auto* dataSource = ends().source == nullptr ? nullptr : ends().source->as<DataSource>();
    const QString typed = dataSource == nullptr ? QString() : m_file->text().trimmed();
    showResult(Icon::Done, {});
    startDtp(
        document(),
        {.dtp = objectId(),
         .file = typed.isEmpty() ? typed : document().project().resolve(typed),
         .activate = activate},
        this,
        [this](const DtpResult& result) {
            showResult(Icon::Done, result.summary());
            m_resultOf = result.loads.empty() ? std::nullopt : std::optional(result.loads.back().tsn);
            readRuns(); // A list that is still being read would lack this request.
        },
        [this](const Error& error) {
            showResult(Icon::Error, error.text());
            if (!isVisible()) {
                showError(window(), Tr::tr("%1 failed.").arg(document().labelOf(objectId())), error);
            }
        });
}

void DtpEditor::openTarget(View view) {
    if (const Object* target = ends().target) {
        document().open(view, target->id);
    }
}

void DtpEditor::openTransformation() {
    if (const Object* known = document().working().transformationOf(dtp())) {
        document().open(View::Editor, known->id);
    } else {
        createAndOpen(document(), proposedObject(ObjectType::Transformation, ends(), document().working()));
    }
}

void DtpEditor::chooseFile() {
    const auto* dataSource = ends().source == nullptr ? nullptr : ends().source->as<DataSource>();
    const QString folder = QFileInfo(dataSource == nullptr ? QString() : dataSource->file).path();
    auto* dialog = new QFileDialog(this, Tr::tr("File for This Run"), document().project().resolve(folder));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, m_file, &QLineEdit::setText);
    dialog->open();
}

void DtpEditor::showResult(Icon icon, const QString& text) {
    m_resultIcon->setPixmap(iconOf(icon).pixmap(QSize(16, 16), devicePixelRatioF()));
    m_resultIcon->setVisible(!text.isEmpty());
    m_resultOf.reset();
    m_result->setText(text);
    m_result->setVisible(!text.isEmpty());
}

void DtpEditor::readRuns() {
    if (document().deployed().find(m_runsOf) == nullptr) {
        m_reading.drop();
        showRuns({});
        return;
    }
    m_reading = document().jobs().read(
        {}, this, [project = document().project(), target = m_runsOf](const Job&) { return statusOf(project, target); },
        [this](const AdsoStatus& status) { showRuns(status.requests); },
        [this](const Error& error) { showResult(Icon::Error, error.text()); });
}

void DtpEditor::showRuns(const std::vector<Request>& requests) {
    constexpr int mostShown = 50;
    if (m_resultOf && std::ranges::count(requests, *m_resultOf, &Request::tsn) == 0) {
        showResult(Icon::Done, {});
    }
    m_runs->clear();
    for (auto request = requests.rbegin(); request != requests.rend() && m_runs->topLevelItemCount() < mostShown;
         ++request) {
        if (request->dtp != objectId()) {
            continue;
        }
        auto* item = new QTreeWidgetItem(m_runs, {timeText(request->tsn), labelOf(request->status),
                                                  locale().toString(qint64{request->records}), textOf(request->tsn),
                                                  request->log.isEmpty() ? QFileInfo(request->source).fileName()
                                                                         : request->log.join(' ').simplified()});
        item->setIcon(1, iconOf(request->status));
        item->setTextAlignment(recordsColumn, Qt::AlignRight | Qt::AlignVCenter);
        item->setToolTip(m_runs->columnCount() - 1, plainToolTip(request->log.join('\n')));
    }
    m_runs->setVisible(m_runs->topLevelItemCount() > 0);
    m_noRuns->setVisible(m_runs->topLevelItemCount() == 0);
}

} // namespace tributary
