#include "model/routine/sql_tokens.h"

#include <sqlite3.h>

#include <algorithm>

namespace tributary {
namespace {

bool isSqlDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

bool isWordPart(QChar character) {
    return character.isLetterOrNumber() || character == u'_' || character == u'$' ||
           (character.unicode() >= 0x80 && !character.isSpace());
}

class Scanner {
public:
    explicit Scanner(QStringView text) : m_text(text) {}

    /// `previous` is the last token that is no comment.
    SqlToken tokenAt(qsizetype start, const SqlToken& previous) const {
        using enum SqlToken::Kind;
        const QChar first = at(start);
        const QStringView rest = m_text.sliced(start);
        if (rest.startsWith(u"--")) {
            const qsizetype end = m_text.indexOf(u'\n', start);
            return make(Comment, start, end < 0 ? m_text.size() : end);
        }
        if (rest.startsWith(u"/*")) {
            return closed(Comment, start, m_text.indexOf(u"*/", start + 2), 2);
        }
        if (first == u'[') {
            return closed(QuotedName, start, m_text.indexOf(u']', start), 1);
        }
        if (first == u'\'' || first == u'"' || first == u'`') {
            return closed(first == u'\'' ? Text : QuotedName, start, closingQuote(start), 1);
        }
        if (rest.startsWith(u"x'", Qt::CaseInsensitive)) {
            return closed(Text, start, closingQuote(start + 1), 1);
        }
        if (first == u'?' || (QStringView(u":@$#").contains(first) && isWordPart(at(start + 1)))) {
            return make(Variable, start, wordEnd(start + 1));
        }
        const bool followsOperand =
            (previous.kind != Symbol && previous.kind != End && !previous.isLeadIn()) || previous.is(")");
        if (isSqlDigit(first) || (first == u'.' && isSqlDigit(at(start + 1)) && !qualifies(previous, start))) {
            const qsizetype end = numberEnd(start);
            const bool goesOn = isWordPart(at(end)) && wordEnd(start) > end;
            return goesOn ? make(Word, start, wordEnd(start)) : make(Number, start, end);
        }
        if (isWordPart(first)) {
            return make(Word, start, wordEnd(start));
        }
        if (first == u'/' && !followsOperand) {
            if (const qsizetype slash = wordEnd(start + 1); at(slash) == u'/' && isWordPart(at(slash + 1))) {
                return make(Word, start, wordEnd(slash + 1));
            }
        }
        for (const QStringView symbol : {u"->>", u"->", u"||", u"<=", u">=", u"<>", u"!=", u"==", u"<<", u">>"}) {
            if (rest.startsWith(symbol)) {
                return make(Symbol, start, start + symbol.size());
            }
        }
        return make(Symbol, start, start + 1);
    }

private:
    QChar at(qsizetype position) const { return position < m_text.size() ? m_text[position] : QChar(); }

    SqlToken make(SqlToken::Kind kind, qsizetype start, qsizetype end) const {
        return {.kind = kind, .position = start, .text = m_text.sliced(start, end - start)};
    }

    SqlToken closed(SqlToken::Kind kind, qsizetype start, qsizetype closing, qsizetype length) const {
        SqlToken token = make(kind, start, closing < 0 ? m_text.size() : closing + length);
        token.isUnfinished = closing < 0;
        return token;
    }

    /// The point in t.0MATERIAL starts no number.
    static bool qualifies(const SqlToken& previous, qsizetype point) {
        return previous.end() == point && !previous.isLeadIn() &&
               (previous.isName() || previous.kind == SqlToken::Kind::Variable);
    }

    qsizetype closingQuote(qsizetype opening) const {
        const QChar quote = at(opening);
        qsizetype found = m_text.indexOf(quote, opening + 1);
        while (found >= 0 && at(found + 1) == quote) {
            found = m_text.indexOf(quote, found + 2);
        }
        return found;
    }

    template <typename Test>
    qsizetype skip(qsizetype position, const Test& test) const {
        while (test(at(position))) {
            ++position;
        }
        return position;
    }

    qsizetype wordEnd(qsizetype position) const { return skip(position, isWordPart); }

    qsizetype numberEnd(qsizetype start) const {
        const auto isHex = [](QChar character) { return QStringView(u"0123456789abcdefABCDEF").contains(character); };
        if (m_text.sliced(start).startsWith(u"0x", Qt::CaseInsensitive) && isHex(at(start + 2))) {
            return skip(start + 2, isHex);
        }
        qsizetype end = skip(start, isSqlDigit);
        if (at(end) == u'.') {
            end = skip(end + 1, isSqlDigit);
        }
        const qsizetype exponent = end + (at(end + 1) == u'+' || at(end + 1) == u'-' ? 2 : 1);
        return at(end).toLower() == u'e' && isSqlDigit(at(exponent)) ? skip(exponent, isSqlDigit) : end;
    }

    QStringView m_text;
};

} // namespace

bool SqlToken::is(const char* word) const {
    const QLatin1StringView wanted(word);
    return (kind == Kind::Word || kind == Kind::Symbol) && text.size() == wanted.size() &&
           text.compare(wanted, Qt::CaseInsensitive) == 0;
}

bool SqlToken::isAny(std::initializer_list<const char*> words) const {
    return std::ranges::any_of(words, [this](const char* word) { return is(word); });
}

QString SqlToken::name() const {
    if (kind != Kind::QuotedName) {
        return text.sliced(kind == Kind::Variable ? 1 : 0).toString().toUpper();
    }
    const QChar quote = text.front();
    QString inner = text.sliced(1).chopped(isUnfinished ? 0 : 1).toString().toUpper();
    return quote == u'[' ? inner : inner.replace(QString(2, quote), quote);
}

QString SqlToken::sql() const {
    const bool isBwName = kind == Kind::Word && (isSqlDigit(text.front()) || text.front() == u'/');
    return isBwName ? quotedSqlName(text.toString()) : text.toString();
}

bool SqlToken::isLeadIn() const {
    return kind == Kind::Word &&
           isAny({"SELECT", "DISTINCT", "ALL",  "FROM",  "WHERE",  "GROUP",     "ORDER",  "BY",     "HAVING", "LIMIT",
                  "AND",    "OR",       "NOT",  "IS",    "IN",     "BETWEEN",   "CASE",   "WHEN",   "THEN",   "ELSE",
                  "ON",     "AS",       "JOIN", "UNION", "EXCEPT", "INTERSECT", "VALUES", "ESCAPE", "USING"});
}

SqlTokens::SqlTokens(QStringView text, SqlComments comments) : m_text(text), m_end{.position = text.size()} {
    const Scanner scanner(text);
    std::vector<std::size_t> open;
    SqlToken previous;
    for (qsizetype position = 0; position < text.size();) {
        if (text[position].isSpace()) {
            ++position;
            continue;
        }
        const SqlToken token = scanner.tokenAt(position, previous);
        position = token.end();
        if (token.kind != SqlToken::Kind::Comment) {
            previous = token;
        } else if (comments == SqlComments::Drop && !token.isUnfinished) {
            continue;
        }
        if (token.is("(")) {
            open.push_back(size());
        } else if (token.is(")") && !open.empty()) {
            m_tokens[open.back()].partner = size();
            open.pop_back();
        }
        m_tokens.push_back(token);
    }
    for (const std::size_t index : open) {
        m_tokens[index].partner = size();
    }
}

QStringView SqlTokens::gapBefore(std::size_t index) const {
    const qsizetype start = index == 0 ? 0 : (*this)[index - 1].end();
    return m_text.sliced(start, (*this)[index].position - start);
}

bool isSqlKeyword(QStringView word) {
    const QByteArray text = word.toUtf8();
    return sqlite3_keyword_check(text.constData(), static_cast<int>(text.size())) != 0;
}

QString quotedSqlName(QString name) {
    return '"' + name.replace('"', "\"\"") + '"';
}

} // namespace tributary
