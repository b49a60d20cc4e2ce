#include "model/formula/syntax.h"

#include "model/base/tr.h"
#include "model/values/format.h"

#include <tao/pegtl/ascii.hpp>
#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/parse.hpp>
#include <tao/pegtl/rules.hpp>

namespace tributary::formula {
namespace {

namespace pegtl = tao::pegtl;

// No rule with an action is ever taken back, so the actions can build as they go. Operators are listed without
// precedence, which TreeBuilder applies.
namespace grammar {

using namespace tao::pegtl;

template <char... Letters>
struct Reserved : seq<istring<Letters...>, not_at<identifier_other>> {};
template <char Quote>
struct Quoted : seq<one<Quote>, star<sor<two<Quote>, not_one<Quote>>>, opt<one<Quote>>> {};

struct Comment : seq<string<'/', '*'>, until<sor<string<'*', '/'>, eof>>> {};
struct Gap : star<sor<space, Comment>> {};
struct Word : plus<identifier_other> {};

struct Number
    : seq<sor<seq<plus<digit>, opt<one<'.'>, plus<digit>>>, seq<one<'.'>, plus<digit>>>, not_at<identifier_other>> {};
struct Text : Quoted<'\''> {};
struct Today : seq<istring<'S', 'Y'>, opt<istring<'S', 'T'>>, Reserved<'-', 'D', 'A', 'T', 'U', 'M'>> {};
// Only where a value is due does a slash start a name, so A/B/C divides.
struct Field : sor<seq<opt<one<'/'>, Word, one<'/'>>, Word>, Quoted<'"'>> {};
struct Callee : seq<Word, at<Gap, one<'('>>> {};
struct BareCall : sor<seq<istring<'S', 'K', 'I', 'P', '_', 'R', 'E', 'C', 'O', 'R', 'D'>,
                          opt<istring<'_', 'A', 'S', '_', 'E', 'R', 'R', 'O', 'R'>>, not_at<identifier_other>>,
                      Reserved<'A', 'B', 'O', 'R', 'T', '_', 'P', 'A', 'C', 'K', 'A', 'G', 'E'>> {};
struct Value : sor<Text, Today, BareCall, Field> {};

struct Share : seq<one<'%'>, sor<Reserved<'C', 'T'>, Reserved<'G', 'T'>>> {};
struct Percentage : seq<one<'%'>, opt<Reserved<'A'>>> {};
struct Prefix : sor<one<'-', '+'>, Reserved<'N', 'O', 'T'>, Share> {};
struct Infix
    : sor<two<'*'>, string<'<', '>'>, seq<one<'<', '>', '!'>, one<'='>>, one<'+', '-', '*', '/', '&', '=', '<', '>'>,
          Reserved<'A', 'N', 'D'>, Reserved<'O', 'R'>, Reserved<'D', 'I', 'V'>, Reserved<'M', 'O', 'D'>, Percentage> {};
struct Open : one<'('> {};
struct Close : one<')'> {};
struct Comma : one<','> {};

// These match nothing; their actions report the error.
struct NoValue : success {};
struct NoOperator : success {};

struct Expression;
struct Group : seq<Open, Expression, sor<Close, NoOperator>> {};
struct Call : seq<Callee, Gap, Open, Gap, sor<Close, seq<list<Expression, Comma>, sor<Close, NoOperator>>>> {};
struct Operand : seq<Gap, star<Prefix, Gap>, sor<Group, Number, Call, Value, NoValue>, Gap> {};
struct Expression : list<Operand, Infix> {};
struct WholeFormula : seq<Expression, sor<eof, NoOperator>> {};

struct Stray : any {};
struct AfterValue : seq<Gap, opt<Infix>> {};
struct AnyText : star<sor<space, Comment, Prefix, Open, Comma, seq<Number, AfterValue>, Callee,
                          seq<sor<Value, Close>, AfterValue>, Stray>> {};

} // namespace grammar

/// One byte for each of the text's code units, so that positions in the two agree.
std::string outlineOf(const QString& text) {
    std::string outline;
    for (const QChar character : text) {
        outline += character.unicode() < 0x80     ? character.toLatin1()
                   : character.isLetterOrNumber() ? '_'
                   : character.isSpace()          ? ' '
                                                  : '?';
    }
    return outline;
}

/// Hands each match of a rule to the reader's overload of on() for that rule.
template <typename Rule>
struct Notify {
    template <typename Input, typename Reader>
    static void apply(const Input& input, Reader& reader) {
        reader.on(Rule{}, {.position = static_cast<int>(input.begin() - input.input().begin()),
                           .length = static_cast<int>(input.size())});
    }
};

template <typename Rule, typename... Rules>
constexpr bool isOneOf = (std::is_same_v<Rule, Rules> || ...);

template <typename Rule>
struct Action
    : std::conditional_t<isOneOf<Rule, grammar::Comment, grammar::Number, grammar::Text, grammar::Today, grammar::Field,
                                 grammar::Callee, grammar::BareCall, grammar::Prefix, grammar::Infix, grammar::Open,
                                 grammar::Close, grammar::Comma, grammar::NoValue, grammar::NoOperator, grammar::Stray>,
                         Notify<Rule>, pegtl::nothing<Rule>> {};

template <typename Rule, typename Reader>
void readWith(const QString& text, Reader& reader) {
    const std::string outline = outlineOf(text);
    pegtl::memory_input<pegtl::tracking_mode::lazy> input(outline, "");
    pegtl::parse<Rule, Action>(input, reader);
}

bool isQuoted(const QString& word) {
    return word.startsWith(u'\'') || word.startsWith(u'"');
}

/// Quotes come in pairs, also those inside.
bool isUnclosed(const QString& word) {
    return isQuoted(word) && word.count(word.front()) % 2 != 0;
}

QString withoutQuotes(const QString& word) {
    if (!isQuoted(word)) {
        return word;
    }
    const QChar quote = word.front();
    return word.sliced(1, word.size() - (isUnclosed(word) ? 1 : 2)).replace(QString(2, quote), QString(quote));
}

enum class Precedence : std::uint8_t { Or, And, Not, Comparison, Join, Sum, Product, Sign, Power };

Precedence precedenceOf(const QString& infix) {
    using enum Precedence;
    static const std::map<QString, Precedence> others{
        {"OR", Or},     {"AND", And},     {"&", Join},      {"+", Sum},     {"-", Sum},      {"*", Product},
        {"/", Product}, {"DIV", Product}, {"MOD", Product}, {"%", Product}, {"%A", Product}, {"**", Power}};
    const auto found = others.find(infix);
    return found == others.end() ? Comparison : found->second;
}

class TreeBuilder {
public:
    TreeBuilder(const QString& text, Dialect dialect) : m_text(text), m_dialect(dialect) {}

    void on(grammar::Number, TextRange range) { addValue(Syntax::Kind::Number, range); }
    void on(grammar::Text, TextRange range) { addValue(Syntax::Kind::Text, range); }
    void on(grammar::Today, TextRange range) { addValue(Syntax::Kind::Today, range); }
    void on(grammar::Field, TextRange range) { addValue(Syntax::Kind::Field, range); }
    void on(grammar::BareCall, TextRange range) { addValue(Syntax::Kind::Call, range); }
    void on(grammar::Callee, TextRange range) { m_callee = node(Syntax::Kind::Call, range); }
    void on(grammar::Comma, TextRange) { applyOperators(Precedence::Or); }

    void on(grammar::Comment, TextRange range) {
        if (!QStringView(m_text).sliced(range.position + 2, range.length - 2).endsWith(u"*/")) {
            throw FormulaError(Tr::tr("The comment is not closed with */."), range);
        }
    }

    void on(grammar::Prefix, TextRange range) {
        if (isForeign(range)) {
            on(grammar::NoValue(), range);
        }
        Syntax prefix = node(Syntax::Kind::Operator, range);
        const Precedence precedence = prefix.word == "NOT" ? Precedence::Not : Precedence::Sign;
        m_levels.back().operators.push_back({std::move(prefix), precedence, 1});
    }

    void on(grammar::Infix, TextRange range) {
        if (isForeign(range)) {
            on(grammar::NoOperator(), range);
        }
        Syntax infix = node(Syntax::Kind::Operator, range);
        const Precedence precedence = precedenceOf(infix.word);
        std::vector<Pending>& operators = m_levels.back().operators;
        if (precedence == Precedence::Comparison) {
            applyOperators(Precedence::Join);
            if (!operators.empty() && operators.back().precedence == precedence) {
                throw FormulaError(Tr::tr("Comparisons cannot follow each other. Join them with AND."), range);
            }
        } else if (precedence != Precedence::Power) {
            applyOperators(precedence);
        }
        operators.push_back({std::move(infix), precedence, 2});
    }

    void on(grammar::Open, TextRange range) {
        if (m_levels.size() > maxNesting) {
            throw FormulaError(Tr::tr("The formula is nested more than %Ln level(s) deep.", nullptr, maxNesting),
                               range);
        }
        m_levels.push_back({.open = range, .call = std::exchange(m_callee, std::nullopt)});
    }

    void on(grammar::Close, TextRange range) {
        applyOperators(Precedence::Or);
        Level level = std::move(m_levels.back());
        m_levels.pop_back();
        Syntax value =
            level.call ? joined(std::move(*level.call), std::move(level.values)) : std::move(level.values[0]);
        const int start = std::min(value.range.position, level.open.position);
        value.range = {.position = start, .length = range.end() - start};
        m_levels.back().values.push_back(std::move(value));
    }

    void on(grammar::NoValue, TextRange range) {
        if (range.position == m_text.size()) {
            const bool isEmpty = m_levels.size() == 1 && m_levels[0].operators.empty();
            throw FormulaError(isEmpty ? Tr::tr("The formula is empty.") : Tr::tr("A value is missing at the end."),
                               range);
        }
        const TextRange next = wordAt(range.position);
        throw FormulaError(Tr::tr("A value is expected here, not %1.").arg(quote(next)), next);
    }

    void on(grammar::NoOperator, TextRange range) {
        if (range.position == m_text.size()) {
            throw FormulaError(Tr::tr("This parenthesis is not closed."), m_levels.back().open);
        }
        const TextRange next = wordAt(range.position);
        switch (m_text[next.position].unicode()) {
        case u')': throw FormulaError(Tr::tr("This parenthesis closes nothing."), next);
        case u',': throw FormulaError(Tr::tr("A comma only separates arguments. Decimals take a point."), next);
        case u';': throw FormulaError(Tr::tr("Arguments are separated by commas."), next);
        default: throw FormulaError(Tr::tr("An operator is expected here, not %1.").arg(quote(next)), next);
        }
    }

    Syntax finish() {
        applyOperators(Precedence::Or);
        return std::move(m_levels.back().values.back());
    }

private:
    struct Pending {
        Syntax node;
        Precedence precedence;
        int operands;
    };
    /// What has been read inside one pair of parentheses.
    struct Level {
        TextRange open{};
        std::optional<Syntax> call{};
        std::vector<Syntax> values{};
        std::vector<Pending> operators{};
    };

    bool isForeign(TextRange sign) const { return m_dialect != Dialect::Query && m_text[sign.position] == u'%'; }

    Syntax node(Syntax::Kind kind, TextRange range) const {
        const QString word = m_text.sliced(range.position, range.length);
        if (isUnclosed(word)) {
            throw FormulaError(Tr::tr("The closing quote is missing."), range);
        }
        const bool keepsCase = kind == Syntax::Kind::Text || kind == Syntax::Kind::Field;
        return {
            .kind = kind, .word = keepsCase ? withoutQuotes(word) : word.toUpper(), .wordRange = range, .range = range};
    }

    void addValue(Syntax::Kind kind, TextRange range) { m_levels.back().values.push_back(node(kind, range)); }

    static Syntax joined(Syntax parent, std::vector<Syntax> operands) {
        for (const Syntax& operand : operands) {
            const int start = std::min(parent.range.position, operand.range.position);
            parent.range = {.position = start, .length = std::max(parent.range.end(), operand.range.end()) - start};
            parent.height = std::max(parent.height, operand.height + 1);
        }
        if (parent.height > maxChain || operands.size() > maxChain) {
            throw FormulaError(Tr::tr("The formula has more than %Ln term(s) in a row.", nullptr, maxChain),
                               parent.wordRange);
        }
        parent.operands = std::move(operands);
        return parent;
    }

    /// Gives the waiting operators of at least this precedence their operands.
    void applyOperators(Precedence lowest) {
        Level& level = m_levels.back();
        while (!level.operators.empty() && level.operators.back().precedence >= lowest) {
            Pending pending = std::move(level.operators.back());
            level.operators.pop_back();
            const auto first = level.values.end() - pending.operands;
            std::vector<Syntax> operands(std::make_move_iterator(first), std::make_move_iterator(level.values.end()));
            level.values.erase(first, level.values.end());
            level.values.push_back(joined(std::move(pending.node), std::move(operands)));
        }
    }

    TextRange wordAt(int position) const {
        const auto inWord = [](QChar each) { return each.isLetterOrNumber() || each == u'_' || each.isSurrogate(); };
        const auto* start = m_text.begin() + position;
        return {.position = position,
                .length = std::max(1, static_cast<int>(std::find_if_not(start, m_text.end(), inWord) - start))};
    }

    QString quote(TextRange range) const { return inQuotes(m_text.sliced(range.position, range.length).toStdString()); }

    const QString& m_text;
    Dialect m_dialect;
    std::vector<Level> m_levels = std::vector<Level>(1);
    std::optional<Syntax> m_callee;
};

class TokenList {
public:
    explicit TokenList(const QString& text) : m_text(text) {}

    void on(grammar::Comment, TextRange range) { add(Token::Kind::Comment, range); }
    void on(grammar::Number, TextRange range) { add(Token::Kind::Number, range); }
    void on(grammar::Text, TextRange range) { add(Token::Kind::Text, range); }
    void on(grammar::Today, TextRange range) { add(Token::Kind::Keyword, range); }
    void on(grammar::Field, TextRange range) { add(Token::Kind::Field, range); }
    void on(grammar::BareCall, TextRange range) { add(Token::Kind::Function, range); }
    void on(grammar::Prefix, TextRange range) { addOperator(range); }
    void on(grammar::Infix, TextRange range) { addOperator(range); }
    void on(grammar::Stray, TextRange range) { add(Token::Kind::Other, range); }

    void on(grammar::Callee, TextRange range) {
        m_callee = static_cast<int>(m_tokens.size());
        add(Token::Kind::Function, range);
    }

    void on(grammar::Open, TextRange range) {
        m_open.push_back(m_callee < 0 ? m_open.back() : OpenCall{.call = std::exchange(m_callee, -1)});
        add(Token::Kind::Open, range);
    }

    void on(grammar::Close, TextRange range) {
        if (m_open.size() > 1) {
            m_open.pop_back();
        }
        add(Token::Kind::Close, range);
    }

    void on(grammar::Comma, TextRange range) {
        ++m_open.back().argument;
        add(Token::Kind::Comma, range);
    }

    std::vector<Token> finish() { return std::move(m_tokens); }

private:
    struct OpenCall {
        int call = -1;
        int argument = 0;
    };

    void addOperator(TextRange range) {
        add(m_text[range.position].isLetter() ? Token::Kind::Keyword : Token::Kind::Other, range);
    }

    void add(Token::Kind kind, TextRange range) {
        m_tokens.push_back({.kind = kind,
                            .range = range,
                            .word = withoutQuotes(m_text.sliced(range.position, range.length)),
                            .call = m_open.back().call,
                            .argument = m_open.back().argument});
    }

    const QString& m_text;
    std::vector<Token> m_tokens;
    std::vector<OpenCall> m_open = std::vector<OpenCall>(1);
    int m_callee = -1;
};

} // namespace

Syntax parse(const QString& text, Dialect dialect) {
    if (text.size() > maxLength) {
        throw FormulaError(Tr::tr("The formula is longer than %Ln character(s).", nullptr, maxLength),
                           {.position = maxLength, .length = static_cast<int>(text.size()) - maxLength});
    }
    TreeBuilder builder(text, dialect);
    readWith<grammar::WholeFormula>(text, builder);
    return builder.finish();
}

std::vector<Token> tokensIn(const QString& text) {
    TokenList list(text);
    readWith<grammar::AnyText>(text, list);
    return list.finish();
}

} // namespace tributary::formula
