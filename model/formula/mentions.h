// The names in a formula's text, found without knowing any types, and also where the text has errors.
#pragma once

#include "model/formula/formula_error.h"

#include <functional>
#include <vector>

namespace tributary {

struct Mention {
    enum class Kind : std::uint8_t { Field, FiscalVariant, Calendar };

    Kind kind = Kind::Field;
    QString name{};    ///< In the letter case that was typed, without quotes.
    TextRange range{}; ///< With any quotes.
    /// The value only decides what happens, as in the condition of IF; it does not flow into the result.
    bool steers = false;
};

/// In the order of the text; a name may come several times. K4 is listed like any other variant.
std::vector<Mention> mentionsIn(const QString& text);

/// Replaces each mention for which `newName` gives a name that is not empty. The rest stays as it was typed.
QString withRenamed(const QString& text, const std::function<QString(const Mention&)>& newName);

/// The field as a formula names it: bare where that is clear, else in double quotes.
QString fieldInFormula(const QString& name);
/// The text in single quotes.
QString textInFormula(const QString& text);

} // namespace tributary
