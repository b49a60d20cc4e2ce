#include "views/panels/panel_area.h"

#include "model/base/tr.h"
#include "views/common/icons.h"
#include "views/panels/jobs_panel.h"
#include "views/panels/problems_panel.h"

#include <QTabBar>
#include <QToolButton>

namespace tributary {

PanelArea::PanelArea(Document& document, QWidget* parent)
    : QTabWidget(parent), m_document(document), m_fold(new QToolButton) {
    setObjectName("panels");
    setDocumentMode(true);
    addTab(new ProblemsPanel(document), QString());
    addTab(new JobsPanel(document.jobs()), iconOf(Icon::Waiting), QString());
    m_fold->setAutoRaise(true);
    setCornerWidget(m_fold);
    connect(m_fold, &QToolButton::clicked, this, [this] { toggle(static_cast<Panel>(currentIndex())); });
    connect(this, &QTabWidget::tabBarClicked, this,
            [this](int index) { toggle(static_cast<Panel>(index < 0 ? currentIndex() : index)); });
    connect(&document, &Document::problemsChanged, this, &PanelArea::showProblems);
    // Not as soon as the last problem goes: the editor would jump up and down while a value is typed.
    connect(&document, &Document::stored, this, [this] {
        if (!m_chosen && m_document.problems().empty()) {
            setFolded(true);
        }
        showProblems();
    });
    connect(&document.jobs(), &Jobs::added, this, &PanelArea::showJobs);
    connect(&document.jobs(), &Jobs::finished, this, &PanelArea::showJobs);
    showJobs();
    setFolded(true);
    showProblems();
}

void PanelArea::toggle(Panel panel) {
    m_chosen = true;
    setFolded(!m_folded && currentIndex() == static_cast<int>(panel));
    setCurrentIndex(static_cast<int>(panel));
    if (const auto* pages = qobject_cast<QStackedWidget*>(currentWidget()); !m_folded) {
        pages->currentWidget()->setFocus();
    }
}

void PanelArea::setFolded(bool folded) {
    m_fold->setIcon(iconOf(folded ? Icon::Up : Icon::Down));
    m_fold->setText(folded ? Tr::tr("Show Panel") : Tr::tr("Hide Panel"));
    m_fold->setToolTip(m_fold->text());
    setMaximumHeight(folded ? tabBar()->sizeHint().height() : QWIDGETSIZE_MAX);
    if (std::exchange(m_folded, folded) != folded) {
        Q_EMIT foldedChanged();
    }
}

void PanelArea::setTitle(Panel panel, const QString& title, qint64 count) {
    const QString text = count == 0 ? title : QString("%1 (%L2)").arg(title).arg(count);
    if (tabText(static_cast<int>(panel)) != text) {
        setTabText(static_cast<int>(panel), text);
    }
}

void PanelArea::showProblems() {
    const std::vector<Problem>& problems = m_document.problems();
    const auto worst = std::ranges::max_element(problems, {}, &Problem::severity);
    setTitle(Panel::Problems, Tr::tr("Problems"), std::ssize(problems));
    setTabIcon(static_cast<int>(Panel::Problems), problems.empty() ? iconOf(Icon::Done) : iconOf(worst->severity));
    // A rule or a formula is wrong most of the time while it is written, and its editor says so and needs the room.
    constexpr ObjectTypes withCode = keyFigureTypes | ObjectTypes{ObjectType::Transformation, ObjectType::Query};
    const auto needsTelling = [&](const Problem& problem) {
        const Object* object = m_document.working().find(problem.object);
        return problem.isError() &&
               (object == nullptr || !withCode.contains(object->type()) || !m_document.isModified(problem.object));
    };
    if (!m_chosen && std::ranges::any_of(problems, needsTelling)) {
        setFolded(false);
    }
}

void PanelArea::showJobs() {
    const auto isListed = [](const Task* task) { return !task->title().isEmpty(); };
    setTitle(Panel::Jobs, Tr::tr("Jobs"), std::ranges::count_if(m_document.jobs().tasks(), isListed));
}

} // namespace tributary
