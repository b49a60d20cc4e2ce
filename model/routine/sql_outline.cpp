#include "model/routine/sql_outline.h"

#include <algorithm>
#include <map>

namespace tributary {
namespace {

bool startsSelect(const SqlToken& token) {
    return token.isAny({"SELECT", "WITH", "VALUES"});
}

bool joinsArms(const SqlToken& token) {
    return token.isAny({"UNION", "EXCEPT", "INTERSECT"});
}

bool endsFrom(const SqlToken& token) {
    return joinsArms(token) || token.isAny({"WHERE", "GROUP", "HAVING", "WINDOW", "ORDER", "LIMIT"});
}

bool isAlias(const SqlToken& token) {
    return (token.isName() || token.kind == SqlToken::Kind::Text) && !endsFrom(token) &&
           !token.isAny({"JOIN", "LEFT", "RIGHT", "FULL", "INNER", "CROSS", "NATURAL", "ON", "USING", "NOT"});
}

/// Finds `name (columns) AS NOT MATERIALIZED (body)`.
std::map<QString, TokenRange> commonTablesIn(const SqlTokens& tokens, TokenRange statement) {
    std::map<QString, TokenRange> tables;
    for (std::size_t index = statement.begin; index < statement.end; ++index) {
        if (!tokens[index].isName() || !tokens[index - 1].isAny({"WITH", "RECURSIVE", ","})) {
            continue;
        }
        std::size_t next = tokens[index + 1].is("(") ? tokens.after(index + 1) : index + 1;
        if (!tokens[next++].is("AS")) {
            continue;
        }
        while (tokens[next].isAny({"NOT", "MATERIALIZED"})) {
            ++next;
        }
        if (tokens[next].is("(") && startsSelect(tokens[next + 1])) {
            tables.emplace(tokens[index].name(), TokenRange{next + 1, tokens[next].partner});
        }
    }
    return tables;
}

TableMention mentionAt(const SqlTokens& tokens, std::size_t index, const std::map<QString, TokenRange>& common) {
    TableMention mention{.token = index};
    if (tokens[index].isName() && tokens[index + 1].is(".") && tokens[index + 2].isName()) {
        const QString schema = tokens[index].name().toLower();
        mention.table.schema = schema == "main" ? QString() : schema;
        mention.token += 2;
    }
    mention.table.name = tokens[mention.token].name();
    mention.takesAlias = !tokens[index - 1].is("IN") && !isAlias(tokens[mention.token + 1]);
    if (tokens[index].kind == SqlToken::Kind::Variable) {
        mention.kind = TableMention::Kind::Step;
    } else if (tokens[mention.token + 1].is("(")) {
        mention.kind = TableMention::Kind::Function;
    } else if (const auto found = common.find(mention.table.name); found != common.end() && mention.token == index) {
        mention.kind = TableMention::Kind::Common;
        mention.body = found->second;
    }
    return mention;
}

/// Calls `visit` for the arm's own tokens, which are those outside the SELECTs nested in it.
template <typename Visit>
bool anyOwnToken(const SqlTokens& tokens, TokenRange arm, const Visit& visit) {
    for (std::size_t index = arm.begin; index < arm.end;) {
        if (visit(index)) {
            return true;
        }
        index = startsSelect(tokens[index + 1]) ? tokens.after(index) : index + 1;
    }
    return false;
}

bool isRecordAt(const SqlTokens& tokens, std::size_t index) {
    const SqlToken& column = tokens[tokens[index + 1].is(".") ? index + 2 : index];
    return column.isName() && column.name() == "RECORD";
}

/// Whether the list after BY has RECORD among its terms.
bool listsRecord(const SqlTokens& tokens, std::size_t by, std::size_t end) {
    for (std::size_t index = by; index < end && !endsFrom(tokens[index]) && !tokens[index].is(")");
         index = tokens.after(index)) {
        if (tokens[index].isAny({"BY", ","}) && isRecordAt(tokens, index + 1) &&
            !tokens[index + (tokens[index + 2].is(".") ? 4 : 2)].isAny({"+", "-", "*", "/", "%", "<", ">"})) {
            return true;
        }
    }
    return false;
}

bool isAggregateAt(const SqlTokens& tokens, std::size_t index) {
    if (!tokens[index + 1].is("(") || tokens[tokens.after(index + 1)].is("OVER")) {
        return false;
    }
    if (tokens[index].isAny({"min", "max"})) {
        std::size_t next = index + 2;
        while (next < tokens[index + 1].partner && !tokens[next].is(",")) {
            next = tokens.after(next);
        }
        return !tokens[next].is(",");
    }
    return tokens[index].isAny(
        {"sum", "total", "avg", "count", "group_concat", "json_group_array", "json_group_object"});
}

bool armMerges(const SqlTokens& tokens, TokenRange arm) {
    const bool groupsByRecord = anyOwnToken(tokens, arm, [&](std::size_t index) {
        return tokens[index].is("GROUP") && listsRecord(tokens, index + 1, arm.end);
    });
    return anyOwnToken(tokens, arm, [&](std::size_t index) {
        const SqlToken& token = tokens[index];
        if (token.is("OVER")) {
            return !tokens[index + 2].is("PARTITION") || !listsRecord(tokens, index + 3, arm.end);
        }
        return token.is("LIMIT") || (token.is("DISTINCT") && tokens[index - 1].is("SELECT")) ||
               (!groupsByRecord && (token.is("GROUP") || isAggregateAt(tokens, index)));
    });
}

/// `USING (RECORD)`, `a.RECORD = b.RECORD` or `RECORD NOT IN`.
bool pairsByRecord(const SqlTokens& tokens, TokenRange arm) {
    for (std::size_t index = arm.begin; index < arm.end; ++index) {
        const SqlToken& next = tokens[index + 1];
        if (isRecordAt(tokens, index) &&
            (tokens[index - 2].is("USING") || next.is("IN") || (next.is("NOT") && tokens[index + 2].is("IN")) ||
             (next.is("=") && isRecordAt(tokens, index + 2) && !tokens[index + 5].isAny({"+", "-"}) &&
              !tokens[index - 3].isAny({"+", "-"})))) {
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<TokenRange> statementsOf(const SqlTokens& tokens) {
    std::vector<TokenRange> statements;
    std::size_t begin = 0;
    for (std::size_t index = 0; index <= tokens.size(); ++index) {
        if (index == tokens.size() || tokens[index].is(";")) {
            if (index > begin) {
                statements.push_back({begin, index});
            }
            begin = index + 1;
        }
    }
    return statements;
}

std::vector<TableMention> tablesIn(const SqlTokens& tokens, TokenRange statement) {
    const auto common = commonTablesIn(tokens, statement);
    std::vector<TableMention> mentions;
    std::vector<bool> inFrom{false}; // For each open parenthesis.
    bool expectsTable = false;
    for (std::size_t index = statement.begin; index < statement.end; ++index) {
        const SqlToken& token = tokens[index];
        const bool isTable = std::exchange(expectsTable, false);
        if (token.is("(")) {
            expectsTable = isTable && !tokens[index - 1].is("IN") && !startsSelect(tokens[index + 1]);
            inFrom.push_back(expectsTable);
        } else if (token.is(")") && inFrom.size() > 1) {
            inFrom.pop_back();
        } else if (isTable && (token.isName() || token.text.startsWith(u':')) && token.kind != SqlToken::Kind::Symbol) {
            index = mentions.emplace_back(mentionAt(tokens, index, common)).token;
        } else if (token.is("FROM") && !tokens[index - 1].is("DISTINCT")) {
            inFrom.back() = true;
            expectsTable = true;
        } else if (endsFrom(token)) {
            inFrom.back() = false;
        } else {
            expectsTable = token.isAny({"JOIN", "IN"}) || (token.is(",") && inFrom.back());
        }
    }
    return mentions;
}

std::vector<SelectArms> selectsIn(const SqlTokens& tokens, TokenRange statement) {
    std::vector<SelectArms> selects;
    const auto add = [&](TokenRange range) {
        SelectArms& arms = selects.emplace_back(1, range);
        for (std::size_t index = range.begin; index < range.end; index = tokens.after(index)) {
            if (joinsArms(tokens[index])) {
                arms.back().end = index;
                arms.push_back({index + 1, range.end});
            }
        }
    };
    add(statement);
    for (std::size_t index = statement.begin; index < statement.end; ++index) {
        if (tokens[index].is("(") && startsSelect(tokens[index + 1])) {
            add({index + 1, tokens[index].partner});
        }
    }
    return selects;
}

bool mayMergeRecords(const SqlTokens& tokens, TokenRange statement, const std::vector<std::size_t>& records) {
    for (const SelectArms& arms : selectsIn(tokens, statement)) {
        const bool dropsDuplicates = std::ranges::any_of(
            arms, [&](TokenRange arm) { return joinsArms(tokens[arm.begin - 1]) && !tokens[arm.begin].is("ALL"); });
        for (const TokenRange arm : arms) {
            const auto first = std::ranges::lower_bound(records, arm.begin);
            const auto count = std::ranges::lower_bound(records, arm.end) - first;
            // What a WITH clause or a sub-select reads is judged there; it meets only what this arm reads itself.
            std::size_t select = arm.begin;
            while (select < arm.end && !tokens[select].is("SELECT")) {
                select = tokens.after(select);
            }
            const auto own = std::ranges::lower_bound(records, arm.end) - std::ranges::lower_bound(records, select);
            if ((count > 0 && dropsDuplicates) || (own > 0 && armMerges(tokens, arm)) ||
                (own > 1 && !pairsByRecord(tokens, arm))) {
                return true;
            }
        }
    }
    return false;
}

bool isVolatile(const SqlTokens& tokens, TokenRange statement) {
    for (std::size_t index = statement.begin; index < statement.end; ++index) {
        const SqlToken& token = tokens[index];
        const bool isCall = tokens[index + 1].is("(");
        const bool isDate = isCall && token.isAny({"date", "time", "datetime", "julianday", "unixepoch", "strftime"});
        // The time is the first argument, after strftime's format; without one, it is now.
        const std::size_t time = index + (token.is("strftime") ? 3 : 2);
        const SqlToken& argument = tokens[tokens[time].is(",") ? time + 1 : time];
        if (token.isAny({"CURRENT_DATE", "CURRENT_TIME", "CURRENT_TIMESTAMP"}) ||
            (isCall && token.isAny({"random", "randomblob"})) ||
            (isDate && (argument.is(")") || argument.text.compare(u"'now'", Qt::CaseInsensitive) == 0))) {
            return true;
        }
    }
    return false;
}

} // namespace tributary
