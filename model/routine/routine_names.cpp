#include "model/routine/routine_names.h"

#include "model/routine/sql_outline.h"

#include <algorithm>
#include <map>
#include <set>

namespace tributary {
namespace {

std::vector<TableMention> allTablesIn(const SqlTokens& tokens) {
    std::vector<TableMention> mentions;
    for (const TokenRange statement : statementsOf(tokens)) {
        std::ranges::move(tablesIn(tokens, statement), std::back_inserter(mentions));
    }
    return mentions;
}

QString withNamesReplaced(const SqlTokens& tokens, const std::map<std::size_t, QString>& names) {
    QString code;
    for (std::size_t index = 0; index <= tokens.size(); ++index) {
        const auto found = names.find(index);
        code += tokens.gapBefore(index);
        code += found == names.end() ? tokens[index].text.toString() : sqlSpelling(found->second);
    }
    return code;
}

} // namespace

std::vector<SqlTableName> providersNamedIn(const QString& code) {
    std::vector<SqlTableName> names;
    std::set<QString> seen;
    for (const TableMention& mention : allTablesIn(SqlTokens(code))) {
        if (mention.kind == TableMention::Kind::Provider && seen.insert(mention.table.text()).second) {
            names.push_back(mention.table);
        }
    }
    return names;
}

QString withProviderRenamed(const QString& code, const QString& from, const QString& to) {
    const SqlTokens tokens(code);
    const QString old = from.toUpper();
    std::map<std::size_t, QString> names;
    for (const TokenRange statement : statementsOf(tokens)) {
        bool qualifiesColumns = false;
        for (const TableMention& mention : tablesIn(tokens, statement)) {
            if (mention.kind == TableMention::Kind::Provider && mention.table.name == old) {
                names[mention.token] = to;
                qualifiesColumns = qualifiesColumns || mention.takesAlias;
            }
        }
        for (std::size_t index = statement.begin; qualifiesColumns && index < statement.end; ++index) {
            if (tokens[index].isName() && tokens[index + 1].is(".") && tokens[index].name() == old) {
                names[index] = to;
            }
        }
    }
    return withNamesReplaced(tokens, names);
}

QString withColumnsRenamed(const QString& code, const std::vector<ColumnRename>& renames) {
    const SqlTokens tokens(code);
    std::set<std::size_t> others; // Steps, tables and their aliases.
    for (const TokenRange statement : statementsOf(tokens)) {
        others.insert(statement.begin);
    }
    for (const TableMention& mention : allTablesIn(tokens)) {
        others.insert({mention.token, mention.token + (tokens[mention.token + 1].is("AS") ? 2 : 1)});
        if (mention.kind == TableMention::Kind::Common && tokens[mention.body.begin - 2].is("AS")) {
            others.insert(mention.body.begin - 3);
        }
    }
    std::map<QString, QString> wanted;
    for (const ColumnRename& rename : renames) {
        wanted[rename.from.toUpper()] = rename.to;
    }
    std::map<std::size_t, QString> names;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const SqlToken& token = tokens[index];
        // A bare keyword is left alone: DESC may be a field, but more often it is not.
        const bool isKeyword =
            token.kind == SqlToken::Kind::Word && isSqlKeyword(token.text) && !tokens[index - 1].is(".");
        if (token.isName() && !isKeyword && !others.contains(index) && !tokens[index + 1].isAny({"(", "."})) {
            if (const auto found = wanted.find(token.name()); found != wanted.end()) {
                names[index] = found->second;
            }
        }
    }
    return withNamesReplaced(tokens, names);
}

QString sqlSpelling(const QString& name) {
    const SqlTokens tokens(name);
    const bool isPlain = tokens[0].kind == SqlToken::Kind::Word && tokens[0].sql() == name && !isSqlKeyword(name);
    return isPlain ? name : quotedSqlName(name);
}

} // namespace tributary
