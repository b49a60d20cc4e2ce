#include "model/formula/mentions.h"

#include "model/formula/functions.h"
#include "model/formula/syntax.h"

namespace tributary {

std::vector<Mention> mentionsIn(const QString& text) {
    using formula::Token;
    const std::vector<Token> tokens = formula::tokensIn(text);
    std::vector<bool> steers(tokens.size());
    std::vector<Mention> mentions;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        const auto call = static_cast<std::size_t>(token.call);
        const formula::Function* function = token.call < 0 ? nullptr : formula::findFunction(tokens[call].word);
        steers[index] = token.call >= 0 && (steers[call] || (function != nullptr && function->steers(token.argument)));
        const auto setting = function == nullptr ? std::nullopt : function->settingAt(token.argument);
        if (token.kind == Token::Kind::Field || (token.kind == Token::Kind::Text && setting)) {
            mentions.push_back({.kind = token.kind == Token::Kind::Field ? Mention::Kind::Field : *setting,
                                .name = token.word.trimmed(),
                                .range = token.range,
                                .steers = steers[index]});
        }
    }
    return mentions;
}

QString withRenamed(const QString& text, const std::function<QString(const Mention&)>& newName) {
    QString renamed;
    int done = 0;
    for (const Mention& mention : mentionsIn(text)) {
        const QString name = newName(mention);
        if (name.isEmpty() || name.compare(mention.name, Qt::CaseInsensitive) == 0) {
            continue;
        }
        renamed += QStringView(text).sliced(done, mention.range.position - done);
        const QString spelled = mention.kind == Mention::Kind::Field ? fieldInFormula(name) : textInFormula(name);
        // A name that loses its quotes or its slash must not run into a keyword beside it.
        const auto touches = [&](int position) {
            return position >= 0 && position < text.size() && text[position].isLetter();
        };
        renamed +=
            (touches(mention.range.position - 1) ? " " : "") + spelled + (touches(mention.range.end()) ? " " : "");
        done = mention.range.end();
    }
    return renamed + text.sliced(done);
}

QString fieldInFormula(const QString& name) {
    const std::vector<formula::Token> tokens = formula::tokensIn(name);
    const bool isClear = tokens.size() == 1 && tokens[0].kind == formula::Token::Kind::Field && tokens[0].word == name;
    return isClear ? name : '"' + QString(name).replace(u'"', "\"\"") + '"';
}

QString textInFormula(const QString& text) {
    return '\'' + QString(text).replace(u'\'', "''") + '\'';
}

} // namespace tributary
