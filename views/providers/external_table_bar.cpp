#include "views/providers/external_table_bar.h"

#include "model/base/tr.h"
#include "model/providers/external_tables.h"
#include "views/editors/controls.h"
#include "views/flows/field_boxes.h"
#include "views/sources/file_bar.h"
#include "views/sources/status_line.h"

#include <QFileDialog>
#include <QPushButton>

namespace tributary {

ExternalTableBar::ExternalTableBar(Document& document)
    : m_document(document), m_file(new QLineEdit), m_tables(new QComboBox), m_fault(new StatusLine("externalFault")) {
    m_file->setObjectName("externalFile");
    m_tables->setObjectName("externalTable");
    makeNarrow(*m_tables);
    auto* button = new QPushButton(Tr::tr("Browse…"));
    auto* row = new QHBoxLayout;
    row->addWidget(captioned(Tr::tr("SQLite file, only ever read"), m_file), 3);
    row->addWidget(button, 0, Qt::AlignBottom);
    row->addWidget(captioned(Tr::tr("Table or view"), m_tables), 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(m_fault);
    setFocusProxy(m_file);

    connect(button, &QPushButton::clicked, this, &ExternalTableBar::browse);
    connect(m_file, &QLineEdit::editingFinished, this, [this] {
        if (m_file->isModified()) {
            m_file->setModified(false);
            Q_EMIT fileEdited(m_file->text().trimmed());
        }
    });
    connect(m_tables, &QComboBox::activated, this, [this] {
        if (m_tables->currentText() != m_table.table) {
            Q_EMIT tableChosen(m_tables->currentText());
        }
    });
}

void ExternalTableBar::setTable(const ExternalTable& table) {
    const ExternalTable before = std::exchange(m_table, table);
    if (before != table) {
        m_proposing.drop();
        m_fault->say(Icon::Error, {});
    }
    if (before.file != table.file) {
        listTables();
    }
    if (!m_file->isModified()) {
        showText(*m_file, table.file);
    }
    m_tables->setPlaceholderText(table.table.isEmpty() ? Tr::tr("Choose…") : table.table);
    m_tables->setCurrentIndex(m_tables->findText(table.table));
}

void ExternalTableBar::browse() {
    const ProjectFile& project = m_document.project();
    auto* dialog = new QFileDialog(this, Tr::tr("Choose a SQLite File"), project.resolve("."));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({Tr::tr("SQLite files (*.db *.db3 *.sqlite *.sqlite3)"), Tr::tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { Q_EMIT fileEdited(storedPath(m_document.project(), path)); });
    dialog->open();
}

void ExternalTableBar::listTables() {
    m_tables->clear();
    m_listing.drop();
    if (m_table.file.isEmpty()) {
        return;
    }
    m_listing = m_document.jobs().read(
        {}, this,
        [path = m_document.project().resolve(m_table.file)](const Job& job) { return externalTablesIn(path, job); },
        [this](const QStringList& tables) {
            m_tables->addItems(tables);
            m_tables->setCurrentIndex(m_tables->findText(m_table.table));
        },
        [this](const Error& error) { m_fault->say(Icon::Error, shortTextOf(error)); });
}

void ExternalTableBar::proposeFields(std::function<void(const OfferedFields&)> done) {
    m_proposing = m_document.jobs().read(
        Tr::tr("Read the columns of %1").arg(m_table.table), this,
        [path = m_document.project().resolve(m_table.file), table = m_table.table](const Job& job) {
            OfferedFields offered{.fields = proposeExternalFields(path, table, job)};
            offered.keys = proposeExternalKeys(path, table, offered.fields);
            return offered;
        },
        std::move(done), [this](const Error& error) { m_fault->say(Icon::Error, shortTextOf(error)); });
}

} // namespace tributary
