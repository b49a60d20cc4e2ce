#include "model/routine/routine_plan.h"

#include "model/base/tr.h"
#include "model/routine/sql_rewrite.h"
#include "model/routine/sql_sandbox.h"
#include "model/routine/step_text.h"

#include <sqlite3.h>

#include <algorithm>

namespace tributary {
namespace {

/// An error with its token; it leaves the planner as a RoutineError.
struct Refusal {
    std::size_t token;
    QString message;
};

template <typename Columns>
std::optional<int> columnNamed(const Columns& columns, const QString& name) {
    const auto found = std::ranges::find_if(
        columns, [&](const auto& column) { return column.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == columns.end() ? std::nullopt : std::optional(static_cast<int>(found - columns.begin()));
}

class Planner {
public:
    Planner(const QString& code, const RoutineSignature& signature, const ProviderResolver& resolver)
        : m_code(code), m_tokens(code), m_signature(signature), m_resolver(resolver) {}

    RoutinePlan plan() {
        constexpr std::size_t planningBytes = std::size_t{128} << 20U;
        const SqlMemoryScope counting(m_sandbox.memory());
        m_sandbox.allow(std::chrono::hours(1), planningBytes);
        try {
            checkTokens();
            defineInput();
            for (const TokenRange statement : statementsOf(m_tokens)) {
                m_current = statement.begin;
                addStep(statement);
            }
            matchOutTab();
            matchErrorTab();
        } catch (const Refusal& refusal) {
            refuse(refusal);
        } catch (const Error& error) {
            refuse({m_current, error.message()});
        }
        std::ranges::copy(m_inputs, std::back_inserter(m_plan.analysis.inputs));
        return std::move(m_plan);
    }

private:
    struct Named {
        QString table;
        std::optional<std::size_t> step{}; ///< Unset for the package itself.
        TokenRange statement{};
        StepColumns columns{}; ///< As the SELECT names them, which may be twice.
        bool holdsRecords = true;
    };

    int lineOf(std::size_t token) const {
        return 1 + static_cast<int>(QStringView(m_code).first(m_tokens[token].position).count(u'\n'));
    }

    void refuse(const Refusal& refusal) {
        const SqlToken& token = m_tokens[refusal.token];
        m_plan.analysis.error = {token.position, token.text.size(), lineOf(refusal.token),
                                 m_sandbox.memory().isExceeded ? Tr::tr("This step is too complex.") : refusal.message};
    }

    /// Where the statement gives this name, or else uses it; failing that, its first token.
    std::size_t tokenNamed(TokenRange statement, const QString& name) const {
        std::size_t found = statement.begin;
        for (std::size_t index = statement.begin; index < statement.end; ++index) {
            const bool isName = m_tokens[index].isName() && m_tokens[index].name() == name;
            found = isName && (found == statement.begin || m_tokens[index - 1].is("AS")) ? index : found;
        }
        return found;
    }

    void checkTokens() const {
        for (std::size_t index = 0; index < m_tokens.size(); ++index) {
            const SqlToken& token = m_tokens[index];
            if (token.isUnfinished) {
                throw Refusal{index, token.kind == SqlToken::Kind::Comment ? Tr::tr("This comment is never closed.")
                                                                           : Tr::tr("This quote is never closed.")};
            }
            if (token.text.contains(QChar())) {
                throw Refusal{index, Tr::tr("The code contains a NUL character.")};
            }
        }
    }

    void defineTable(const SqlTableName& table, const SqlColumns& columns) {
        m_sandbox.define("CREATE TABLE " + m_sandbox.placeFor(table) + columnDefinitions(columns));
        m_columns[table.text()] = columns;
        for (const SqlColumn& column : columns) {
            if (comparesWithIntegers(column.type)) {
                m_integerColumns.insert(column.name.toUpper());
            }
        }
    }

    void defineInput() {
        m_plan.input = inputColumnsOf(m_signature);
        defineTable({.name = RoutinePlan::inputTable}, m_plan.input);
        for (const SqlColumn& column : m_plan.input) {
            m_stepTables[RoutinePlan::inputTable].push_back({.name = column.name, .input = column.name.toUpper()});
        }
        m_named["INTAB"] = {.table = RoutinePlan::inputTable};
    }

    void noteRead(const SqlTableName& table, const QString& column) {
        auto& providers = m_plan.analysis.providers;
        if (table.name == RoutinePlan::inputTable) {
            if (const auto field = columnNamed(m_plan.input, column);
                field && std::cmp_less(*field, m_signature.in.size())) {
                m_inputs.insert(static_cast<std::size_t>(*field));
            }
        } else if (const auto found = std::ranges::find(providers, table, &RoutineAnalysis::Provider::table);
                   found != providers.end() && !column.isEmpty() && !found->columns.contains(column)) {
            found->columns << column;
        }
    }

    /// The authorizer is not told of the columns that USING and NATURAL compare.
    void noteJoinColumns(TokenRange select, const SqlTableName& table) {
        for (std::size_t index = select.begin; index < select.end; ++index) {
            if (!m_tokens[index].isAny({"USING", "NATURAL"})) {
                continue;
            }
            for (const SqlColumn& column : m_columns[table.text()]) {
                const TokenRange list{index, m_tokens.after(index + 1)};
                if (m_tokens[index].is("NATURAL") || tokenNamed(list, column.name.toUpper()) != index) {
                    noteRead(table, column.name);
                }
            }
        }
    }

    void addProvider(const TableMention& mention) {
        auto& providers = m_plan.analysis.providers;
        const SqlTableName& table = mention.table;
        if (std::ranges::find(providers, table, &RoutineAnalysis::Provider::table) != providers.end()) {
            return;
        }
        if (const auto columns = m_resolver(table)) {
            defineTable(table, *columns);
            providers.push_back({table});
        } else if (table.schema.isEmpty() && m_named.contains(table.name)) {
            throw Refusal{mention.token,
                          Tr::tr("Write :%1, with a colon.").arg(m_tokens[mention.token].text.toString())};
        } else if (table.schema.isEmpty() && m_resolver({"inbound", table.name})) {
            throw Refusal{mention.token, Tr::tr("%1 is not reportable. Read inbound.%1 instead.").arg(table.name)};
        } else {
            throw Refusal{mention.token, Tr::tr("There is no provider %1.").arg(table.text())};
        }
    }

    const Named& namedAt(std::size_t index) const {
        const SqlToken& token = m_tokens[index];
        const auto found = m_named.find(token.name());
        if (!token.text.startsWith(u':') || found == m_named.end()) {
            throw Refusal{index, Tr::tr("%1 is neither :inTab nor an earlier step.").arg(token.text.toString())};
        }
        return found->second;
    }

    /// Makes the step's tables known to SQLite. Adds to `records` the mentions of those that hold the package's.
    StepText bind(TokenRange select, RoutineStep& step, std::vector<std::size_t>& records) {
        std::map<std::size_t, QString> replacements;
        for (const TableMention& mention : tablesIn(m_tokens, select)) {
            bool holdsRecords = std::ranges::any_of(records, [&](std::size_t at) { return mention.body.contains(at); });
            if (mention.kind == TableMention::Kind::Provider) {
                addProvider(mention);
                noteJoinColumns(select, mention.table);
            } else if (mention.kind == TableMention::Kind::Step) {
                const Named& named = namedAt(mention.token);
                replacements[mention.token] =
                    quotedSqlName(named.table) + (mention.takesAlias ? " AS " + quotedSqlName(mention.table.name) : "");
                noteJoinColumns(select, {.name = named.table});
                holdsRecords = named.holdsRecords;
                step.isConstant = step.isConstant && named.step && m_plan.steps[*named.step].isConstant;
                if (named.step) {
                    m_plan.steps[*named.step].isRead = true;
                }
            } else if (mention.kind == TableMention::Kind::Function &&
                       !m_tokens[mention.token].isAny({"json_each", "json_tree"})) {
                throw Refusal{mention.token, Tr::tr("There is no provider %1.").arg(mention.table.text())};
            }
            if (holdsRecords) {
                records.push_back(mention.token);
            }
        }
        for (std::size_t index = select.begin; index < select.end; ++index) {
            if (m_tokens[index].kind == SqlToken::Kind::Variable && !replacements.contains(index)) {
                namedAt(index);
                if (!m_tokens[index + 1].is(".")) {
                    throw Refusal{index, Tr::tr("%1 is a table. Read a value from it with (SELECT … FROM %1).")
                                             .arg(m_tokens[index].text.toString())};
                }
                replacements[index] = quotedSqlName(m_tokens[index].name());
            }
        }
        return {m_tokens, select, std::move(replacements)};
    }

    TokenRange selectOf(TokenRange statement) const {
        if (!m_tokens[statement.begin].isName() || !m_tokens[statement.begin + 1].is("=")) {
            throw Refusal{statement.begin, Tr::tr("A step looks like this: outTab = SELECT … FROM :inTab;")};
        }
        TokenRange select{statement.begin + 2, statement.end};
        if (m_tokens[select.begin].is("(") && m_tokens.after(select.begin) == select.end) {
            select = {select.begin + 1, select.end - 1};
        }
        if (!m_tokens[select.begin].isAny({"SELECT", "WITH", "VALUES"})) {
            throw Refusal{std::min(select.begin, statement.end - 1),
                          Tr::tr("A step must be a SELECT; routines only read.")};
        }
        for (std::size_t index = select.begin; index < select.end; ++index) {
            if (m_tokens[index].isName() && m_tokens[index + 1].is("=") &&
                m_tokens[index + 2].isAny({"SELECT", "WITH"})) {
                throw Refusal{index - 1, Tr::tr("A semicolon is missing after this step.")};
            }
            if (m_tokens[index].is("(") && m_tokens[index].partner >= select.end) {
                throw Refusal{index, Tr::tr("This parenthesis is never closed.")};
            }
            if (m_tokens[index - 1].is(")") && m_tokens[index].isAny({"INSERT", "UPDATE", "DELETE"})) {
                throw Refusal{index, Tr::tr("A step must be a SELECT; routines only read.")};
            }
        }
        return select;
    }

    SqlStatement prepared(const StepText& text, TokenRange statement) {
        m_sandbox.onRead = [this](const SqlTableName& table, const QString& column) { noteRead(table, column); };
        SqlStatement result = m_sandbox.prepare(text.sql().constData());
        m_sandbox.onRead = nullptr;
        if (!result) {
            const int offset = sqlite3_error_offset(m_sandbox.handle());
            const QString reason = QString::fromUtf8(sqlite3_errmsg(m_sandbox.handle()));
            // Where SQLite tells no place, its message often ends in a name.
            const std::size_t token = offset >= 0 ? text.tokenAt(offset)
                                      : reason == "incomplete input"
                                          ? statement.end - 1
                                          : tokenNamed(statement, reason.section(' ', -1).section('.', -1).toUpper());
            throw Refusal{m_tokens[token + 1].is(".") ? token + 2 : token, m_sandbox.failure()};
        }
        return result;
    }

    void addStep(TokenRange statement) {
        const TokenRange select = selectOf(statement);
        const QString name = m_tokens[statement.begin].name();
        const bool varies = isVolatile(m_tokens, select);
        RoutineStep step{.line = lineOf(statement.begin), .isConstant = !varies};
        std::vector<std::size_t> records;
        const StepText text = bind(select, step, records);
        Named named{QString(":%1 %2").arg(name, QString::number(m_plan.steps.size())), m_plan.steps.size(), statement,
                    columnsOf(prepared(text, statement).get(), text.variants(records), m_stepTables, m_sandbox),
                    !records.empty()};
        step.select = withExactArithmetic(QString::fromUtf8(text.sql()), m_integerColumns);
        step.table = named.table;

        QStringList definitions;
        std::set<QString> taken;
        for (StepColumn column : named.columns) {
            // As in a sub-select, the first column of a name keeps it.
            column.name += taken.insert(column.name).second ? QString() : ':' + QString::number(definitions.size());
            definitions << quotedSqlName(column.name) + ' ' + column.declaredType;
            m_stepTables[named.table].push_back(column);
        }
        step.columns = '(' + definitions.join(", ") + ')';
        m_sandbox.define("CREATE TABLE " + quotedSqlName(step.table) + step.columns);
        m_sandbox.prepareOrThrow("SELECT * FROM (" + step.select + ')');

        RoutineAnalysis& analysis = m_plan.analysis;
        analysis.isVolatile = analysis.isVolatile || varies;
        analysis.mayMerge = analysis.mayMerge || mayMergeRecords(m_tokens, select, records);
        m_combinesRecords = m_combinesRecords || analysis.mayMerge || records.size() > 1;
        m_plan.steps.push_back(std::move(step));
        m_named[name] = std::move(named);
    }

    bool isRecordsOwn(const StepColumn& column, const SqlColumn& field, const StepColumns& all) const {
        const auto record = columnNamed(all, "RECORD");
        return !m_combinesRecords && record && all[static_cast<std::size_t>(*record)].input == "RECORD" &&
               column.input == column.name && std::ranges::any_of(m_signature.in, [&](const SqlColumn& in) {
                   return in.name == field.name && in.type == field.type;
               });
    }

    void matchOutTab() {
        if (!m_named.contains("OUTTAB")) {
            throw Refusal{m_current, Tr::tr("No step sets outTab.")};
        }
        const Named& outTab = m_named["OUTTAB"];
        const SqlColumns fields = outputColumnsOf(m_signature);
        const bool isField = m_signature.kind == RoutineKind::Field;
        RoutineAnalysis& analysis = m_plan.analysis;
        std::set<QString> seen;
        QStringList terms;
        for (int index = 0; const StepColumn& column : outTab.columns) {
            const auto refusal = [&](const QString& message) {
                return Refusal{tokenNamed(outTab.statement, column.name), message.arg(column.name)};
            };
            if (!seen.insert(column.name).second) {
                throw refusal(Tr::tr("outTab has two columns %1. List its columns instead of *."));
            }
            terms << quotedSqlName(column.name);
            if (const auto field = columnNamed(fields, column.name)) {
                const auto copied = columnNamed(m_plan.input, column.input);
                const bool isCopy = copied && std::cmp_less(*copied, m_signature.in.size());
                analysis.outputs.push_back({static_cast<std::size_t>(*field), column.input == column.name,
                                            isCopy ? std::optional(static_cast<std::size_t>(*copied)) : std::nullopt});
                const bool isOwn = isRecordsOwn(column, fields[static_cast<std::size_t>(*field)], outTab.columns);
                m_plan.outputColumns.push_back(isOwn ? std::nullopt : std::optional(index));
                terms.back() = isOwn ? "NULL" : terms.back();
            } else if (column.name == "RECORD") {
                m_plan.recordColumn = index;
            } else if (isField) {
                throw refusal(Tr::tr("A field routine gives RECORD and its field, but outTab has a column %1."));
            } else if (column.name != "RECORDMODE") {
                throw refusal(Tr::tr("outTab has a column %1, but there is no such field. Name the column with AS."));
            } else if (column.input != column.name) {
                m_plan.modeColumn = index;
            }
            ++index;
        }
        m_plan.outStep = *outTab.step;
        m_plan.outTerms = terms.join(", ");
        analysis.carriesRecord = m_plan.recordColumn.has_value();
        analysis.setsRecordMode = m_plan.modeColumn.has_value();
        if (isField && !fields.empty() && (!analysis.carriesRecord || analysis.outputs.empty())) {
            throw Refusal{outTab.statement.begin,
                          Tr::tr("outTab needs the columns RECORD and %1.").arg(fields.front().name)};
        }
    }

    void matchErrorTab() {
        if (!m_named.contains("ERRORTAB")) {
            return;
        }
        const Named& errorTab = m_named["ERRORTAB"];
        const auto record = columnNamed(errorTab.columns, "RECORD");
        if (!record || errorTab.columns.size() != 2) {
            throw Refusal{errorTab.statement.begin, Tr::tr("errorTab needs two columns: RECORD and a message.")};
        }
        m_plan.errorStep = errorTab.step;
        m_plan.errorRecordColumn = *record;
        m_plan.messageColumn = 1 - *record;
        m_plan.analysis.hasErrorTab = true;
    }

    const QString& m_code;
    SqlTokens m_tokens;
    const RoutineSignature& m_signature;
    const ProviderResolver& m_resolver;
    SqlSandbox m_sandbox;
    RoutinePlan m_plan;
    std::size_t m_current = 0;
    bool m_combinesRecords = false; ///< A row may hold values of one record and the RECORD of another.
    std::map<QString, Named> m_named;
    std::map<QString, SqlColumns> m_columns; ///< Of :inTab and the providers.
    StepTables m_stepTables;
    std::set<std::size_t> m_inputs;
    std::set<QString> m_integerColumns;
};

} // namespace

RoutinePlan planRoutine(const QString& code, const RoutineSignature& signature, const ProviderResolver& resolver) {
    if (code.size() > RoutinePlan::maxCodeLength) {
        const QString message = Tr::tr("A routine may have at most %L1 characters.").arg(RoutinePlan::maxCodeLength);
        return {.analysis = {.error = RoutineError{.message = message}}};
    }
    return Planner(code, signature, resolver).plan();
}

} // namespace tributary
