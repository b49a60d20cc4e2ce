#include "model/files/formula_guard.h"

#include "model/values/spelling.h"

namespace tributary {

bool needsGuard(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of("' ")));
    switch (text.empty() ? ' ' : text.front()) {
    case '=':
    case '@':
    case '\t':
    case '\r':
    case '\n': return true;
    case '+':
    case '-':
        return text.find_first_not_of("0123456789 ()./,-", 1) != std::string_view::npos &&
               !readNumber(text, DecimalMark::Point) && !readNumber(text, DecimalMark::Comma);
    default: return false;
    }
}

} // namespace tributary
