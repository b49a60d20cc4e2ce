// The working catalog's problems, worst first. Activating one opens its object at the field.
#pragma once

#include "views/document/document.h"

#include <QAbstractTableModel>
#include <QStackedWidget>

namespace tributary {

class ProblemModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { ObjectName, FieldName, Message };

    ProblemModel(Document& document, QObject* parent);

    const Problem& problemAt(int row) const { return m_problems.at(static_cast<std::size_t>(row)); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void refresh();

    Document& m_document;
    std::vector<Problem> m_problems;
};

class ProblemsPanel : public QStackedWidget {
public:
    explicit ProblemsPanel(Document& document, QWidget* parent = nullptr);
};

} // namespace tributary
