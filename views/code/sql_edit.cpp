#include "views/code/sql_edit.h"

#include "model/base/tr.h"
#include "model/catalog/sql_names.h"
#include "model/routine/routine_names.h"
#include "model/routine/routine_plan.h"
#include "model/routine/sql_outline.h"
#include "views/common/icons.h"

#include <QSyntaxHighlighter>

namespace tributary {
namespace {

std::optional<CodeStyle> sqlStyleAt(const SqlTokens& tokens, std::size_t index) {
    const SqlToken& token = tokens[index];
    switch (token.kind) {
    case SqlToken::Kind::Comment: return CodeStyle::Comment;
    case SqlToken::Kind::Text: return CodeStyle::Text;
    case SqlToken::Kind::Number: return CodeStyle::Number;
    case SqlToken::Kind::Variable: return CodeStyle::Field;
    case SqlToken::Kind::Word:
        if (tokens[index + 1].is("=") &&
            (tokens[index + 2].isAny({"SELECT", "WITH"}) || token.isAny({"outTab", "errorTab"}))) {
            return CodeStyle::Field;
        }
        if (isSqlKeyword(token.text) && !tokens[index - 1].is(".")) {
            return CodeStyle::Keyword;
        }
        return tokens[index + 1].is("(") ? std::optional(CodeStyle::Function) : std::nullopt;
    default: return std::nullopt;
    }
}

/// A line's state is the first character of the quote or comment that it leaves open.
class SqlHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        const int state = previousBlockState();
        const QString opening = state <= 0 ? QString() : state == '/' ? QString("/* ") : QString(QChar(state)) + ' ';
        const QString line = opening + text;
        const SqlTokens tokens(line, SqlComments::Keep);
        for (std::size_t index = 0; index < tokens.size(); ++index) {
            if (const auto style = sqlStyleAt(tokens, index)) {
                const qsizetype start = std::max(tokens[index].position, opening.size());
                setFormat(static_cast<int>(start - opening.size()), static_cast<int>(tokens[index].end() - start),
                          formatOf(*style));
            }
        }
        const SqlToken& last = tokens[tokens.size() - 1];
        setCurrentBlockState(!last.isUnfinished                  ? 0
                             : last.kind == SqlToken::Kind::Text ? '\''
                                                                 : last.text.front().unicode());
    }
};

/// Each name once.
class SqlOffers {
public:
    void add(Completion completion) {
        if (m_names.insert(completion.name.toUpper()).second) {
            all.push_back(std::move(completion));
        }
    }

    void addColumns(const SqlColumns& columns, const QString& table) {
        for (const SqlColumn& column : columns) {
            add({column.name, column.type.text() + " · " + table, sqlSpelling(column.name)});
        }
    }

    /// With no schema, every way to name each provider.
    void addProviders(const Catalog& catalog, const QString& schema) {
        for (const Object* object : catalog.objects()) {
            for (const SqlTableName& name : sqlNamesOf(catalog, *object)) {
                if (schema.isEmpty() || schema == name.schema) {
                    const QString prefix = schema == name.schema ? QString() : name.schema + '.';
                    add({prefix + name.name, labelOf(object->type()), prefix + sqlSpelling(name.name),
                         iconOf(object->type())});
                }
            }
        }
    }

    void addSteps(const SqlTokens& before) {
        add({":inTab", Tr::tr("The package's records")});
        for (const TokenRange step : statementsOf(before)) {
            if (before[step.end].is(";") && before[step.begin + 1].is("=")) {
                add({':' + before[step.begin].text.toString(), Tr::tr("Step")});
            }
        }
    }

    void addLanguage() {
        static const QStringList keywords =
            QString("SELECT,FROM,WHERE,GROUP BY,HAVING,ORDER BY,LIMIT,JOIN,LEFT JOIN,ON,USING,UNION ALL,WITH,AS,AND,OR,"
                    "NOT,IN,IS,NULL,LIKE,BETWEEN,EXISTS,DISTINCT,CASE,WHEN,THEN,ELSE,END,OVER,PARTITION BY,DESC")
                .split(',');
        static const QStringList functions =
            QString("abs avg cast ceil coalesce count date decimal floor group_concat iif instr lag lead length lower "
                    "ltrim max min mod nullif power printf rank replace round row_number rtrim strftime substr sum "
                    "trim trunc upper")
                .split(' ');
        for (const QString& name : keywords) {
            add({name});
        }
        for (const QString& name : functions) {
            add({name, Tr::tr("Function"), name + "()"});
        }
    }

    std::vector<Completion> all;

private:
    std::set<QString> m_names;
};

/// The table that `qualifier.` stands for in the statement around the position.
std::optional<TableMention> tableQualified(const SqlTokens& tokens, int position, const QString& qualifier) {
    for (const TokenRange statement : statementsOf(tokens)) {
        if (position < tokens[statement.begin].position || position > tokens[statement.end].position) {
            continue;
        }
        for (const TableMention& mention : tablesIn(tokens, statement)) {
            const std::size_t alias = mention.token + (mention.takesAlias                   ? 0
                                                       : tokens[mention.token + 1].is("AS") ? 2
                                                                                            : 1);
            if (tokens[alias].name() == qualifier) {
                return mention;
            }
        }
    }
    return std::nullopt;
}

void addColumnOffers(SqlOffers& offers, const QString& code, const std::optional<TableMention>& only,
                     const SqlContext& context) {
    const ProviderResolver resolver = providerResolver(*context.catalog);
    if (only && only->kind == TableMention::Kind::Provider) {
        offers.addColumns(resolver(only->table).value_or(SqlColumns()), only->table.text());
        return;
    }
    if (context.routine != nullptr) {
        offers.addColumns(inputColumnsOf(*context.routine), ":inTab");
        if (only && only->table.name == "INTAB") {
            return;
        }
        offers.addColumns(outputColumnsOf(*context.routine), "outTab");
    }
    for (const SqlTableName& table : providersNamedIn(code)) {
        offers.addColumns(resolver(table).value_or(SqlColumns()), table.text());
    }
}

} // namespace

std::vector<Completion> sqlCompletions(const QString& code, int position, const SqlContext& context) {
    const SqlTokens all(code, SqlComments::Keep);
    for (const SqlToken& token : all) {
        const bool goesOn = token.isUnfinished || token.text.startsWith(u"--");
        if (token.position < position && (position < token.end() || (position == token.end() && goesOn))) {
            return {};
        }
    }
    const SqlTokens before(QStringView(code).left(position));
    const SqlToken& previous = before[before.size() - 1];
    // An alias is a new word, which Return at the end of a line must not turn into something else.
    const std::vector<TableMention> tables = tablesIn(before, {0, before.size()});
    if (!tables.empty() && tables.back().token + (previous.is("AS") ? 2 : 1) == before.size()) {
        return {};
    }
    SqlOffers offers;
    if (previous.is(".")) {
        const QString qualifier = before[before.size() - 2].name();
        if (before[before.size() - 3].isAny({"FROM", "JOIN"})) {
            offers.addProviders(*context.catalog, qualifier.toLower());
        } else {
            addColumnOffers(offers, code, tableQualified(SqlTokens(code), position, qualifier), context);
        }
    } else if (context.routine != nullptr && (before.size() == 0 || previous.is(";"))) {
        offers.add({"outTab", Tr::tr("The routine's result"), "outTab = SELECT "});
        offers.add({"errorTab", Tr::tr("Bad records, each with a message"), "errorTab = SELECT RECORD, "});
    } else {
        if (context.routine != nullptr) {
            offers.addSteps(before);
        }
        if (previous.isAny({"FROM", "JOIN"})) {
            offers.addProviders(*context.catalog, {});
        } else {
            addColumnOffers(offers, code, std::nullopt, context);
            offers.addLanguage();
        }
    }
    return std::move(offers.all);
}

void editSql(CodeEdit& edit, std::function<SqlContext()> context) {
    new SqlHighlighter(edit.document());
    edit.setWordCharacters(":");
    edit.setCompletions([&edit, context = std::move(context)](int position) {
        return sqlCompletions(edit.code(), position, context());
    });
}

} // namespace tributary
