// A chain's history, and one run as a picture with its messages. It follows runs of other programs too.
#pragma once

#include "model/project/chains.h"
#include "views/chains/chain_view.h"
#include "views/document/document.h"

#include <QTimer>

class QComboBox;
class QPlainTextEdit;
class QSplitter;
class QTreeWidget;

namespace tributary {

class EmptyState;

class RunMonitor : public QWidget {
    Q_OBJECT

public:
    RunMonitor(Document& document, ObjectId chain);

    /// Without its steps; null before the first run.
    const ChainRun* newestRun() const { return m_log.runs.empty() ? nullptr : &m_log.runs.back(); }
    /// Shows the newest run, and looks at it often while `task` works on it.
    void follow(Task* task);

Q_SIGNALS:
    void runsChanged();

private:
    QWidget* makeSide();
    void read();
    void adopt(ChainLog log);
    void showRuns();
    void showSubChains();
    void showPicture();
    void showMessages();
    QString pathOf(const Name& step) const;
    const StepRun* stepAt(const QString& path) const;
    void openStep(const Name& name);

    Document& m_document;
    ObjectId m_chain;
    ChainLog m_log;
    int m_wanted = 0; ///< The run to show; 0 for whichever is the newest.
    QPointer<Task> m_task;
    QSplitter* m_panes;
    ChainView* m_view;
    QTreeWidget* m_runs;
    QComboBox* m_subChain;
    QPlainTextEdit* m_messages;
    EmptyState* m_empty;
    QTimer m_poll;
    LatestTask m_reading;
};

} // namespace tributary
