// "Load this file into a new ADSO": proposals in one dialog, then DataSource, ADSO, transformation and DTP as one undo
// step, deployed, run and activated.
#pragma once

#include "views/editors/controls.h"

#include <QDialog>

class QProgressBar;
class QRadioButton;

namespace tributary {

class FieldGrid;
class FileBar;
class PreviewPane;
class StatusLine;

class LoadFileDialog : public QDialog {
public:
    /// Deletes itself when it closes.
    LoadFileDialog(Document& document, const QString& file, const Name& infoArea, QWidget* parent);

    void accept() override;

private:
    /// What reading the whole file with the present fields and key has shown.
    struct Trial {
        std::int64_t repeatedKeys = 0;
        QString fault{};
    };

    QLayout* makeTargetRow();
    QLayout* makeContentRow();
    QLayout* makeButtonRow();
    Adso& adso() { return std::get<Adso>(m_target.definition); }
    Object target() const;

    void takeFile();
    void propose();
    void tryOut();
    void follow(Task* task);
    void showFault(const Error& error);
    void refresh();
    void showVerdict(const QString& objection);
    QString repeatedKeysText() const;
    void load();

    Document& m_document;
    Object m_target{.definition = Adso()};
    DataSource m_proposedFor;
    bool m_fieldsEdited = false;
    std::int64_t m_rows = 0;
    QStringList m_notes;
    std::optional<Trial> m_trial; ///< Unset while the file is being read.
    LatestTask m_reading;

    FileBar* m_bar;
    QLineEdit* m_name;
    QLineEdit* m_description;
    ObjectBox* m_infoArea;
    QRadioButton* m_changes;
    QRadioButton* m_whole;
    FieldGrid* m_grid;
    PreviewPane* m_preview;
    StatusLine* m_verdict;
    QProgressBar* m_progress;
    QPushButton* m_load = nullptr;
};

} // namespace tributary
