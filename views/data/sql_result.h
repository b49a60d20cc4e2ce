// The first rows of a user's SELECT, held in memory.
#pragma once

#include "model/providers/sql_query.h"
#include "views/common/cell_locale.h"

#include <QAbstractTableModel>

namespace tributary {

struct SqlResult {
    static constexpr std::size_t maxRows = 10000;
    static constexpr std::size_t maxBytes = std::size_t{128} << 20U;

    QStringList columns{};
    std::vector<std::vector<SqlValue>> rows{};
    bool isCut = false; ///< The query has more rows than these.
    std::int64_t milliseconds = 0;

    static SqlResult of(const ProjectFile& project, const QString& sql, const Job& job);
};

class SqlResultModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setResult(SqlResult result);
    std::vector<QStringList> textsOf(const QRect& cells) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const SqlValue& valueAt(int row, int column) const;
    QString textOf(const SqlValue& value) const;

    SqlResult m_result;
    CellLocale m_locale;
};

} // namespace tributary
