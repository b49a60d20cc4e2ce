#include "views/sources/file_bar.h"

#include "model/base/tr.h"
#include "views/editors/controls.h"

#include <QAction>
#include <QFileDialog>
#include <QPushButton>

namespace tributary {
namespace {

/// The settings as the data of the four lists; empty is automatic.
std::array<QString, 4> wordsOf(const FileSettings& settings) {
    return {settings.separator ? QString(QChar(*settings.separator)) : QString(),
            settings.decimal ? keyword(*settings.decimal) : QString(),
            settings.dateOrder ? keyword(*settings.dateOrder) : QString(), settings.encoding};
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
    dialog->setNameFilters({Tr::tr("Tables as text (*.csv *.tsv *.txt)"), Tr::tr("All files (*)")});
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [project, chosen = std::move(chosen)](const QString& path) { chosen(storedPath(project, path)); },
        Qt::QueuedConnection);
    dialog->open();
}

FileBar::FileBar(ProjectFile project, QWidget* extra)
    : m_project(std::move(project)),
      m_fileEdit(new QLineEdit),
      m_separator(addChoices(
          "separator",
          {{",", Tr::tr("Comma")}, {";", Tr::tr("Semicolon")}, {"\t", Tr::tr("Tab")}, {"|", Tr::tr("Pipe")}})),
      m_decimal(addChoices("decimal", {{".", Tr::tr("Point")}, {",", Tr::tr("Comma")}})),
      m_dateOrder(addChoices(
          "dateOrder", {{"dmy", Tr::tr("Day first")}, {"mdy", Tr::tr("Month first")}, {"ymd", Tr::tr("Year first")}})),
      m_encoding(addChoices("encoding", {})),
      m_unfold(new QPushButton(iconOf(Icon::Manage), Tr::tr("Settings"))) {
    for (const char* name : {"UTF-8", "windows-1252", "ISO-8859-1", "ISO-8859-15", "windows-1250", "windows-1251",
                             "macintosh", "UTF-16LE", "UTF-16BE", "Shift_JIS", "GB18030", "Big5", "EUC-KR"}) {
        m_encoding->addItem(name, name);
    }
    m_fileEdit->setObjectName("file");
    m_fileEdit->setPlaceholderText(Tr::tr("A CSV file or an SAP list download"));
    m_fileEdit->addAction(localAction(this, "chooseFile", Icon::Open, Tr::tr("Choose File…"), {}, [this] { browse(); }),
                          QLineEdit::TrailingPosition);
    connect(m_fileEdit, &QLineEdit::editingFinished, this, [this] { takeFile(m_fileEdit->text().trimmed()); });

    m_unfold->setObjectName("settings");
    m_unfold->setToolTip(Tr::tr("Separator, decimal mark, date order and encoding"));
    m_unfold->setCheckable(true);
    m_unfold->setAutoDefault(false);
    QWidget* settings = makeSettingsRow();
    settings->hide();
    connect(m_unfold, &QPushButton::toggled, settings, &QWidget::setVisible);

    auto* row = new QHBoxLayout;
    row->addWidget(captioned(Tr::tr("File"), m_fileEdit), 3);
    row->addWidget(m_unfold, 0, Qt::AlignBottom);
    if (extra != nullptr) {
        row->addWidget(extra, 1);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(settings);
    setFocusProxy(m_fileEdit);
}

QWidget* FileBar::makeSettingsRow() {
    auto* settings = new QWidget;
    auto* row = new QHBoxLayout(settings);
    row->setContentsMargins({});
    row->addWidget(captioned(Tr::tr("Separator"), m_separator), 1);
    row->addWidget(captioned(Tr::tr("Decimal mark"), m_decimal), 1);
    row->addWidget(captioned(Tr::tr("Date order"), m_dateOrder), 1);
    row->addWidget(captioned(Tr::tr("Encoding"), m_encoding), 1);
    return settings;
}

void FileBar::unfoldSettings() {
    m_unfold->setChecked(true);
}

QComboBox* FileBar::addChoices(const char* name, std::initializer_list<std::pair<QString, QString>> choices) {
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
    m_file = file;
    if (std::exchange(m_settings, settings) != settings) {
        unfoldSettings();
    }
    if (!m_fileEdit->isModified()) {
        showText(*m_fileEdit, file);
    }
    const auto words = wordsOf(settings);
    for (std::size_t index = 0; QComboBox * box : {m_separator, m_decimal, m_dateOrder, m_encoding}) {
        const QString& word = words.at(index++);
        if (indexOfWord(*box, word) < 0) {
            box->addItem(word, word);
        }
        box->setCurrentIndex(indexOfWord(*box, word));
    }
}

QString FileBar::path() const {
    return m_file.isEmpty() ? QString() : m_project.resolve(m_file);
}

void FileBar::showFound(const FileSettings& found) {
    const auto words = wordsOf(found);
    for (std::size_t index = 0; QComboBox * box : {m_separator, m_decimal, m_dateOrder, m_encoding}) {
        const QString& word = words.at(index++);
        const int choice = indexOfWord(*box, word);
        const bool shows = box->currentIndex() == 0 && choice != 0;
        box->setItemText(0, shows ? Tr::tr("Automatic: %1").arg(choice > 0 ? box->itemText(choice) : word)
                                  : Tr::tr("Automatic"));
    }
}

void FileBar::browse() {
    chooseTableFile(this, m_project, Tr::tr("Choose a File"), [this](const QString& file) { takeFile(file); });
}

void FileBar::takeFile(const QString& file) {
    m_fileEdit->setModified(false);
    if (file != m_file) {
        setFile(file, m_settings);
        Q_EMIT edited();
    }
}

void FileBar::takeSettings() {
    const FileSettings settings{.separator = separatorFrom(m_separator->currentData().toString()),
                                .decimal = fromKeyword<DecimalMark>(m_decimal->currentData().toString()),
                                .dateOrder = fromKeyword<DateOrder>(m_dateOrder->currentData().toString()),
                                .encoding = m_encoding->currentData().toString()};
    if (std::exchange(m_settings, settings) != settings) {
        Q_EMIT edited();
    }
}

} // namespace tributary
