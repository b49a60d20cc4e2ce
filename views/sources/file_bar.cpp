#include "views/sources/file_bar.h"

#include "model/base/tr.h"
#include "model/files/file_pattern.h"
#include "model/files/table_layout.h"
#include "views/editors/controls.h"
#include "views/sources/file_drop.h"
#include "views/sources/status_line.h"

#include <QAction>
#include <QFileDialog>
#include <QPushButton>

namespace tributary {
namespace {

/// The settings as the data of the lists; empty is automatic.
std::array<QString, 6> wordsOf(const FileSettings& settings) {
    return {settings.separator ? QString(QChar(*settings.separator)) : QString(),
            settings.decimal ? keyword(*settings.decimal) : QString(),
            settings.dateOrder ? keyword(*settings.dateOrder) : QString(),
            settings.encoding,
            settings.sheet,
            settings.header ? QVariant(*settings.header).toString() : QString()};
}

int indexOfWord(const QComboBox& box, const QString& word) {
    return word.isEmpty() ? 0 : box.findData(word, Qt::UserRole, Qt::MatchFixedString);
}

} // namespace

QString storedPath(const ProjectFile& project, const QString& path) {
    const QString relative = QFileInfo(project.path()).dir().relativeFilePath(path);
    return relative.startsWith("../") ? path : relative;
}

void chooseTableFile(QWidget* parent, const ProjectFile& project, const QString& title,
                     std::function<void(const QString&)> chosen) {
    auto* dialog = new QFileDialog(parent, title, project.resolve("."));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({Tr::tr("Tables (*.csv *.tsv *.txt *.xlsx *.xlsm)"), Tr::tr("All files (*)")});
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [project, chosen = std::move(chosen)](const QString& path) { chosen(storedPath(project, path)); },
        Qt::QueuedConnection);
    dialog->open();
}

std::vector<std::pair<QString, QString>> separatorChoices() {
    return {{",", Tr::tr("Comma")}, {";", Tr::tr("Semicolon")}, {"\t", Tr::tr("Tab")}, {"|", Tr::tr("Pipe")}};
}

FileBar::FileBar(Document& document, QWidget* extra)
    : m_document(document),
      m_fileEdit(new QLineEdit),
      m_separator(addChoices("separator", separatorChoices())),
      m_decimal(addChoices("decimal", {{".", Tr::tr("Point")}, {",", Tr::tr("Comma")}})),
      m_dateOrder(addChoices(
          "dateOrder", {{"dmy", Tr::tr("Day first")}, {"mdy", Tr::tr("Month first")}, {"ymd", Tr::tr("Year first")}})),
      m_encoding(addChoices("encoding", {})),
      m_sheet(addChoices("sheet", {})),
      m_header(addChoices("header", {{"true", Tr::tr("Yes")}, {"false", Tr::tr("No")}})),
      m_unfold(new QPushButton(iconOf(Icon::Manage), Tr::tr("Settings"))),
      m_matches(new StatusLine("matches")) {
    for (const char* name : {"UTF-8", "windows-1252", "ISO-8859-1", "ISO-8859-15", "windows-1250", "windows-1251",
                             "macintosh", "UTF-16LE", "UTF-16BE", "Shift_JIS", "GB18030", "Big5", "EUC-KR"}) {
        m_encoding->addItem(name, name);
    }
    m_fileEdit->setObjectName("file");
    m_fileEdit->setPlaceholderText(Tr::tr("A CSV file, an xlsx workbook or an SAP list download"));
    m_fileEdit->setAcceptDrops(false);
    acceptFileDrops(*this, [this](const QString& path) { takeFile(storedPath(m_document.project(), path)); });
    m_fileEdit->addAction(localAction(this, "chooseFile", Icon::Open, Tr::tr("Choose File…"), {}, [this] { browse(); }),
                          QLineEdit::TrailingPosition);
    connect(m_fileEdit, &QLineEdit::editingFinished, this, [this] { takeFile(m_fileEdit->text().trimmed()); });

    m_unfold->setObjectName("settings");
    m_unfold->setToolTip(Tr::tr("Header row, separator, decimal mark, date order and encoding"));
    m_unfold->setCheckable(true);
    m_unfold->setAutoDefault(false);
    QWidget* settings = makeSettingsRow();
    settings->hide();
    connect(m_unfold, &QPushButton::toggled, settings, &QWidget::setVisible);

    auto* row = new QHBoxLayout;
    row->addWidget(captioned(Tr::tr("File"), m_fileEdit), 3);
    row->addWidget(captioned(Tr::tr("Sheet"), m_sheet), 1);
    row->addWidget(m_unfold, 0, Qt::AlignBottom);
    if (extra != nullptr) {
        row->addWidget(extra, 1);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(m_matches);
    layout->addWidget(settings);
    m_sheet->parentWidget()->hide();
    setFocusProxy(m_fileEdit);
}

QWidget* FileBar::makeSettingsRow() {
    auto* settings = new QWidget;
    auto* row = new QHBoxLayout(settings);
    row->setContentsMargins({});
    row->addWidget(captioned(Tr::tr("Header row"), m_header), 1);
    row->addWidget(captioned(Tr::tr("Separator"), m_separator), 1);
    row->addWidget(captioned(Tr::tr("Decimal mark"), m_decimal), 1);
    row->addWidget(captioned(Tr::tr("Date order"), m_dateOrder), 1);
    row->addWidget(captioned(Tr::tr("Encoding"), m_encoding), 1);
    return settings;
}

std::array<QComboBox*, 6> FileBar::boxes() const {
    return {m_separator, m_decimal, m_dateOrder, m_encoding, m_sheet, m_header};
}

void FileBar::unfoldSettings() {
    m_unfold->setChecked(true);
}

QComboBox* FileBar::addChoices(const char* name, const std::vector<std::pair<QString, QString>>& choices) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->addItem(Tr::tr("Automatic"));
    for (const auto& [word, label] : choices) {
        box->addItem(label, word);
    }
    connect(box, &QComboBox::activated, this, &FileBar::takeSettings);
    return box;
}

void FileBar::setFile(const QString& file, const FileSettings& settings) {
    if (std::exchange(m_file, file) != file) {
        inspect();
    }
    m_settings.sheet = settings.sheet; // Its list is not among the folded ones.
    if (std::exchange(m_settings, settings) != settings) {
        unfoldSettings();
    }
    if (!m_fileEdit->isModified()) {
        showText(*m_fileEdit, file);
    }
    showChoices();
}

void FileBar::showChoices() {
    const auto words = wordsOf(m_settings);
    for (std::size_t index = 0; QComboBox * box : boxes()) {
        const QString& word = words.at(index++);
        if (indexOfWord(*box, word) < 0) {
            box->addItem(word, word);
        }
        box->setCurrentIndex(indexOfWord(*box, word));
    }
}

void FileBar::inspect() {
    m_inspecting = m_document.jobs().read(
        {}, this,
        [path = path()](const Job& /*job*/) {
            const QStringList files = filesMatching(path);
            try {
                return std::pair(files, sheetNamesIn(files.value(0)));
            } catch (const Error&) {
                return std::pair(files, QStringList()); // Whatever reads the file says what is wrong with it.
            }
        },
        [this](const std::pair<QStringList, QStringList>& found) {
            showMatches(found.first);
            showSheets(found.second);
        },
        [this](const Error& /*error*/) {
            showMatches({});
            showSheets({});
        });
}

void FileBar::showMatches(const QStringList& files) {
    constexpr qsizetype most = 4;
    QStringList names;
    for (const QString& file : files.first(std::min(most, files.size()))) {
        names << QFileInfo(file).fileName();
    }
    if (files.size() > most) {
        names << QStringList(files.size() > most + 1 ? 1 : 0, "…") << QFileInfo(files.back()).fileName();
    }
    const bool shows = DataSource{.file = m_file}.hasPattern() && !files.isEmpty();
    m_matches->say(Icon::Hint,
                   shows ? Tr::tr("The pattern matches %Ln file(s): %1", nullptr, static_cast<int>(files.size()))
                               .arg(names.join(", "))
                         : QString());
}

void FileBar::showSheets(const QStringList& sheets) {
    while (m_sheet->count() > 1) {
        m_sheet->removeItem(1);
    }
    for (const QString& sheet : sheets) {
        m_sheet->addItem(sheet, sheet);
    }
    showChoices();
    m_sheet->parentWidget()->setVisible(!sheets.isEmpty());
    m_separator->parentWidget()->setVisible(sheets.isEmpty());
    m_encoding->parentWidget()->setVisible(sheets.isEmpty());
}

QString FileBar::path() const {
    return m_file.isEmpty() ? QString() : m_document.project().resolve(m_file);
}

void FileBar::showFound(const FileSettings& found) {
    const auto words = wordsOf(found);
    for (std::size_t index = 0; QComboBox * box : boxes()) {
        const QString& word = words.at(index++);
        const int choice = indexOfWord(*box, word);
        const bool shows = box->currentIndex() == 0 && choice != 0;
        box->setItemText(0, shows ? Tr::tr("Automatic: %1").arg(choice > 0 ? box->itemText(choice) : word)
                                  : Tr::tr("Automatic"));
    }
}

void FileBar::browse() {
    chooseTableFile(this, m_document.project(), Tr::tr("Choose a File"),
                    [this](const QString& file) { takeFile(file); });
}

void FileBar::takeFile(const QString& file) {
    m_fileEdit->setModified(false);
    if (file != m_file) {
        setFile(file, m_settings);
        Q_EMIT edited();
    }
}

void FileBar::takeSettings() {
    const QVariant header = m_header->currentData();
    const FileSettings settings{.separator = separatorFrom(m_separator->currentData().toString()),
                                .decimal = fromKeyword<DecimalMark>(m_decimal->currentData().toString()),
                                .dateOrder = fromKeyword<DateOrder>(m_dateOrder->currentData().toString()),
                                .encoding = m_encoding->currentData().toString(),
                                .sheet = m_sheet->currentData().toString(),
                                .header = header.isValid() ? std::optional(header.toBool()) : std::nullopt};
    if (std::exchange(m_settings, settings) != settings) {
        Q_EMIT edited();
    }
}

} // namespace tributary
