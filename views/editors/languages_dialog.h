// Chooses the languages in which a project's objects are described.
#pragma once

#include "views/document/document.h"

#include <QDialog>

class QComboBox;
class QListWidget;

namespace tributary {

/// "German (de)"; only the code where it is unknown.
QString labelOf(const Language& language);

class LanguagesDialog : public QDialog {
public:
    LanguagesDialog(Document& document, QWidget* parent);

private:
    QLayout* makeButtons();
    std::optional<Language> typedLanguage() const;
    void showLanguages(int current);
    void refreshActions();

    std::vector<Language> m_languages;
    QListWidget* m_list;
    QComboBox* m_choice;
    QAction* m_add = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_up = nullptr;
};

} // namespace tributary
