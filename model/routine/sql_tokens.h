// SQL text cut into tokens, as SQLite cuts it. Beyond that, BW's names 0MATERIAL and /BIC/ZITEM count as words.
#pragma once

#include <QStringList>

#include <cstdint>
#include <span>
#include <vector>

namespace tributary {

struct SqlToken {
    enum class Kind : std::uint8_t { Word, QuotedName, Text, Number, Variable, Symbol, Comment, End };

    Kind kind = Kind::End;
    qsizetype position = 0;
    QStringView text{};
    bool isUnfinished = false; ///< A quote or a comment that is never closed.
    std::size_t partner = 0;   ///< For an opening parenthesis: the index of the closing one, or of the end.

    qsizetype end() const { return position + text.size(); }
    /// Whether it is this word, in any letter case, or this symbol.
    bool is(const char* word) const;
    bool isAny(std::initializer_list<const char*> words) const;
    bool isName() const { return kind == Kind::Word || kind == Kind::QuotedName; }
    /// Without quotes or a leading colon, in upper case.
    QString name() const;
    /// The text, in quotes if it is a word that SQLite would not take as one.
    QString sql() const;
    /// A keyword that cannot be a name, after which an expression or a table may start.
    bool isLeadIn() const;
};

enum class SqlComments : std::uint8_t { Drop, Keep };

/// The tokens view the text, which must outlive them.
class SqlTokens {
public:
    explicit SqlTokens(QStringView text, SqlComments comments = SqlComments::Drop);

    std::size_t size() const { return m_tokens.size(); }
    /// An End token for any index outside the text, also for the one "before" 0.
    const SqlToken& operator[](std::size_t index) const { return index < size() ? m_tokens[index] : m_end; }
    auto begin() const { return m_tokens.begin(); }
    auto end() const { return m_tokens.end(); }
    /// The index after this token, or after the parentheses that it opens.
    std::size_t after(std::size_t index) const {
        return ((*this)[index].is("(") ? m_tokens[index].partner : index) + 1;
    }
    /// The blanks and comments before the token.
    QStringView gapBefore(std::size_t index) const;

private:
    QStringView m_text;
    std::vector<SqlToken> m_tokens;
    SqlToken m_end;
};

bool isSqlKeyword(QStringView word);
/// In double quotes.
QString quotedSqlName(QString name);

} // namespace tributary
