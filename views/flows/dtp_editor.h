// The editor of a data transfer process, from which it is also simulated and run.
#pragma once

#include "views/document/running.h"
#include "views/editors/editor.h"

class QPushButton;
class QTabWidget;

namespace tributary {

class DtpPathBar;
class DtpRequestsPage;
class ErrorStackPage;
class FilterPage;
class ProcessingPage;
class SimulationPage;
class StatusLine;

class DtpEditor : public Editor {
public:
    DtpEditor(Document& document, ObjectId id);

    void run(bool activate);
    void simulate();
    void reveal(const Name& field) override;

private:
    void refresh() final;
    const Dtp& dtp() const { return std::get<Dtp>(object()->definition); }
    Ends ends() const { return document().working().endsOf(dtp()); }
    const DataSource* dataSource() const;
    QLayout* makeSettings();
    QWidget* makeRunRow();
    QLayout* makeResultRow();
    void makePages();
    void countOnTab(QWidget* page, const QString& title, std::int64_t count);
    bool isRunning() const;
    void refreshRunButtons();
    /// Absolute; empty for the DataSource's own.
    QString otherFile() const;
    void start(const DtpStart& run);
    void openTarget(View view);
    void openTransformation();
    void chooseFile();
    void showResult(Icon icon, const QString& text);

    ObjectBox* m_source;
    ObjectBox* m_target;
    QComboBox* m_mode;
    DtpPathBar* m_path;
    QWidget* m_runRow = nullptr;
    QLineEdit* m_file;
    QPushButton* m_run;
    QPushButton* m_runAndActivate;
    QPushButton* m_simulate;
    QWidget* m_focusedBeforeRun = nullptr;
    StatusLine* m_result;
    QPushButton* m_showErrors;
    QTabWidget* m_pages;
    DtpRequestsPage* m_requests = nullptr;
    FilterPage* m_filter;
    ProcessingPage* m_processing;
    SimulationPage* m_simulation = nullptr;
    ErrorStackPage* m_errors = nullptr;
    QAction* m_transformation = nullptr;
    std::vector<QAction*> m_targetViews;
    std::optional<Tsn> m_resultOf; ///< The result line goes when this request is removed.
};

} // namespace tributary
