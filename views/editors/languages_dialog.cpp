#include "views/editors/languages_dialog.h"

#include "model/base/tr.h"
#include "views/common/messages.h"
#include "views/editors/controls.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QListWidget>

namespace tributary {

QString labelOf(const Language& language) {
    // Without a territory Qt would name the most common variant, such as American English.
    const QLocale locale(language.code());
    const QString name = locale.language() == QLocale::English   ? "English"
                         : locale.language() == QLocale::Spanish ? "español"
                                                                 : locale.nativeLanguageName();
    return locale.language() == QLocale::C || name.isEmpty()
               ? language.code()
               : QString("%1%2 (%3)").arg(name.left(1).toUpper(), name.mid(1), language.code());
}

LanguagesDialog::LanguagesDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_languages(document.working().languages()), m_list(new QListWidget), m_choice(new QComboBox) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Project Languages"));
    m_list->setAccessibleName(windowTitle());
    m_choice->setEditable(true);
    m_choice->setInsertPolicy(QComboBox::NoInsert);
    m_choice->setAccessibleName(Tr::tr("Language or code"));
    m_choice->lineEdit()->setPlaceholderText(m_choice->accessibleName());
    for (const char* code : {"ar", "cs", "da", "de", "en", "es", "fi", "fr", "hu", "it", "ja",
                             "ko", "nb", "nl", "pl", "pt", "ro", "ru", "sv", "tr", "uk", "zh"}) {
        m_choice->addItem(labelOf(Language(code)), code);
    }
    m_choice->setCurrentIndex(-1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(Tr::tr("Editors offer a description in each of these languages, and exports write "
                                        "them in this order. Removing a language keeps its texts."),
                                 TextStyle::Muted));
    layout->addWidget(m_list);
    layout->addLayout(makeButtons());
    layout->addWidget(buttons);
    setMinimumWidth(fontMetrics().horizontalAdvance('n') * 56);

    connect(m_list, &QListWidget::currentRowChanged, this, &LanguagesDialog::refreshActions);
    connect(m_choice, &QComboBox::editTextChanged, this, &LanguagesDialog::refreshActions);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &document, [this, &document] {
        m_add->trigger(); // A language that was chosen but not yet added is meant too.
        document.change(Tr::tr("Change Languages"), [this](Catalog& catalog) { catalog.setLanguages(m_languages); });
    });
    showLanguages(0);
}

QLayout* LanguagesDialog::makeButtons() {
    m_add = localAction(this, "addLanguage", Icon::Add, Tr::tr("Add"), {}, [this] {
        if (const std::optional<Language> language = typedLanguage()) {
            m_languages.push_back(*language);
            m_choice->setCurrentIndex(-1);
            showLanguages(m_list->count());
        }
    });
    m_remove = localAction(this, "removeLanguage", Icon::Remove, Tr::tr("Remove"), {}, [this] {
        m_languages.erase(m_languages.begin() + m_list->currentRow());
        showLanguages(std::max(m_list->currentRow() - 1, 0));
    });
    m_up = localAction(this, "moveUp", Icon::Up, Tr::tr("Move Up"), Qt::ALT | Qt::Key_Up, [this] {
        const auto current = m_languages.begin() + m_list->currentRow();
        std::iter_swap(current, current - 1);
        showLanguages(m_list->currentRow() - 1);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_choice, 1);
    addButton(*row, m_add);
    addButton(*row, m_remove);
    addButton(*row, m_up, Qt::ToolButtonIconOnly);
    return row;
}

std::optional<Language> LanguagesDialog::typedLanguage() const {
    const int listed = m_choice->findText(m_choice->currentText());
    const Language language(listed < 0 ? m_choice->currentText() : m_choice->itemData(listed).toString());
    return language.isValid() && std::ranges::count(m_languages, language) == 0 ? std::optional(language)
                                                                                : std::nullopt;
}

void LanguagesDialog::showLanguages(int current) {
    m_list->clear();
    for (const Language& language : m_languages) {
        m_list->addItem(labelOf(language));
    }
    m_list->setCurrentRow(current);
    refreshActions();
}

void LanguagesDialog::refreshActions() {
    m_add->setEnabled(typedLanguage().has_value());
    m_remove->setEnabled(m_list->currentRow() >= 0 && m_languages.size() > 1);
    m_up->setEnabled(m_list->currentRow() > 0);
}

} // namespace tributary
