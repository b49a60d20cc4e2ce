#include "views/sources/data_source_editor.h"

#include "model/base/tr.h"
#include "model/files/field_proposal.h"
#include "model/files/file_flow.h"
#include "model/files/file_pattern.h"
#include "views/common/messages.h"
#include "views/document/job_strip.h"
#include "views/editors/field_grid.h"
#include "views/sources/file_bar.h"
#include "views/sources/preview_pane.h"

#include <QAction>
#include <QFileInfo>

namespace tributary {
namespace {

/// `adopt` gets the proposed fields; the user gets the proposal's notes.
Task* startProposal(Document& document, QObject* context, const QString& path, const FileSettings& settings,
                    std::function<void(std::vector<Field>)> adopt, Task::Failure failed = {}) {
    return document.jobs().read(
        Tr::tr("Propose fields for %1").arg(QFileInfo(path).fileName()), context,
        [path, settings, language = document.language()](const Job& job) {
            return proposeFields(firstFileMatching(path), settings, language, job);
        },
        [&document, adopt = std::move(adopt)](const FieldProposal& proposal) {
            adopt(proposal.fields);
            if (!proposal.notes.isEmpty()) {
                Q_EMIT document.noticed(proposal.notes.join('\n'));
            }
            return Tr::tr("Looked at %Ln row(s).", nullptr, static_cast<int>(proposal.rows));
        },
        std::move(failed));
}

} // namespace

DataSourceEditor::DataSourceEditor(Document& document, ObjectId id)
    : Editor(document, id),
      m_logicalSystem(new QLineEdit),
      m_bar(new FileBar(document, captioned(Tr::tr("Logical system"), m_logicalSystem))),
      m_grid(new FieldGrid),
      m_preview(new PreviewPane(document.jobs(), *m_bar, *m_grid)),
      m_propose(localAction(this, "proposeFields", Icon::Match, Tr::tr("Propose Fields"), {}, [this] { propose(); })) {
    m_propose->setToolTip(Tr::tr("Gives every column a field, with a type that suits all of its values."));
    addHeaderAction(m_propose);
    addHeaderView(View::Lineage);
    m_logicalSystem->setObjectName("logicalSystem");
    m_logicalSystem->setMaxLength(Name::maxLength);
    connect(m_logicalSystem, &QLineEdit::editingFinished, this, &DataSourceEditor::takeLogicalSystem);
    connect(m_bar, &FileBar::edited, this, &DataSourceEditor::takeFile);
    connect(m_grid, &FieldGrid::edited, this, &DataSourceEditor::takeFields);

    body().addWidget(m_bar);
    body().addWidget(new JobStrip(document.jobs(), this));
    body().addWidget(gridOverPreview(m_grid, m_preview), 1);
    setFocusProxy(m_grid);
    DataSourceEditor::refresh();
}

void DataSourceEditor::reveal(const Name& field) {
    m_grid->reveal(field);
}

void DataSourceEditor::refresh() {
    if (!m_logicalSystem->isModified()) {
        showText(*m_logicalSystem, source().logicalSystem.text());
    }
    m_bar->setFile(source().file, source().settings);
    m_grid->setObject(*object(), document().working().languages(), document().problemsOf(objectId()));
    m_preview->setFields(source().fields);
    m_propose->setEnabled(!source().file.isEmpty());
}

void DataSourceEditor::takeFile() {
    m_proposing.drop();
    editAs<DataSource>(Tr::tr("Change File Settings"), [this](DataSource& changed) {
        changed.file = m_bar->file();
        changed.settings = m_bar->settings();
    });
    if (object() != nullptr && source().fields.empty() && !source().file.isEmpty()) {
        propose();
    }
}

/// A field that is renamed goes on reading its column.
void DataSourceEditor::takeFields(const QString& text, const Object& edited) {
    std::vector<Field> fields = std::get<DataSource>(edited.definition).fields;
    editAs<DataSource>(text, [&](DataSource& changed) {
        for (Field& field : fields) {
            const auto index = indexOf(changed.fields, field.id);
            const Field& before = index ? changed.fields[*index] : field;
            if (before.name != field.name && field.column.isEmpty()) {
                field.column = m_preview->headingFor(before.name);
            }
        }
        changed.fields = std::move(fields);
    });
}

void DataSourceEditor::takeLogicalSystem() {
    const Name name(m_logicalSystem->text());
    m_logicalSystem->setModified(false);
    editAs<DataSource>(Tr::tr("Change Logical System"), [&](DataSource& changed) { changed.logicalSystem = name; });
}

void DataSourceEditor::propose() {
    m_proposing = startProposal(document(), this, m_bar->path(), m_bar->settings(), [this](std::vector<Field> fields) {
        editAs<DataSource>(Tr::tr("Propose Fields"), [&](DataSource& changed) {
            adoptProposal(changed.fields, std::move(fields), changed.settings);
        });
    });
}

void addDataSourceFromFile(Document& document, const QString& file, const Name& infoArea) {
    const auto add = [&document, file, infoArea](std::vector<Field> fields) {
        Object object = dataSourceFor(file, document.working(), document.language());
        object.infoArea = infoArea;
        std::get<DataSource>(object.definition).fields = std::move(fields);
        document.open(View::Editor, document.add(std::move(object)));
    };
    startProposal(document, &document, document.project().resolve(file), {}, add, [&document, add](const Error& error) {
        add({});
        showError(document.jobs().window(), Tr::tr("No fields could be proposed."), error);
    });
}

} // namespace tributary
