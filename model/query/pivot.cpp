#include "model/query/pivot.h"

#include "model/base/error.h"
#include "model/values/format.h"

namespace tributary {

QString Figure::text() const {
    switch (state) {
    case State::Empty: return {};
    case State::Mixed: return "*";
    case State::Error: return "ERROR";
    case State::Number: break;
    }
    std::string digits;
    if (decimals) {
        value.rounded(*decimals, Rational::Rounding::HalfAwayFromZero).appendText(digits, *decimals);
        return QString::fromStdString(digits);
    }
    try {
        appendFloat(digits, value.toDouble());
        return textOf({.data = DataType::Fltp}, digits);
    } catch (const Error&) {
        return QString::fromStdString(value.text()); // A formula has left the range of FLTP.
    }
}

} // namespace tributary
