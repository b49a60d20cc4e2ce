#include "views/lineage/export_dialog.h"

#include "model/base/tr.h"
#include "views/common/messages.h"
#include "views/document/document.h"
#include "views/document/job_strip.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSettings>

namespace tributary {
namespace {

QString introductionFor(const Document& document) {
    QString text = Tr::tr(
        "Writes two files: Relations, with the data flow, and Details, with every object's names and descriptions.");
    if (const int drafts = static_cast<int>(document.drafts().size()); drafts > 0) {
        text += "\n\n" + Tr::tr("Only deployed versions are exported. That leaves out the changes in %Ln draft(s).",
                                nullptr, drafts);
    }
    return text;
}

} // namespace

ExportDialog::ExportDialog(Document& document, QWidget* parent)
    : FormDialog(Tr::tr("Export Lineage"), introductionFor(document), parent),
      m_document(document),
      m_folder(new QLineEdit(document.project().resolve("lineage"))),
      m_format(new QComboBox),
      m_languages(new QLineEdit),
      m_configuration(new QLineEdit) {
    setObjectName("exportDialog");
    m_folder->setObjectName("folder");
    m_format->setObjectName("format");
    m_languages->setObjectName("languages");
    m_configuration->setObjectName("configuration");
    m_format->addItems({Tr::tr("XML (Relations as GraphML)"), Tr::tr("CSV")});
    m_languages->setPlaceholderText(Tr::tr("The project's languages"));
    m_configuration->setPlaceholderText(Tr::tr("Optional: an INI file that keeps the languages"));
    showLanguages(document.deployed().languages());

    addPathRow(Tr::tr("&Folder:"), m_folder, [this] { chooseFolder(); });
    form().addRow(Tr::tr("F&ormat:"), m_format);
    addPathRow(Tr::tr("Confi&guration:"), m_configuration, [this] { chooseConfiguration(); });
    form().addRow(Tr::tr("&Languages:"), m_languages);
    form().addRow(new JobStrip(document.jobs(), this));
    connect(m_configuration, &QLineEdit::textChanged, this, &ExportDialog::readConfiguration);
    if (const QSettings settings; settings.value("export/project") == document.project().path()) {
        m_folder->setText(settings.value("export/folder").toString());
        m_format->setCurrentIndex(static_cast<int>(
            fromKeyword<ExportFormat>(settings.value("export/format").toString()).value_or(ExportFormat::Xml)));
        m_configuration->setText(settings.value("export/configuration").toString());
    }
    onAccept(Tr::tr("Export"), [this] { submit(); });
}

QString ExportDialog::pathIn(const QLineEdit* line) const {
    const QString text = line->text().trimmed();
    return text.isEmpty() ? text : m_document.project().resolve(text);
}

void ExportDialog::chooseFolder() {
    QFileDialog* dialog = browse(m_folder);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

void ExportDialog::chooseConfiguration() {
    QFileDialog* dialog = browse(m_configuration);
    dialog->setNameFilters({Tr::tr("INI files (*.ini)"), Tr::tr("All files (*)")});
    dialog->open();
}

void ExportDialog::readConfiguration() {
    hideProblem();
    if (!QFileInfo(pathIn(m_configuration)).isFile()) {
        return;
    }
    try {
        showLanguages(readExportLanguages(pathIn(m_configuration)));
    } catch (const Error& error) {
        showProblem(error);
    }
}

void ExportDialog::showLanguages(const std::vector<Language>& languages) {
    QStringList codes;
    std::ranges::transform(languages, std::back_inserter(codes), &Language::code);
    m_languages->setText(codes.join(", "));
}

void ExportDialog::submit() {
    if (m_export.isPending()) {
        return;
    }
    const QString folder = pathIn(m_folder);
    if (folder.isEmpty()) {
        throw Error(Error::Code::BadValue, Tr::tr("Choose a folder."));
    }
    const ExportOptions options{.format = static_cast<ExportFormat>(m_format->currentIndex()),
                                .languages = languagesFrom(m_languages->text())};
    QStringList existing = lineagePaths(folder, options.format);
    existing.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (existing.isEmpty()) {
        start(folder, options);
        return;
    }
    confirm(this,
            {.headline = Tr::tr("Replace these files?"),
             .details = existing.join('\n'),
             .accept = Tr::tr("Replace"),
             .destructive = false},
            [this, folder, options] { start(folder, options); });
}

void ExportDialog::start(const QString& folder, const ExportOptions& options) {
    const auto work = [catalog = m_document.deployed(), folder, options,
                       file = pathIn(m_configuration)](const Job& job) {
        const std::vector<Language>& languages = options.languages.empty() ? catalog.languages() : options.languages;
        if (!file.isEmpty()) {
            writeExportLanguages(file, languages);
        }
        exportLineage(catalog, folder, options, job);
    };
    const auto done = [this, folder, format = options.format] {
        QSettings settings;
        settings.setValue("export/project", m_document.project().path());
        settings.setValue("export/folder", folder);
        settings.setValue("export/format", keyword(format));
        settings.setValue("export/configuration", pathIn(m_configuration));
        const QString summary = Tr::tr("The lineage files are in %1.").arg(folder);
        Q_EMIT m_document.noticed(summary);
        accept();
        return summary;
    };
    m_export = m_document.jobs().read(Tr::tr("Export lineage"), this, work, done,
                                      [this](const Error& error) { showProblem(error); });
}

} // namespace tributary
