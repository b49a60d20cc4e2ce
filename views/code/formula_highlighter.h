// Colours a formula by its tokens.
#pragma once

#include "model/formula/syntax.h"

#include <QSyntaxHighlighter>

namespace tributary {

class FormulaHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    /// Of the document's present text.
    const std::vector<formula::Token>& tokens();
    /// The last token that starts before the position; null if there is none.
    const formula::Token* tokenBefore(int position);

private:
    void highlightBlock(const QString& line) override;

    QString m_text;
    std::vector<formula::Token> m_tokens;
};

} // namespace tributary
