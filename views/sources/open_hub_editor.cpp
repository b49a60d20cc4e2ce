#include "views/sources/open_hub_editor.h"

#include "model/base/tr.h"
#include "model/catalog/proposal.h"
#include "views/common/form_dialog.h"
#include "views/common/messages.h"
#include "views/editors/field_grid.h"
#include "views/sources/file_bar.h"
#include "views/sources/status_line.h"

#include <QAction>
#include <QFileDialog>
#include <QFormLayout>

namespace tributary {

OpenHubEditor::OpenHubEditor(Document& document, ObjectId id)
    : Editor(document, id),
      m_kind(new QComboBox),
      m_file(new QLineEdit),
      m_table(new QLineEdit),
      m_separator(new QComboBox),
      m_audience(new QComboBox),
      m_explanation(new StatusLine("explanation")),
      m_grid(new FieldGrid(document, id)) {
    QAction* take =
        localAction(this, "takeFields", Icon::Match, Tr::tr("Take Fields…"), {}, [this] { chooseProvider(); });
    take->setToolTip(Tr::tr("Adds the fields of a provider or a DataSource."));
    addHeaderAction(take);
    addHeaderView(View::Manage);
    addHeaderView(View::Lineage);
    body().addLayout(makeDestinationRow());
    body().addWidget(m_explanation);
    body().addWidget(m_grid, 1);
    setFocusProxy(m_file);
    OpenHubEditor::refresh();
}

QLayout* OpenHubEditor::makeDestinationRow() {
    m_kind->addItems({Tr::tr("CSV file"), Tr::tr("SQLite table")});
    m_audience->addItems({Tr::tr("A spreadsheet"), Tr::tr("A program")});
    m_audience->setToolTip(plainToolTip(Tr::tr("For a spreadsheet, text that would run as a formula gets an apostrophe "
                                               "in front. A program gets the exact text.")));
    for (const auto& [word, label] : separatorChoices()) {
        m_separator->addItem(label, word);
    }
    m_file->setPlaceholderText(Tr::tr("A path, from the project's folder"));
    m_file->addAction(localAction(this, "chooseFile", Icon::Open, Tr::tr("Choose File…"), {}, [this] { browse(); }),
                      QLineEdit::TrailingPosition);
    auto* row = new QHBoxLayout;
    const auto add = [row](const char* name, const QString& caption, QWidget* control, int stretch) {
        control->setObjectName(name);
        row->addWidget(captioned(caption, control), stretch);
    };
    add("destination", Tr::tr("Destination"), m_kind, 0);
    add("file", Tr::tr("File"), m_file, 2);
    add("table", Tr::tr("Table"), m_table, 1);
    add("separator", Tr::tr("Separator"), m_separator, 0);
    add("audience", Tr::tr("Read by"), m_audience, 0);
    for (QComboBox* box : {m_kind, m_separator, m_audience}) {
        connect(box, &QComboBox::activated, this, &OpenHubEditor::takeDestination);
    }
    for (QLineEdit* edit : {m_file, m_table}) {
        connect(edit, &QLineEdit::editingFinished, this, &OpenHubEditor::takeDestination);
    }
    return row;
}

void OpenHubEditor::reveal(const Name& field) {
    m_grid->reveal(field);
}

void OpenHubEditor::refresh() {
    const bool toFile = hub().destination == Destination::Csv;
    for (const auto& [edit, text] : {std::pair(m_file, hub().file), std::pair(m_table, hub().table)}) {
        if (!edit->isModified()) {
            showText(*edit, text);
        }
    }
    m_kind->setCurrentIndex(static_cast<int>(hub().destination));
    m_separator->setCurrentIndex(m_separator->findData(QString(QChar(hub().separator))));
    m_audience->setCurrentIndex(hub().exact ? 1 : 0);
    m_table->setPlaceholderText(object()->name.text());
    m_table->parentWidget()->setVisible(!toFile);
    m_separator->parentWidget()->setVisible(toFile);
    m_audience->parentWidget()->setVisible(toFile);
    m_explanation->say(Icon::Hint, explanation());
}

QString OpenHubEditor::explanation() const {
    return hub().destination == Destination::Csv
               ? Tr::tr("A full DTP replaces this file. A delta DTP writes a new file for each request, with the "
                        "request's TSN added to this name.")
               : Tr::tr("A full DTP replaces the table's rows. A delta DTP adds rows, with their request and record "
                        "mode; delete them once they are taken.");
}

void OpenHubEditor::takeDestination() {
    m_file->setModified(false);
    m_table->setModified(false);
    editAs<OpenHub>(Tr::tr("Change Destination"), [this](OpenHub& changed) {
        changed.destination = static_cast<Destination>(m_kind->currentIndex());
        changed.file = m_file->text().trimmed();
        changed.table = m_table->text().trimmed();
        changed.separator = separatorFrom(m_separator->currentData().toString()).value_or(changed.separator);
        changed.exact = m_audience->currentIndex() == 1;
    });
}

void OpenHubEditor::browse() {
    const bool toFile = hub().destination == Destination::Csv;
    auto* dialog = new QFileDialog(this, Tr::tr("Choose a File"), document().project().resolve(hub().file));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite); // Nothing is written now, and a foreign file never.
    dialog->setDefaultSuffix(toFile ? "csv" : "sqlite");
    dialog->setNameFilters({toFile ? Tr::tr("CSV files (*.csv)") : Tr::tr("SQLite files (*.sqlite *.sqlite3 *.db)"),
                            Tr::tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        m_file->setText(storedPath(document().project(), path));
        takeDestination();
    });
    dialog->open();
}

void OpenHubEditor::chooseProvider() {
    auto* dialog = new FormDialog(Tr::tr("Take Fields"), Tr::tr("Existing fields stay as they are."), this);
    auto* provider = new ObjectBox(document(), sourceTypes);
    provider->setObjectName("provider");
    dialog->form().addRow(Tr::tr("&From:"), provider);
    dialog->onAccept(Tr::tr("Take Fields"), [this, dialog, provider] {
        const Object* chosen = document().working().provider(provider->reference(), sourceTypes);
        if (chosen == nullptr) {
            throw Error(Error::Code::NotFound, Tr::tr("Choose an object that has fields."));
        }
        const Object proposed = proposedObject(ObjectType::OpenHub, {.source = chosen}, document().working());
        editAs<OpenHub>(Tr::tr("Take Fields"), [&](OpenHub& changed) {
            for (const Field& field : proposed.fields()) {
                if (findField(changed.fields, field.name) == nullptr) {
                    changed.fields.push_back(field);
                }
            }
        });
        dialog->accept();
    });
    dialog->open();
}

} // namespace tributary
