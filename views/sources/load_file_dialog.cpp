#include "views/sources/load_file_dialog.h"

#include "model/base/tr.h"
#include "model/files/field_proposal.h"
#include "model/files/file_flow.h"
#include "model/files/file_pattern.h"
#include "model/files/headings.h"
#include "model/files/key_proposal.h"
#include "views/common/messages.h"
#include "views/document/job_strip.h"
#include "views/document/running.h"
#include "views/editors/field_grid.h"
#include "views/sources/file_bar.h"
#include "views/sources/preview_pane.h"
#include "views/sources/status_line.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>
#include <QScreen>

namespace tributary {
namespace {

struct TargetProposal {
    FieldProposal found{};
    std::vector<Name> key{};
    QString fault{};
};

TargetProposal proposeTarget(const DataSource& source, const Language& language, const Job& job) {
    const QString path = firstFileMatching(source.file);
    TargetProposal proposal{.found = proposeFields(path, source.settings, language, job)};
    for (Field& field : proposal.found.fields) {
        field.id = newFieldId();
        field.column = headingOf(field); // So that a field which is renamed keeps its column.
    }
    try {
        proposal.key = proposeKey(path, proposal.found.fields, source.settings, job);
    } catch (const Error& error) {
        job.checkStop();
        proposal.fault = shortTextOf(error);
    }
    return proposal;
}

} // namespace

LoadFileDialog::LoadFileDialog(Document& document, const QString& file, const Name& infoArea, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_bar(new FileBar(document)),
      m_name(new QLineEdit),
      m_description(new QLineEdit),
      m_infoArea(new ObjectBox(document, {ObjectType::InfoArea}, Tr::tr("None"))),
      m_changes(new QRadioButton(Tr::tr("only &changes: other records stay"))),
      m_whole(new QRadioButton(Tr::tr("the &whole data set: records that it lacks are deleted"))),
      m_grid(new FieldGrid),
      m_preview(new PreviewPane(document.jobs(), *m_bar, *m_grid)),
      m_verdict(new StatusLine("verdict")),
      m_progress(new QProgressBar) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Load a File into a New ADSO"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_bar);
    layout->addLayout(makeTargetRow());
    layout->addLayout(makeContentRow());
    layout->addWidget(gridOverPreview(m_grid, m_preview), 1);
    layout->addLayout(makeButtonRow());
    const QSize usual(fontMetrics().horizontalAdvance('n') * 145, fontMetrics().height() * 48);
    resize(usual.boundedTo(screen()->availableSize() - QSize(40, 50)));

    connect(m_bar, &FileBar::edited, this, &LoadFileDialog::takeFile);
    connect(m_grid, &FieldGrid::edited, this, [this](const QString& /*text*/, const Object& edited) {
        m_target.definition = edited.definition;
        m_fieldsEdited = true;
        tryOut();
    });
    m_infoArea->setReference({.name = infoArea});
    m_bar->setFile(file, {});
    takeFile();
    m_name->setFocus();
    m_name->selectAll();
}

QLayout* LoadFileDialog::makeTargetRow() {
    m_name->setObjectName("name");
    m_name->setMaxLength(Name::maxLength);
    m_infoArea->setObjectName("infoArea");
    connect(m_name, &QLineEdit::textEdited, this, &LoadFileDialog::refresh);
    auto* row = new QHBoxLayout;
    row->addWidget(captioned(Tr::tr("Name of the ADSO"), m_name), 1);
    row->addWidget(captioned(Tr::tr("InfoArea"), m_infoArea), 1);
    row->addWidget(captioned(descriptionCaption(m_document.language()), m_description), 2);
    return row;
}

QLayout* LoadFileDialog::makeContentRow() {
    m_changes->setObjectName("changes");
    m_whole->setObjectName("whole");
    m_changes->setChecked(true);
    connect(m_whole, &QRadioButton::toggled, this, &LoadFileDialog::refresh);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 4, 0, 4);
    row->setSpacing(12);
    row->addWidget(plainLabel(Tr::tr("Each later file holds")));
    row->addWidget(m_changes);
    row->addWidget(m_whole, 1);
    return row;
}

QLayout* LoadFileDialog::makeButtonRow() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_load = buttons->addButton(Tr::tr("Create and &Load"), QDialogButtonBox::AcceptRole);
    m_load->setObjectName("load");
    m_load->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_progress->setTextVisible(false);
    m_progress->setMaximumWidth(160);
    auto* row = new QHBoxLayout;
    row->addWidget(m_verdict, 1);
    row->addWidget(m_progress);
    row->addWidget(buttons, 0, Qt::AlignBottom);
    return row;
}

Object LoadFileDialog::target() const {
    Object object = m_target;
    object.name = Name(m_name->text());
    object.infoArea = m_infoArea->reference().name;
    setText(object.descriptions, m_document.language(), m_description->text());
    auto& definition = std::get<Adso>(object.definition);
    definition.snapshot = m_whole->isChecked() && !definition.keys.empty();
    return object;
}

void LoadFileDialog::takeFile() {
    if (!m_name->isModified()) {
        m_name->setText(nameAfterFile(m_bar->file(), m_document.working()).text());
    }
    if (!m_description->isModified()) {
        m_description->setText(QFileInfo(m_bar->file()).completeBaseName());
    }
    if (m_fieldsEdited && m_bar->path() == m_proposedFor.file &&
        m_bar->settings().sheet == m_proposedFor.settings.sheet &&
        m_bar->settings().header == m_proposedFor.settings.header) {
        tryOut();
    } else {
        propose();
    }
}

void LoadFileDialog::propose() {
    m_proposedFor = {.file = m_bar->path(), .settings = m_bar->settings()};
    m_target.definition = Adso();
    m_fieldsEdited = false;
    m_notes.clear();
    follow(m_document.jobs().read(
        {}, this,
        [source = m_proposedFor, language = m_document.language()](const Job& job) {
            return proposeTarget(source, language, job);
        },
        [this](const TargetProposal& proposal) {
            m_target.definition = Adso{.fields = proposal.found.fields, .keys = proposal.key};
            m_rows = proposal.found.rows;
            m_notes = proposal.found.notes;
            m_trial = {.fault = proposal.fault};
            refresh();
        },
        std::bind_front(&LoadFileDialog::showFault, this)));
}

void LoadFileDialog::tryOut() {
    follow(m_document.jobs().read(
        {}, this,
        [path = m_bar->path(), settings = m_bar->settings(), target = adso()](const Job& job) {
            return countRepeatedKeys(firstFileMatching(path), target.fields, target.keys, settings, job);
        },
        [this](std::int64_t repeated) {
            m_trial = {.repeatedKeys = adso().keys.empty() ? 0 : repeated};
            refresh();
        },
        std::bind_front(&LoadFileDialog::showFault, this)));
}

void LoadFileDialog::follow(Task* task) {
    m_reading = task;
    m_trial.reset();
    showProgress(*m_progress, {});
    connect(task, &Task::progressed, this, [this, task] { showProgress(*m_progress, task->progress()); });
    refresh();
}

void LoadFileDialog::showFault(const Error& error) {
    m_trial = {.fault = shortTextOf(error)};
    refresh();
}

void LoadFileDialog::refresh() {
    Catalog catalog = m_document.working();
    QString objection = objectionToName(target(), catalog);
    std::vector<Problem> problems;
    if (objection.isEmpty() && !adso().fields.empty()) {
        const FileFlow flow = addFileFlow(catalog, target(), m_bar->file(), m_bar->settings());
        problems = problemsOf(catalog.get(flow.adso), catalog);
        if (const auto error = std::ranges::find_if(problems, &Problem::isError); error != problems.end()) {
            objection = describe(*error, catalog);
        }
    }
    m_grid->setObject(target(), m_document.working().languages(), problems);
    m_grid->setVisible(m_fieldsEdited || !adso().fields.empty());
    m_preview->setFields(adso().fields);
    m_progress->setVisible(!m_trial);
    for (QWidget* choice : {m_changes, m_whole}) {
        choice->setEnabled(!adso().keys.empty());
    }
    if (m_trial && !m_trial->fault.isEmpty()) {
        objection = objection.isEmpty() ? m_trial->fault : objection;
        m_bar->unfoldSettings();
    }
    m_load->setEnabled(m_trial && objection.isEmpty());
    showVerdict(objection);
}

void LoadFileDialog::showVerdict(const QString& objection) {
    if (!objection.isEmpty()) {
        m_verdict->say(Icon::Error, objection);
        return;
    }
    if (!m_trial) {
        m_verdict->say(Icon::Waiting, Tr::tr("Reading the whole file…"));
        return;
    }
    QStringList warnings = m_notes;
    QStringList key;
    for (const Name& name : adso().keys) {
        key << name.text();
    }
    if (key.isEmpty()) {
        warnings << Tr::tr("There is no key, so a staging ADSO keeps every row of every load. To update records "
                           "instead, tick the key fields.");
    } else if (m_trial->repeatedKeys > 0) {
        warnings << repeatedKeysText();
    }
    m_verdict->say(warnings.isEmpty() ? Icon::Done : Icon::Warning,
                   warnings.isEmpty() ? Tr::tr("%Ln row(s) checked. All values fit, and the key %1 is unique.", nullptr,
                                               static_cast<int>(m_rows))
                                            .arg(key.join(", "))
                                      : warnings.mid(0, 3).join(' '));
}

QString LoadFileDialog::repeatedKeysText() const {
    return Tr::tr("%Ln row(s) would be merged into an earlier row with the same key.", nullptr,
                  static_cast<int>(m_trial ? m_trial->repeatedKeys : 0));
}

void LoadFileDialog::accept() {
    finishTyping();
    if (!m_load->isEnabled() || !m_trial) {
        return;
    }
    if (m_trial->repeatedKeys == 0) {
        load();
        return;
    }
    confirm(this,
            {.headline = Tr::tr("Load although keys repeat?"), .details = repeatedKeysText(), .accept = Tr::tr("Load")},
            [this] { load(); });
}

void LoadFileDialog::load() {
    Document& document = m_document;
    FileFlow flow;
    document.change(Tr::tr("Create %1").arg(target().name.text()),
                    [&](Catalog& catalog) { flow = addFileFlow(catalog, target(), m_bar->file(), m_bar->settings()); });
    QDialog::accept();
    document.deploy({flow.dtp}, &document, [&document, flow] {
        startDtp(document, {.dtp = flow.dtp, .activate = true}, &document,
                 [&document](const DtpResult& result) { document.open(View::Data, result.target); });
    });
}

} // namespace tributary
