// One step's SELECT as SQLite is to read it, and what its result columns are made of.
#pragma once

#include "model/routine/sql_outline.h"

#include <map>

struct sqlite3_stmt;

namespace tributary {

class SqlSandbox;

class StepText {
public:
    /// `replacements` holds the SQL for those tokens that do not stand for themselves.
    StepText(const SqlTokens& tokens, TokenRange range, std::map<std::size_t, QString> replacements);

    const QByteArray& sql() const { return m_sql; }
    /// The token that holds this byte of sql().
    std::size_t tokenAt(qsizetype offset) const;
    /// SQLite tells a column's origin for the last arm of a UNION only. So these are the statement with each choice of
    /// last arms, in the SELECTs that hold any of these tokens; none if there are too many choices.
    std::vector<QByteArray> variants(const std::vector<std::size_t>& tokensOfInterest) const;

private:
    qsizetype offsetOf(std::size_t token) const { return m_offsets[token - m_range.begin]; }

    const SqlTokens& m_tokens;
    TokenRange m_range;
    QByteArray m_sql;
    std::vector<qsizetype> m_offsets; ///< Of each token, and of the end.
};

struct StepColumn {
    QString name{};
    QString declaredType{};
    QString input{}; ///< The column of :inTab that it repeats, if any.
};
using StepColumns = std::vector<StepColumn>;
/// By table: that of :inTab and those of earlier steps.
using StepTables = std::map<QString, StepColumns>;

/// The columns of a prepared step. Type and input are those on which all variants agree.
StepColumns columnsOf(sqlite3_stmt* statement, const std::vector<QByteArray>& variants, const StepTables& tables,
                      SqlSandbox& sandbox);

} // namespace tributary
