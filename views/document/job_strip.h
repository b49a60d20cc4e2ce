// A line with progress and Cancel, visible while a view's own jobs run.
#pragma once

#include "views/document/jobs.h"

class QLabel;
class QProgressBar;

namespace tributary {

class JobStrip : public QWidget {
public:
    /// Follows the titled tasks that have this context, or all titled tasks if it is null.
    JobStrip(Jobs& jobs, const QObject* context, QWidget* parent = nullptr);

private:
    Task* current() const;
    void refresh();

    QPointer<Jobs> m_jobs;
    const QObject* m_context;
    QLabel* m_step;
    QProgressBar* m_bar;
};

/// Shows the share that is done, or a busy bar where the total is unknown.
void showProgress(QProgressBar& bar, const Progress& progress);

} // namespace tributary
