// The running jobs with their progress and Cancel, and the outcomes of the last ones.
#pragma once

#include "views/document/jobs.h"

#include <QStackedWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace tributary {

class JobsPanel : public QStackedWidget {
public:
    explicit JobsPanel(Jobs& jobs, QWidget* parent = nullptr);

private:
    void addTask(Task* task);
    QWidget* makeProgress(Task* task, QTreeWidgetItem* item);
    void showOutcome(const Task& task, QTreeWidgetItem* item, qint64 milliseconds);

    QTreeWidget* m_list;
};

} // namespace tributary
