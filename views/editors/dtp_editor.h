// The editor of a data transfer process, from which it is also run.
#pragma once

#include "model/store/request.h"
#include "views/editors/editor.h"

class QPushButton;
class QTreeWidget;

namespace tributary {

class DtpEditor : public Editor {
public:
    DtpEditor(Document& document, ObjectId id);

    void run(bool activate);

private:
    void refresh() final;
    const Dtp& dtp() const { return std::get<Dtp>(object()->definition); }
    Ends ends() const { return document().working().endsOf(dtp()); }
    QLayout* makeSettings();
    QLayout* makeRunRow();
    QLayout* makeResultRow();
    bool isRunning() const;
    void refreshRunButtons();
    void openTarget(View view);
    void openTransformation();
    void chooseFile();
    void showResult(Icon icon, const QString& text);
    void readRuns();
    void showRuns(const std::vector<Request>& requests);

    ObjectBox* m_source;
    ObjectBox* m_target;
    QComboBox* m_mode;
    QLineEdit* m_file;
    QPushButton* m_run;
    QPushButton* m_runAndActivate;
    QLabel* m_resultIcon;
    QLabel* m_result;
    QTreeWidget* m_runs;
    QWidget* m_noRuns;
    QAction* m_transformation = nullptr;
    std::vector<QAction*> m_targetViews;
    ObjectId m_runsOf{};
    std::optional<Tsn> m_resultOf; ///< The result line goes when this request is removed.
    LatestTask m_reading;
};

} // namespace tributary
