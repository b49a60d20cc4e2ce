// One step of a simulation as a table: the records that it left out, then those that it gave.
#pragma once

#include "model/project/simulation.h"
#include "views/common/cell_locale.h"

#include <QAbstractTableModel>

namespace tributary {

class StepModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { Message, Mode, FirstField };

    using QAbstractTableModel::QAbstractTableModel;

    /// Null shows nothing.
    void setStep(std::shared_ptr<const Simulation> simulation, std::size_t step);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        std::optional<std::size_t> now{};    ///< Unset for a record that was left out.
        std::optional<std::size_t> before{}; ///< In the step before.
        std::vector<const Fault*> faults{};
    };

    void listRows();
    /// The value in the step before, if that has the record and a field of the same name.
    std::optional<Cell> earlierCell(const Row& row, std::size_t field) const;
    bool hasChanged(const Row& row, std::size_t field) const;
    QVariant messageData(const Row& row, int role) const;
    QVariant modeData(const Row& row, int role) const;
    QVariant fieldData(const Row& row, std::size_t field, int role) const;

    std::shared_ptr<const Simulation> m_simulation;
    const SimulatedStep* m_step = nullptr;
    const SimulatedStep* m_before = nullptr;
    std::vector<Row> m_rows;
    std::vector<std::optional<std::size_t>> m_earlierField;
    CellLocale m_locale;
};

} // namespace tributary
