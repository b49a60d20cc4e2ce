#include "views/flows/simulation_page.h"

#include "model/base/tr.h"
#include "views/common/empty_state.h"
#include "views/common/icons.h"
#include "views/common/messages.h"
#include "views/data/grid_view.h"
#include "views/flows/record_grid.h"
#include "views/flows/step_model.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QSpinBox>
#include <QSplitter>
#include <QTreeWidget>

namespace tributary {
namespace {

/// How many records have a fault, and whether any of them is bad rather than left out on purpose.
std::pair<std::int64_t, bool> countFaults(const Faults& faults) {
    std::set<std::size_t> rows;
    std::ranges::transform(faults, std::inserter(rows, rows.end()), &Fault::row);
    return {std::ssize(rows), std::ranges::count(faults, Fault::Kind::Skip, &Fault::kind) < std::ssize(faults)};
}

} // namespace

SimulationPage::SimulationPage(Document& document, ObjectId dtp, std::function<QString()> file)
    : m_document(document),
      m_id(dtp),
      m_file(std::move(file)),
      m_steps(new QTreeWidget),
      m_size(new QSpinBox),
      m_model(new StepModel(this)),
      m_grid(makeRecordGrid("simulated", Tr::tr("Records after the step"), m_model)),
      m_notes(plainLabel({}, TextStyle::Muted)),
      m_empty(new EmptyState(iconOf(Icon::Search), {}, {})) {
    m_results = makeResults();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_results);
    layout->addWidget(m_empty);
    m_results->hide();
    m_empty->setObjectName("simulationState");
    connect(&document, &Document::changed, this, &SimulationPage::outdate);
    connect(&document, &Document::dataChanged, this, &SimulationPage::outdate);
}

QWidget* SimulationPage::makeResults() {
    constexpr int mostRecords = 5000;
    m_steps->setObjectName("steps");
    m_steps->setAccessibleName(Tr::tr("Steps"));
    m_steps->setRootIsDecorated(false);
    m_steps->setTextElideMode(Qt::ElideLeft);
    m_steps->setHeaderLabels({Tr::tr("Step"), Tr::tr("Records"), Tr::tr("Left out")});
    m_steps->header()->setStretchLastSection(false);
    m_steps->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_steps->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(m_steps, &QTreeWidget::currentItemChanged, this, &SimulationPage::showStep);
    m_size->setObjectName("sampleSize");
    m_size->setRange(1, mostRecords);
    m_size->setSingleStep(100);
    m_size->setValue(Simulation::usualRecords);
    m_size->setKeyboardTracking(false);
    connect(m_size, &QSpinBox::valueChanged, this, &SimulationPage::simulate);
    m_notes->setObjectName("simulationNotes");
    m_notes->setMinimumWidth(1);

    auto* left = new QWidget;
    auto* steps = new QVBoxLayout(left);
    auto* size = new QFormLayout;
    size->addRow(Tr::tr("Records to read"), m_size);
    steps->addWidget(m_steps);
    steps->addLayout(size);
    auto* right = new QWidget;
    auto* records = new QVBoxLayout(right);
    records->addWidget(m_grid, 1);
    records->addWidget(m_notes);
    auto* splitter = new QSplitter;
    for (QWidget* side : {left, right}) {
        side->layout()->setContentsMargins({});
        side->layout()->setSpacing(4);
        splitter->addWidget(side);
    }
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(8);
    splitter->setSizes({290, 710});
    return splitter;
}

void SimulationPage::showEvent(QShowEvent* /*event*/) {
    if (m_isStale) {
        simulate();
    }
}

void SimulationPage::outdate() {
    m_isStale = true;
    if (isVisible()) {
        simulate();
    }
}

void SimulationPage::simulate() {
    if (m_document.working().find(m_id) == nullptr) {
        return;
    }
    m_isStale = false;
    if (!m_simulation) {
        showInstead(Tr::tr("Simulating…"), Tr::tr("Nothing is written."));
    }
    m_notes->setText(Tr::tr("Simulating…"));
    m_running = m_document.jobs().read(
        {}, this,
        [project = m_document.project(), catalog = m_document.working(), id = m_id,
         options = LoadOptions{.file = m_file()}, records = static_cast<std::size_t>(m_size->value())](const Job& job) {
            return tributary::simulate(project, catalog, id, options, records, job);
        },
        [this](Simulation simulation) { showSimulation(std::move(simulation)); },
        [this](const Error& error) { showInstead(Tr::tr("The DTP cannot be simulated"), error.text()); });
}

void SimulationPage::showInstead(const QString& headline, const QString& advice) {
    m_simulation.reset();
    m_model->setStep({}, 0);
    m_empty->setText(headline, advice);
    m_results->hide();
    m_empty->show();
}

void SimulationPage::showSimulation(Simulation simulation) {
    const QTreeWidgetItem* current = m_steps->currentItem();
    const QString chosen = current != nullptr ? current->text(0) : QString();
    m_simulation = std::make_shared<const Simulation>(std::move(simulation));
    m_steps->clear();
    QTreeWidgetItem* shown = nullptr;
    QTreeWidgetItem* firstBad = nullptr;
    for (const SimulatedStep& step : m_simulation->steps) {
        const auto [leftOut, isBad] = countFaults(step.faults);
        // The source's faulty records are still among its own, and the next step leaves them out.
        const bool isSource = &step == &m_simulation->steps.front();
        auto* item =
            new QTreeWidgetItem(m_steps, {step.title, countText(static_cast<std::int64_t>(step.records.size())),
                                          leftOut > 0 && !isSource ? countText(leftOut) : QString()});
        item->setIcon(0, iconOf(isBad ? Icon::Error : Icon::Done));
        item->setToolTip(0, plainToolTip(step.title));
        for (const int column : {1, 2}) {
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
        shown = step.title == chosen ? item : shown;
        firstBad = firstBad == nullptr && isBad ? item : firstBad;
    }
    m_notes->setText((m_simulation->notes + QStringList{Tr::tr("Nothing is written.")}).join(' '));
    m_empty->hide();
    m_results->show();
    m_steps->setCurrentItem(shown != nullptr      ? shown
                            : firstBad != nullptr ? firstBad
                                                  : m_steps->topLevelItem(m_steps->topLevelItemCount() - 1));
}

void SimulationPage::showStep() {
    const int step = m_steps->indexOfTopLevelItem(m_steps->currentItem());
    m_model->setStep(step < 0 ? nullptr : m_simulation, static_cast<std::size_t>(std::max(step, 0)));
    if (m_model->columnCount() == 0) {
        return;
    }
    const SimulatedStep& shown = m_simulation->steps[static_cast<std::size_t>(step)];
    m_grid->setColumnHidden(StepModel::Message, false);
    m_grid->fitColumns();
    m_grid->setColumnWidth(StepModel::Message, m_grid->fontMetrics().averageCharWidth() * 38);
    m_grid->setColumnHidden(StepModel::Message, shown.faults.empty());
    m_grid->emptyState().setText(Tr::tr("No records"), Tr::tr("No record gets this far."));
    m_grid->emptyState().setVisible(m_model->rowCount() == 0);
}

} // namespace tributary
