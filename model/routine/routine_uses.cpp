#include "model/routine/routine_uses.h"

#include "model/routine/sql_outline.h"

namespace tributary {
namespace {

bool namesColumn(const SqlTokens& tokens, std::size_t index) {
    return tokens[index].isName() && !tokens[index - 1].is("AS");
}

/// Where the clauses start that select among the records of a SELECT; unset if it has none, or reads no records.
std::optional<std::size_t> selectingClause(const SqlTokens& tokens, TokenRange arm) {
    std::optional<std::size_t> first;
    bool inFrom = false;
    bool readsRecords = false;
    for (std::size_t index = arm.begin; index < arm.end; index = tokens.after(index)) {
        const SqlToken& token = tokens[index];
        inFrom = token.is("FROM") || (inFrom && !token.isAny({"WHERE", "GROUP", "WINDOW", "ORDER"}));
        // A sub-select or a common table expression may hold records too.
        readsRecords =
            readsRecords ||
            (inFrom && (token.kind == SqlToken::Kind::Variable || (token.is("(") && tokens[index + 1].is("SELECT")))) ||
            (token.is("FROM") && tokens[arm.begin].is("WITH"));
        const bool joins =
            inFrom && (token.is(",") || (token.is("JOIN") && !tokens[index - 1].isAny({"LEFT", "OUTER"})));
        if (!first && (joins || token.isAny({"WHERE", "HAVING", "LIMIT"}))) {
            first = index;
        }
    }
    return readsRecords ? first : std::nullopt;
}

} // namespace

RoutineUses usesOf(const QString& code) {
    const SqlTokens tokens(code);
    RoutineUses uses;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (namesColumn(tokens, index)) {
            ++uses.mentions[tokens[index].name()];
        }
    }

    for (const TokenRange statement : statementsOf(tokens)) {
        if (tokens[statement.begin].name() == "ERRORTAB") {
            continue;
        }
        for (const SelectArms& arms : selectsIn(tokens, statement)) {
            uses.selects = uses.selects || arms.size() > 1;
            for (const TokenRange arm : arms) {
                const auto clause = selectingClause(tokens, arm);
                uses.selects = uses.selects || clause.has_value();
                for (std::size_t index = clause.value_or(arm.end); index < arm.end; ++index) {
                    if (namesColumn(tokens, index)) {
                        uses.selectors.insert(tokens[index].name());
                    }
                }
            }
        }
    }
    // A calculated column may stand for any other.
    const bool hasSteps = statementsOf(tokens).size() > 1 || uses.mentions["SELECT"] > 1;

    for (std::size_t index = 1; hasSteps && index < tokens.size(); ++index) {
        const bool isTableAlias = tokens[index - 2].kind == SqlToken::Kind::Variable;
        if (tokens[index - 1].is("AS") && !isTableAlias && uses.selectors.contains(tokens[index].name())) {
            std::ranges::copy(uses.mentions | std::views::keys, std::inserter(uses.selectors, uses.selectors.end()));
            break;
        }
    }
    return uses;
}

QString codeSkeleton(const QString& code, const std::function<QString(const QString&)>& spell) {
    const SqlTokens tokens(code);
    QStringList words;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (const SqlToken& token = tokens[index]; !token.isName()) {
            words << token.text.toString();
        } else if (namesColumn(tokens, index)) {
            words << spell(token.name());
        }
    }
    return words.join(' ');
}

} // namespace tributary
