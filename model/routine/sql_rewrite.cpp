#include "model/routine/sql_rewrite.h"

#include "model/routine/sql_numbers.h"
#include "model/routine/sql_tokens.h"

#include <algorithm>

namespace tributary {
namespace {

QString called(const char* function, const QString& arguments) {
    return QString::fromLatin1(function) + '(' + arguments + ')';
}

/// Follows SQLite's grammar from sums downwards. Whatever binds less tightly is copied as it stands.
class Rewriter {
public:
    Rewriter(const QString& sql, const std::set<QString>& integerColumns)
        : m_tokens(sql), m_integerColumns(integerColumns) {}

    QString all() { return sequence(m_tokens.size()); }

private:
    const SqlToken& next() const { return m_tokens[m_index]; }
    QString take() { return m_tokens[m_index++].sql(); }

    bool startsOperand() const {
        const SqlToken& token = next();
        if (token.kind == SqlToken::Kind::Symbol) {
            return token.isAny({"(", "-", "+", "~"});
        }
        const bool isOperator = token.isAny({"LIKE", "GLOB", "MATCH", "REGEXP"}) && m_tokens[m_index - 1].is("NOT");
        return token.is("CASE") || (!token.isLeadIn() && !isOperator && token.kind != SqlToken::Kind::End);
    }

    /// Up to the token `end`, or in a CASE up to its END.
    QString sequence(std::size_t end, bool isCase = false) {
        QStringList parts;
        while (m_index < end) {
            const bool isOperand = startsOperand();
            parts << (isOperand ? sum() : take());
            while (isOperand && next().isAny({"ISNULL", "NOTNULL"})) {
                parts << take();
            }
            if (isOperand && isCase && next().is("END")) {
                break;
            }
            // After an operand, a word is an operator, a keyword or an alias.
            if (isOperand && m_index < end && next().kind == SqlToken::Kind::Word) {
                parts << take();
            }
        }
        return parts.join(' ');
    }

    QString sum() { return chain({"+", "-"}, &Rewriter::product); }
    QString product() { return chain({"*", "/", "%"}, &Rewriter::concatenation); }

    /// One call for a whole run of operators, since nested calls would soon overflow SQLite's parser.
    QString chain(std::initializer_list<const char*> symbols, QString (Rewriter::*operand)()) {
        constexpr qsizetype mostOperands = 100;
        QStringList operands{(this->*operand)()};
        QString operators;
        const auto fold = [&] {
            operands = QStringList{called("exact_result", '\'' + operators + "', " + operands.join(", "))};
            operators.clear();
        };
        while (next().isAny(symbols)) {
            operators += take();
            operands << (this->*operand)();
            if (operands.size() == mostOperands) {
                fold();
            }
        }
        if (!operators.isEmpty()) {
            // A window's frame takes 2 * 3, but no function.
            const auto isSmall = [](const QString& text) { return text.toShort() > 0; };
            if (operands.size() == 2 && std::ranges::all_of(operands, isSmall)) {
                return '(' + operands.join(' ' + operators + ' ') + ')';
            }
            fold();
        }
        return operands.front();
    }

    QString concatenation() {
        QString result = signedOperand();
        for (bool isFirst = true; next().isAny({"||", "->", "->>"}); isFirst = false) {
            const bool joinsText = next().is("||");
            if (joinsText && isFirst) {
                result = called("exact_text", result);
            }
            result += ' ' + take() + ' ';
            result += joinsText ? called("exact_text", signedOperand()) : signedOperand();
        }
        return result;
    }

    QString signedOperand() {
        QString result;
        while (next().isAny({"-", "+", "~"})) {
            result += take() + ' ';
        }
        result += startsOperand() ? primary() : QString();
        while (next().is("COLLATE")) {
            result += ' ' + take() + ' ';
            result += take();
        }
        return result;
    }

    QString primary() {
        if (next().is("(")) {
            return '(' + arguments().join(", ") + ')';
        }
        if (next().is("CASE")) {
            ++m_index;
            const QString body = sequence(m_tokens.size(), true);
            return "CASE " + body + ' ' + take();
        }
        if (next().kind == SqlToken::Kind::Number) {
            return number(take());
        }
        if (next().isName() && m_tokens[m_index + 1].is("(")) {
            return next().is("CAST") ? cast() : call();
        }
        QString name = take();
        while (next().is(".")) {
            name += take();
            name += take();
        }
        if (const SqlToken& last = m_tokens[m_index - 1]; last.isName()) {
            m_followsIntegerColumn = m_integerColumns.contains(last.name());
        }
        return name;
    }

    /// What stands between the commas in the parentheses that come next.
    QStringList arguments() {
        const std::size_t close = next().partner;
        QStringList parts;
        while (m_index < close) {
            std::size_t end = ++m_index;
            while (end < close && !m_tokens[end].is(",")) {
                end = m_tokens.after(end);
            }
            parts << sequence(end);
        }
        ++m_index;
        return parts;
    }

    QString call() {
        static const QStringList searching{"INSTR", "REPLACE", "TRIM", "LTRIM", "RTRIM"};
        static const QStringList readingText = searching + QStringList{"SUBSTR", "SUBSTRING", "LENGTH"};
        const QString name = next().name();
        const QString function = take();
        QStringList given = arguments();
        const bool prints = (name == "PRINTF" || name == "FORMAT") && !given.front().isEmpty();
        if (readingText.contains(name) ||
            (name == "GROUP_CONCAT" && !given.front().startsWith("DISTINCT", Qt::CaseInsensitive))) {
            given.front() = called("exact_text", given.front());
        }
        if (searching.contains(name) && given.size() > 1) {
            given[1] = called("checked_pattern", given[1]);
        }
        if (prints) {
            const bool repeats = given.front() == "'%.*c'";
            given.front() = repeats ? "'.%.*c'" : called("checked_format", given.front());
            for (qsizetype index = 1; index < given.size(); ++index) {
                given[index] = called(repeats && index == 1 ? "checked_count" : "checked_printable", given[index]);
            }
            return called("checked_print", called("printf", given.join(", ")));
        }
        QString result = function + '(' + given.join(", ") + ')';
        for (const char* clause : {"FILTER", "OVER"}) {
            if (next().is(clause) && (m_tokens[m_index + 1].is("(") ||
                                      (m_tokens[m_index + 1].isName() && !m_tokens[m_index + 1].isLeadIn()))) {
                result += ' ' + take() + ' ';
                result += next().is("(") ? primary() : take();
            }
        }
        return result;
    }

    QString cast() {
        const std::size_t close = m_tokens[++m_index].partner;
        std::size_t as = ++m_index;
        while (as < close && !m_tokens[as].is("AS")) {
            as = m_tokens.after(as);
        }
        const QString value = sequence(as);
        QString type;
        while (m_index < close) {
            type += ' ' + take();
        }
        ++m_index;
        const auto names = [&](const char* part) {
            return type.contains(QLatin1StringView(part), Qt::CaseInsensitive);
        };
        const bool isText = names("CHAR") || names("CLOB") || names("TEXT") || names("BLOB");
        return called("CAST", called(names("INT") ? "exact_integer"
                                     : isText     ? "exact_text"
                                                  : "exact_number",
                                     value) +
                                  type);
    }

    QString number(const QString& text) const {
        if (text.startsWith("0x", Qt::CaseInsensitive) || next().isAny({"PRECEDING", "FOLLOWING"})) {
            return text;
        }
        bool isInteger = false;
        text.toLongLong(&isInteger);
        if (!isInteger) {
            // Also a short one: SQLite does not always read it as the nearest double.
            return called("decimal", '\'' + text + '\'');
        }
        return text.size() <= SqlNumbers::fixedDigits || m_followsIntegerColumn ? text : called("exact_number", text);
    }

    SqlTokens m_tokens;
    const std::set<QString>& m_integerColumns;
    std::size_t m_index = 0;
    bool m_followsIntegerColumn = false;
};

} // namespace

QString withExactArithmetic(const QString& sql, const std::set<QString>& integerColumns) {
    return Rewriter(sql, integerColumns).all();
}

} // namespace tributary
