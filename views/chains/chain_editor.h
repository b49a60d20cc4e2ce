// The editor of a process chain: its steps on one page, its runs on another.
#pragma once

#include "views/editors/editor.h"

class QTabWidget;

namespace tributary {

class RunMonitor;
class StepsPage;

class ChainEditor : public Editor {
public:
    ChainEditor(Document& document, ObjectId id);

    /// Offers to deploy what the chain needs, and shows the run.
    void run() { start(false); }
    void reveal(const Name& step) override;

private:
    void refresh() override;
    void refreshActions();
    bool isRunningHere() const;
    void start(bool restart);

    QTabWidget* m_pages;
    StepsPage* m_steps;
    RunMonitor* m_monitor;
    QAction* m_run;
    QAction* m_restart;
};

} // namespace tributary
