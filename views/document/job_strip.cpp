#include "views/document/job_strip.h"

#include "model/base/tr.h"
#include "views/common/messages.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace tributary {

JobStrip::JobStrip(Jobs& jobs, const QObject* context, QWidget* parent)
    : QWidget(parent), m_jobs(&jobs), m_context(context), m_step(plainLabel()), m_bar(new QProgressBar) {
    auto* cancel = new QPushButton(Tr::tr("Cancel"));
    cancel->setObjectName("cancelJob");
    m_step->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(180, 10);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_bar);
    layout->addWidget(m_step, 1);
    layout->addWidget(cancel);
    connect(cancel, &QPushButton::clicked, this, [this] {
        if (Task* task = current()) {
            task->cancel();
        }
    });
    connect(&jobs, &Jobs::added, this, [this](Task* task) {
        connect(task, &Task::progressed, this, &JobStrip::refresh);
        refresh();
    });
    connect(&jobs, &Jobs::finished, this, &JobStrip::refresh);
    hide();
}

Task* JobStrip::current() const {
    const auto found = std::ranges::find_if(m_jobs->tasks(), [this](const Task* task) {
        return !task->title().isEmpty() && (m_context == nullptr || task->context() == m_context);
    });
    return found == m_jobs->tasks().end() ? nullptr : *found;
}

void JobStrip::refresh() {
    const Task* task = current();
    setVisible(task != nullptr);
    if (task != nullptr) {
        const QString& step = task->progress().step;
        m_step->setText(step.isEmpty() ? task->title() : task->title() + " · " + step);
        showProgress(*m_bar, task->progress());
    }
}

void showProgress(QProgressBar& bar, const Progress& progress) {
    constexpr int steps = 1000;
    bar.setMaximum(progress.total > 0 ? steps : 0);
    bar.setValue(progress.total > 0 ? static_cast<int>(std::min(progress.done, progress.total) * steps / progress.total)
                                    : 0);
}

} // namespace tributary
