#include "views/flows/dtp_editor.h"

#include "model/base/tr.h"
#include "views/common/cell_locale.h"
#include "views/common/messages.h"
#include "views/document/job_strip.h"
#include "views/editors/new_object.h"
#include "views/flows/dtp_path_bar.h"
#include "views/flows/dtp_requests_page.h"
#include "views/flows/error_stack_page.h"
#include "views/flows/filter_page.h"
#include "views/flows/processing_page.h"
#include "views/flows/simulation_page.h"
#include "views/sources/status_line.h"

#include <QAction>
#include <QFileDialog>
#include <QPushButton>
#include <QTabWidget>

namespace tributary {

DtpEditor::DtpEditor(Document& document, ObjectId id)
    : Editor(document, id),
      m_source(new ObjectBox(document, dtpSourceTypes)),
      m_target(new ObjectBox(document, dtpTargetTypes)),
      m_mode(new QComboBox),
      m_path(new DtpPathBar(document, id)),
      m_file(new QLineEdit),
      m_run(new QPushButton(iconOf(Icon::Run), Tr::tr("Run"))),
      m_runAndActivate(new QPushButton(iconOf(Icon::Activate), Tr::tr("Run and Activate"))),
      m_simulate(new QPushButton(iconOf(Icon::Search), Tr::tr("Simulate"))),
      m_result(new StatusLine("result")),
      m_showErrors(new QPushButton(Tr::tr("Show Error Stack"))),
      m_pages(new QTabWidget),
      m_filter(new FilterPage(document, id)),
      m_processing(new ProcessingPage(document, id)) {
    m_transformation = localAction(this, "transformation", Icon::Add, {}, {}, [this] { openTransformation(); });
    m_transformation->setIcon(iconOf(ObjectType::Transformation));
    addHeaderAction(m_transformation);
    m_targetViews = {
        localAction(this, "showData", Icon::Data, Tr::tr("Target's Data"), {}, [this] { openTarget(View::Data); }),
        localAction(this, "manage", Icon::Manage, Tr::tr("Manage Target"), {}, [this] { openTarget(View::Manage); })};
    std::ranges::for_each(m_targetViews, std::bind_front(&DtpEditor::addHeaderAction, this));

    body().addLayout(makeSettings());
    body().addWidget(m_path);
    body().addWidget(m_runRow = makeRunRow());
    body().addWidget(m_pages, 1);
    // Below the pages, so that these stay where they are during and after a run.
    body().addWidget(new JobStrip(document.jobs(), this));
    body().addLayout(makeResultRow());
    makePages();
    for (const auto signal : {&Jobs::added, &Jobs::finished}) {
        connect(&document.jobs(), signal, this, [this](const Task* task) {
            if (task->context() == this) {
                refreshRunButtons();
            }
        });
    }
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
                if (document().working().pathOf(changed).empty()) {
                    changed.via.clear();
                }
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

QWidget* DtpEditor::makeRunRow() {
    m_run->setObjectName("run");
    m_runAndActivate->setObjectName("runAndActivate");
    m_simulate->setObjectName("simulate");
    m_simulate->setToolTip(Tr::tr("Show the first records after each step, with all drafts. Nothing is written."));
    connect(m_run, &QPushButton::clicked, this, [this] { run(false); });
    connect(m_runAndActivate, &QPushButton::clicked, this, [this] { run(true); });
    connect(m_simulate, &QPushButton::clicked, this, &DtpEditor::simulate);
    m_file->setObjectName("file");
    m_file->setAccessibleName(Tr::tr("File for this run"));
    m_file->setClearButtonEnabled(true);
    m_file->setToolTip(Tr::tr("Another file for this run; the DataSource keeps its own."));
    m_file->addAction(
        localAction(this, "chooseFile", Icon::Open, Tr::tr("Choose Another File…"), {}, [this] { chooseFile(); }),
        QLineEdit::TrailingPosition);
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins(0, 2, 0, 2);
    for (QPushButton* button : {m_run, m_runAndActivate, m_simulate}) {
        row->addWidget(button);
    }
    row->addWidget(m_file, 1);
    row->addStretch();
    return widget;
}

QLayout* DtpEditor::makeResultRow() {
    m_showErrors->setObjectName("showErrorStack");
    connect(m_showErrors, &QPushButton::clicked, this, [this] { m_pages->setCurrentWidget(m_errors); });
    auto* row = new QHBoxLayout;
    row->addWidget(m_result, 1);
    row->addWidget(m_showErrors);
    m_showErrors->hide();
    return row;
}

void DtpEditor::makePages() {
    m_requests = new DtpRequestsPage(document(), objectId(), [this](const std::vector<Request>& requests) {
        if (m_resultOf && std::ranges::count(requests, *m_resultOf, &Request::tsn) == 0) {
            showResult(Icon::Done, {});
        }
    });
    m_simulation = new SimulationPage(document(), objectId(), [this] { return otherFile(); });
    m_errors = new ErrorStackPage(
        document(), objectId(), [this] { start({.dtp = objectId(), .postsErrors = true}); },
        [this](std::int64_t count) {
            countOnTab(m_errors, Tr::tr("Error Stack"), count);
            m_pages->setTabIcon(m_pages->indexOf(m_errors), count > 0 ? iconOf(Icon::Warning) : QIcon());
        });
    m_pages->setObjectName("pages");
    m_pages->setDocumentMode(true);
    m_pages->addTab(m_requests, Tr::tr("Requests"));
    m_pages->addTab(m_filter, QString());
    m_pages->addTab(m_processing, Tr::tr("Processing"));
    m_pages->addTab(m_simulation, Tr::tr("Simulation"));
    m_pages->addTab(m_errors, Tr::tr("Error Stack"));
    connect(m_pages, &QTabWidget::currentChanged, this, [this] {
        if (m_pages->currentWidget() == m_errors) {
            m_errors->setFocus();
            m_showErrors->hide();
        }
    });
}

void DtpEditor::countOnTab(QWidget* page, const QString& title, std::int64_t count) {
    m_pages->setTabText(m_pages->indexOf(page), count == 0 ? title : QString("%1 (%2)").arg(title, countText(count)));
}

const DataSource* DtpEditor::dataSource() const {
    const Object* source = ends().source;
    return source != nullptr ? source->as<DataSource>() : nullptr;
}

void DtpEditor::refresh() {
    const Ends both = ends();
    m_source->setReference(dtp().source);
    m_target->setReference(dtp().target);
    const DtpMode mode = document().working().modeOf(dtp());
    m_mode->clear();
    m_mode->addItem(Tr::tr("Full: everything, each time"));
    if (mode == DtpMode::Delta || (both.source != nullptr && both.source->offersDelta())) {
        m_mode->addItem(dataSource() != nullptr ? Tr::tr("Delta: each new file once")
                                                : Tr::tr("Delta: only what is new"));
    }
    m_mode->setCurrentIndex(static_cast<int>(mode));
    m_path->present(dtp());

    m_file->setVisible(dataSource() != nullptr);
    if (const DataSource* source = dataSource()) {
        m_file->setPlaceholderText(source->file.isEmpty() ? Tr::tr("Choose the file to load")
                                                          : Tr::tr("File: %1").arg(source->file));
    }
    const bool isConnected = document().working().transformationOf(dtp()) != nullptr;
    m_transformation->setEnabled(both && (isConnected || waysBetween(both, document().working()).empty()));
    m_transformation->setText(isConnected || !m_transformation->isEnabled() ? Tr::tr("Transformation")
                                                                            : Tr::tr("Create Transformation"));
    for (QAction* action : m_targetViews) {
        action->setEnabled(both.target != nullptr);
    }
    const auto fields = both.source != nullptr ? both.source->fields() : std::span<const Field>();
    m_requests->present(both);
    m_filter->present(dtp().filter, fields);
    countOnTab(m_filter, Tr::tr("Filter"), std::ssize(dtp().filter));
    m_processing->present(dtp(), fields);
    m_errors->setSwitchedOn(dtp().errorStack);
    refreshRunButtons();
}

void DtpEditor::reveal(const Name& field) {
    if (m_filter->reveal(field)) {
        m_pages->setCurrentWidget(m_filter);
    } else if (std::ranges::count(dtp().semanticKey, field) > 0) {
        m_pages->setCurrentWidget(m_processing);
    } else if (const Object* transformation = document().working().transformationOf(dtp());
               transformation != nullptr && transformation->as<Transformation>()->ruleFor(field) != nullptr) {
        // What a DTP says about a target field is put right in that field's rule.
        document().open(View::Editor, transformation->id, field);
    }
}

// A double click must not load twice.
bool DtpEditor::isRunning() const {
    return std::ranges::any_of(document().jobs().tasks(),
                               [this](const Task* task) { return task->writes() && task->context() == this; });
}

void DtpEditor::refreshRunButtons() {
    const bool running = isRunning();
    const Ends both = object() == nullptr || running ? Ends() : ends();
    // A button that is disabled hands the focus on, so their row keeps it for the time of the run.
    if (running && (m_run->hasFocus() || m_runAndActivate->hasFocus())) {
        m_focusedBeforeRun = focusWidget();
        m_runRow->setFocus();
    }
    m_run->setEnabled(static_cast<bool>(both));
    m_runAndActivate->setEnabled(both && adsoTypes.contains(both.target->type()) &&
                                 both.target->as<Adso>()->activates());
    m_errors->setBusy(running);
    if (!running && m_focusedBeforeRun != nullptr && focusWidget() == m_runRow) {
        std::exchange(m_focusedBeforeRun, nullptr)->setFocus();
    }
}

QString DtpEditor::otherFile() const {
    const QString typed = dataSource() == nullptr ? QString() : m_file->text().trimmed();
    return typed.isEmpty() ? typed : document().project().resolve(typed);
}

void DtpEditor::run(bool activate) {
    start({.dtp = objectId(), .file = otherFile(), .activate = activate});
}

void DtpEditor::simulate() {
    m_pages->setCurrentWidget(m_simulation);
    m_simulation->simulate();
}

void DtpEditor::start(const DtpStart& run) {
    if (isRunning()) {
        return;
    }
    showResult(Icon::Done, {});
    startDtp(
        document(), run, this,
        [this](const DtpResult& result) {
            showResult(result.waiting > 0 ? Icon::Warning : Icon::Done, result.summary());
            m_showErrors->setVisible(result.waiting > 0 && m_pages->currentWidget() != m_errors);
            m_resultOf = result.loads.empty() ? std::nullopt : std::optional(result.loads.back().tsn);
            m_requests->refresh(); // A list that is still being read would lack this request.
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
    const QString folder = QFileInfo(dataSource() == nullptr ? QString() : dataSource()->file).path();
    auto* dialog = new QFileDialog(this, Tr::tr("File for This Run"), document().project().resolve(folder));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, m_file, &QLineEdit::setText);
    dialog->open();
}

void DtpEditor::showResult(Icon icon, const QString& text) {
    m_resultOf.reset();
    m_result->say(icon, text);
    m_showErrors->hide();
}

} // namespace tributary
