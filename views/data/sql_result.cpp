#include "views/data/sql_result.h"

#include <QElapsedTimer>
#include <QRect>

namespace tributary {

SqlResult SqlResult::of(const ProjectFile& project, const QString& sql, const Job& job) {
    QElapsedTimer timer;
    timer.start();
    SqlQuery query(project, sql, job);
    SqlResult result{.columns = query.columns()};
    for (std::size_t bytes = 0; query.next(); job.checkStop()) {
        result.isCut = result.rows.size() == maxRows || bytes > maxBytes;
        if (result.isCut) {
            break;
        }
        for (const SqlValue& value : result.rows.emplace_back(query.row().begin(), query.row().end())) {
            bytes += sizeof(value) + value.text.size();
        }
    }
    result.milliseconds = timer.elapsed();
    return result;
}

void SqlResultModel::setResult(SqlResult result) {
    beginResetModel();
    m_result = std::move(result);
    endResetModel();
}

const SqlValue& SqlResultModel::valueAt(int row, int column) const {
    return m_result.rows.at(static_cast<std::size_t>(row)).at(static_cast<std::size_t>(column));
}

QString SqlResultModel::textOf(const SqlValue& value) const {
    const QString text = QString::fromStdString(value.text);
    return value.isNumber ? m_locale.number(text) : text;
}

std::vector<QStringList> SqlResultModel::textsOf(const QRect& cells) const {
    std::vector<QStringList> texts;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        QStringList& line = texts.emplace_back();
        for (int column = cells.left(); column <= cells.right(); ++column) {
            line << textOf(valueAt(row, column));
        }
    }
    return texts;
}

int SqlResultModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_result.rows.size());
}

int SqlResultModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_result.columns.size());
}

QVariant SqlResultModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const SqlValue& value = valueAt(index.row(), index.column());
    switch (role) {
    case Qt::DisplayRole:
        return value.text.size() > maxShownBytes ? QString::fromUtf8(value.text.data(), maxShownBytes) + "…"
                                                 : textOf(value);
    case Qt::TextAlignmentRole:
        return static_cast<int>((value.isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    default: return {};
    }
}

QVariant SqlResultModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    return orientation == Qt::Horizontal ? m_result.columns.value(section) : countText(section + 1);
}

} // namespace tributary
