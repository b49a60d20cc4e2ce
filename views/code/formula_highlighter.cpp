#include "views/code/formula_highlighter.h"

#include "views/code/code_edit.h"

namespace tributary {
namespace {

using formula::Token;

std::optional<CodeStyle> styleOf(Token::Kind kind) {
    switch (kind) {
    case Token::Kind::Number: return CodeStyle::Number;
    case Token::Kind::Text: return CodeStyle::Text;
    case Token::Kind::Field: return CodeStyle::Field;
    case Token::Kind::Function: return CodeStyle::Function;
    case Token::Kind::Keyword: return CodeStyle::Keyword;
    case Token::Kind::Comment: return CodeStyle::Comment;
    default: return std::nullopt;
    }
}

} // namespace

const std::vector<Token>& FormulaHighlighter::tokens() {
    if (QString text = document()->characterCount() > formula::maxLength + 1 ? QString() : document()->toRawText();
        text != m_text) {
        m_text = std::move(text);
        m_tokens = formula::tokensIn(m_text);
    }
    return m_tokens;
}

const Token* FormulaHighlighter::tokenBefore(int position) {
    const std::vector<Token>& all = tokens();
    const auto after =
        std::ranges::partition_point(all, [&](const Token& each) { return each.range.position < position; });
    return after == all.begin() ? nullptr : &*std::prev(after);
}

void FormulaHighlighter::highlightBlock(const QString& line) {
    const int start = currentBlock().position();
    const int end = start + static_cast<int>(line.size());
    const std::vector<Token>& all = tokens();
    // The next line is coloured anew when this state changes, so it says what runs on past the line's end.
    int state = -1;
    for (auto token = std::ranges::partition_point(all, [&](const Token& each) { return each.range.end() <= start; });
         token != all.end() && token->range.position <= end; ++token) {
        const int from = std::max(token->range.position, start);
        if (const auto style = styleOf(token->kind)) {
            setFormat(from - start, token->range.end() - from, formatOf(*style));
        }
        state = 2 * static_cast<int>(token->kind) + (token->range.end() > end ? 1 : 0);
    }
    setCurrentBlockState(state < 0 ? previousBlockState() : state);
}

} // namespace tributary
