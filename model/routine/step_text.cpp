#include "model/routine/step_text.h"

#include "model/routine/sql_sandbox.h"

#include <sqlite3.h>

#include <algorithm>

namespace tributary {
namespace {

StepColumn originOf(sqlite3_stmt* statement, int column, const StepTables& tables) {
    StepColumn origin{.declaredType = QString::fromUtf8(sqlite3_column_decltype(statement, column))};
    const auto table = tables.find(QString::fromUtf8(sqlite3_column_table_name(statement, column)));
    if (table != tables.end()) {
        const QString name = QString::fromUtf8(sqlite3_column_origin_name(statement, column));
        const auto found = std::ranges::find(table->second, name, &StepColumn::name);
        origin.input = found == table->second.end() ? QString() : found->input;
    }
    return origin;
}

} // namespace

StepText::StepText(const SqlTokens& tokens, TokenRange range, std::map<std::size_t, QString> replacements)
    : m_tokens(tokens), m_range(range) {
    for (std::size_t index = range.begin; index < range.end; ++index) {
        m_sql += index > range.begin && !tokens.gapBefore(index).isEmpty() ? " " : "";
        m_offsets.push_back(m_sql.size());
        m_sql += (replacements.contains(index) ? replacements[index] : tokens[index].sql()).toUtf8();
    }
    m_offsets.push_back(m_sql.size());
}

std::size_t StepText::tokenAt(qsizetype offset) const {
    const auto passed = static_cast<std::size_t>(std::ranges::upper_bound(m_offsets, offset) - m_offsets.begin());
    return std::min(m_range.begin + passed, m_range.end) - 1;
}

std::vector<QByteArray> StepText::variants(const std::vector<std::size_t>& tokensOfInterest) const {
    constexpr std::size_t mostVariants = 128;
    std::vector<QByteArray> variants{m_sql};
    for (const SelectArms& arms : selectsIn(m_tokens, m_range)) {
        const TokenRange whole{arms.front().begin, arms.back().end};
        if (arms.size() == 1 ||
            std::ranges::none_of(tokensOfInterest, [&](std::size_t token) { return whole.contains(token); })) {
            continue;
        }
        if (variants.size() * arms.size() > mostVariants) {
            return {};
        }
        std::vector<QByteArray> shortened;
        for (const QByteArray& variant : variants) {
            for (const TokenRange arm : arms) {
                // Blanks take the place of the later arms, so that the offsets hold.
                QByteArray& sql = shortened.emplace_back(variant);
                std::fill(sql.begin() + offsetOf(arm.end), sql.begin() + offsetOf(whole.end), ' ');
            }
        }
        variants = std::move(shortened);
    }
    return variants;
}

StepColumns columnsOf(sqlite3_stmt* statement, const std::vector<QByteArray>& variants, const StepTables& tables,
                      SqlSandbox& sandbox) {
    StepColumns columns(static_cast<std::size_t>(sqlite3_column_count(statement)));
    for (bool isFirst = true; const QByteArray& variant : variants) {
        const SqlStatement nested = sandbox.prepare(QByteArray("SELECT * FROM (" + variant + ')').constData());
        for (int index = 0; StepColumn & column : columns) {
            const StepColumn origin = nested ? originOf(nested.get(), index++, tables) : StepColumn();
            column.declaredType =
                isFirst || column.declaredType == origin.declaredType ? origin.declaredType : QString();
            column.input = isFirst || column.input == origin.input ? origin.input : QString();
        }
        isFirst = false;
    }
    for (int index = 0; StepColumn & column : columns) {
        column.name = QString::fromUtf8(sqlite3_column_name(statement, index++)).toUpper();
    }
    return columns;
}

} // namespace tributary
