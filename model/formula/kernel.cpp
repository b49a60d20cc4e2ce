#include "model/formula/kernel.h"

#include "model/base/tr.h"
#include "model/values/format.h"

#include <cmath>

namespace tributary::formula {

double Passing<double>::write(double value, Evaluation& /*evaluation*/) {
    if (!std::isfinite(value)) {
        fail(Tr::tr("The result is too large for FLTP."));
    }
    return value;
}

int Passing<int>::read(const Rational& value) {
    constexpr int billion = 1'000'000'000;
    if (const auto whole = value.toInteger()) {
        return static_cast<int>(std::clamp<Int128>(*whole, -billion, billion));
    }
    if (!value.isWhole()) {
        fail(Tr::tr("%1 is not a whole number.").arg(inQuotes(value.text())));
    }
    return value.sign() * billion;
}

Count Passing<Count>::read(const Rational& value) {
    if (value.sign() < 0) {
        fail(Tr::tr("%1 is negative, so it is no count or position.").arg(inQuotes(value.text())));
    }
    return {static_cast<std::size_t>(Passing<int>::read(value))};
}

} // namespace tributary::formula
