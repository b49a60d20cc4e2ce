#include "model/values/format.h"

#include <charconv>
#include <limits>

namespace tributary {

void appendDecimalText(std::string& out, Int128 scaled, int decimals) {
    std::array<char, 40> buffer{};
    const UInt128 magnitude = scaled < 0 ? -static_cast<UInt128>(scaled) : static_cast<UInt128>(scaled);
    const char* end = magnitude <= std::numeric_limits<std::uint64_t>::max()
                          ? std::to_chars(buffer.begin(), buffer.end(), static_cast<std::uint64_t>(magnitude)).ptr
                          : std::to_chars(buffer.begin(), buffer.end(), magnitude).ptr;
    const std::string_view digits(buffer.data(), end);
    const auto places = static_cast<std::size_t>(decimals);
    const std::size_t whole = digits.size() > places ? digits.size() - places : 0;
    if (scaled < 0) {
        out += '-';
    }
    out += whole > 0 ? digits.substr(0, whole) : "0";
    if (places > 0) {
        out += '.';
        out.append(places - (digits.size() - whole), '0');
        out += digits.substr(whole);
    }
}

void appendText(std::string& out, const FieldType& type, Cell cell) {
    if (type.isExact()) {
        appendDecimalText(out, exactOf(cell), type.decimals);
    } else if (type.data == DataType::Fltp) {
        std::array<char, 32> buffer{};
        out.append(buffer.data(), std::to_chars(buffer.begin(), buffer.end(), floatOf(cell)).ptr);
    } else {
        out += cell;
    }
}

QString textOf(const FieldType& type, Cell cell) {
    std::string text;
    appendText(text, type, cell);
    return QString::fromStdString(text);
}

QString inQuotes(std::string_view text) {
    constexpr qsizetype longest = 60;
    constexpr char16_t controlPictures = 0x2400;
    QString shown = QString::fromUtf8(QByteArrayView(text.substr(0, 4 * (longest + 1))));
    if (shown.size() > longest) {
        shown = shown.left(longest) + u'…';
    }
    for (QChar& character : shown) {
        if (character < u' ') {
            character = QChar(controlPictures + character.unicode());
        }
    }
    return '"' + shown + '"';
}

} // namespace tributary
