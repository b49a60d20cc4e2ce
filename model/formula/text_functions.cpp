#include "model/base/tr.h"
#include "model/formula/functions.h"
#include "model/values/spelling.h"

namespace tributary::formula {
namespace {

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// The bytes that the first characters take.
std::size_t bytesOfFirst(Count count, Text text) {
    std::size_t end = 0;
    for (; count.value > 0 && end < text.size(); --count.value) {
        ++end;
        while (end < text.size() && continuesCharacter(text[end])) {
            ++end;
        }
    }
    return end;
}

Text leftPart(Scope, Count count, Text text) {
    return text.substr(0, bytesOfFirst(count, text));
}

Text rightPart(Scope, Count count, Text text) {
    std::size_t start = text.size();
    while (count.value > 0 && start > 0) {
        count.value -= continuesCharacter(text[--start]) ? 0 : 1;
    }
    return text.substr(start);
}

Text shiftedLeft(Scope, Count count, Text text) {
    return text.substr(bytesOfFirst(count, text));
}

Text shiftedRight(Scope scope, Count count, Text text) {
    checkTextSize(count.value);
    return scope.evaluation.keep(scope.evaluation.scratch().append(count.value, ' ').append(text));
}

Text middlePart(Scope scope, Text text, Count offset, Count count) {
    return leftPart(scope, count, shiftedLeft(scope, offset, text));
}

template <bool All>
Text replaced(Scope scope, Text sought, Text replacement, Text text) {
    std::size_t found = sought.empty() ? Text::npos : text.find(sought);
    if (found == Text::npos) {
        return text;
    }
    std::string& result = scope.evaluation.scratch();
    for (; found != Text::npos; found = All ? text.find(sought) : Text::npos) {
        checkTextSize(result.append(text.substr(0, found)).append(replacement).size());
        text.remove_prefix(found + sought.size());
    }
    return scope.evaluation.keep(result.append(text));
}

bool hasPart(Scope, Text sought, Text text) {
    return text.find(sought) != Text::npos;
}

Text trimmedLeft(Scope, Text text) {
    return text.substr(std::min(text.find_first_not_of(' '), text.size()));
}

Text trimmedRight(Scope, Text text) {
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

template <bool KeepsGaps>
Text condensed(Scope scope, Text text) {
    std::string& result = scope.evaluation.scratch();
    for (const char byte : trimmedRight(scope, text)) {
        if (byte != ' ' || (KeepsGaps && !result.empty() && result.back() != ' ')) {
            result += byte;
        }
    }
    return scope.evaluation.keep(result);
}

/// Letter by letter, so that the text keeps its length and still fits its field.
template <bool Upper>
Text inCase(Scope scope, Text text) {
    if (std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; })) {
        constexpr char from = Upper ? 'a' : 'A';
        constexpr char to = Upper ? 'A' : 'a';
        char* result = scope.evaluation.allocate(text.size());
        std::ranges::transform(text, result, [](char byte) {
            return byte >= from && byte < from + 26 ? static_cast<char>(byte - from + to) : byte;
        });
        return {result, text.size()};
    }
    std::u32string letters = QString::fromUtf8(QByteArrayView(text)).toStdU32String();
    for (char32_t& letter : letters) {
        letter = Upper ? QChar::toUpper(letter) : QChar::toLower(letter);
    }
    return scope.evaluation.keep(QString::fromStdU32String(letters).toStdString());
}

int lengthOf(Scope, Text text) {
    return static_cast<int>(characterCount(text));
}

Text zeroFilled(Scope scope, Text text, Count length) {
    checkTextSize(length.value);
    const FieldType type{.data = DataType::Char, .length = static_cast<int>(length.value), .alpha = true};
    std::string& result = scope.evaluation.scratch();
    return isDigits(trimmed(text)) && length.value > 0 && succeeded(parseCell(result, type, text))
               ? scope.evaluation.keep(result)
               : text;
}

} // namespace

std::vector<Function> textFunctions() {
    const QString text = Tr::tr("text");
    const QString countAndText = Tr::tr("count, text");
    const QString replacing = Tr::tr("sought, replacement, text");
    return {
        {"LEFT", countAndText, Tr::tr("The first characters."), "LEFT(4, '123456')", "1234", kernelOf<leftPart>()},
        {"RIGHT", countAndText, Tr::tr("The last characters."), "RIGHT(4, '123456')", "3456", kernelOf<rightPart>()},
        {"SUBSTRING", Tr::tr("text, offset, count"), Tr::tr("A part of the text. The first character has offset 0."),
         "SUBSTRING('abcdef', 1, 2)", "bc", kernelOf<middlePart>()},
        {"SHIFT_LEFT", countAndText, Tr::tr("The text without its first characters."), "SHIFT_LEFT(2, 'abcdef')",
         "cdef", kernelOf<shiftedLeft>()},
        {"SHIFT_RIGHT", countAndText, Tr::tr("The text with so many blanks before it."), "'>' & SHIFT_RIGHT(1, 'abc')",
         "> abc", kernelOf<shiftedRight>()},
        {.name = "CONCATENATE",
         .parameters = text + ", " + text + ", …",
         .help = Tr::tr("Joins texts, as & does."),
         .example = "CONCATENATE('A', '-', 1)",
         .exampleResult = "A-1",
         .form = Function::Form::Concatenate},
        {"REPLACE_ALL", replacing, Tr::tr("Replaces every occurrence."), "REPLACE_ALL('4', '9', 'A4B4')", "A9B9",
         kernelOf<replaced<true>>()},
        {"REPLACE_FIRST", replacing, Tr::tr("Replaces the first occurrence."), "REPLACE_FIRST('4', '9', 'A4B4')",
         "A9B4", kernelOf<replaced<false>>()},
        {"CONTAINS", Tr::tr("sought, text"), Tr::tr("Whether the text has this part, in this letter case."),
         "CONTAINS('B4', 'A4B4')", "X", kernelOf<hasPart>()},
        {"CONDENSE", text, Tr::tr("Removes blanks at both ends, and leaves one between words."), "CONDENSE(' 43')",
         "43", kernelOf<condensed<true>>()},
        {"CONDENSE_NO_GAPS", text, Tr::tr("Removes all blanks."), "CONDENSE_NO_GAPS(' 43 55')", "4355",
         kernelOf<condensed<false>>()},
        {"L_TRIM", text, Tr::tr("Removes blanks at the start."), "L_TRIM(' a b')", "a b", kernelOf<trimmedLeft>()},
        {"R_TRIM", text, Tr::tr("Removes blanks at the end."), "R_TRIM('a ') & 'b'", "ab", kernelOf<trimmedRight>()},
        {"TOUPPER", text, Tr::tr("The text in upper case."), "TOUPPER('Köln')", "KÖLN", kernelOf<inCase<true>>()},
        {"TOLOWER", text, Tr::tr("The text in lower case."), "TOLOWER('KÖLN')", "köln", kernelOf<inCase<false>>()},
        {"STR_LEN", text, Tr::tr("The number of characters."), "STR_LEN('abcdef')", "6", kernelOf<lengthOf>()},
        {"ALPHA", Tr::tr("text, length"), Tr::tr("Fills digits with leading zeros. Other text stays as it is."),
         "ALPHA('123', 5)", "00123", kernelOf<zeroFilled>()},
    };
}

} // namespace tributary::formula
