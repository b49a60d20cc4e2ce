// A DTP's first records after each of its steps. While it is in sight, it follows the drafts.
#pragma once

#include "views/document/document.h"

class QLabel;
class QSpinBox;
class QTreeWidget;

namespace tributary {

class EmptyState;
class GridView;
class StepModel;
struct Simulation;

class SimulationPage : public QWidget {
public:
    /// `file` gives the file to read instead of the DataSource's, or nothing.
    SimulationPage(Document& document, ObjectId dtp, std::function<QString()> file);

    void simulate();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeResults();
    void outdate();
    void showSimulation(Simulation simulation);
    void showStep();
    void showInstead(const QString& headline, const QString& advice);

    Document& m_document;
    ObjectId m_id;
    std::function<QString()> m_file;
    QTreeWidget* m_steps;
    QSpinBox* m_size;
    StepModel* m_model;
    GridView* m_grid;
    QLabel* m_notes;
    QWidget* m_results = nullptr;
    EmptyState* m_empty;
    std::shared_ptr<const Simulation> m_simulation;
    bool m_isStale = true;
    LatestTask m_running;
};

} // namespace tributary
