// A formula tried on sample records: a column for each field that it names, then the result. The inputs can be typed
// over.
#pragma once

#include "model/formula/formula.h"
#include "views/common/cell_locale.h"

#include <QAbstractTableModel>

namespace tributary {

class FormulaTrial : public QAbstractTableModel {
public:
    static constexpr std::size_t maxRows = 20;

    using QAbstractTableModel::QAbstractTableModel;

    const FormulaContext& context() const { return m_context; }
    // These two take effect with the next run().
    void setContext(FormulaContext context);
    void setSamples(Batch samples) { m_samples = std::move(samples); }
    /// Returns what is wrong with the formula.
    std::optional<FormulaError> run(const QString& text);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    /// Of a cell of the table. With a fault there is no value.
    struct Shown {
        QString text{};
        QString note{};
        std::optional<Fault::Kind> fault{};
    };
    /// What the user has put in place of a sample's value.
    struct Typed {
        QString text{};
        std::string cell{};
        QString failure{};
    };

    bool hasSamples() const;
    bool isResult(int column) const { return std::cmp_equal(column, m_inputs.size()); }
    const FieldType& typeOf(int column) const;
    std::vector<std::vector<Shown>> evaluated();

    FormulaContext m_context;
    Batch m_samples;
    std::map<std::pair<std::size_t, std::size_t>, Typed> m_typed; ///< By row and field.
    std::optional<Formula> m_formula;
    std::vector<std::size_t> m_inputs;
    std::vector<std::vector<Shown>> m_rows;
    CellLocale m_locale;
};

} // namespace tributary
