// Reads the steps of a scenario, and its one-line definitions. tests/scenarios/README.md has the grammar.
#pragma once

#include <QStringList>

#include <vector>

namespace tributary::testing {

struct Step {
    int line = 0;
    QString text{};
    QStringList block{}; ///< The indented lines below it.
    QString failure{};   ///< What follows `fails`: the error's code, then its text.
    QString saying{};    ///< What follows `says`.
    bool confirmed = false;

    QStringList words() const { return text.split(' ', Qt::SkipEmptyParts); }
};

std::vector<Step> stepsOf(const QString& script);

/// The model file for `adso`, `source` and `flow` lines.
QByteArray modelOf(const QStringList& definitions);

/// Whether the text holds the parts between the pattern's "...", in their order.
bool holdsParts(const QString& text, const QString& pattern);

} // namespace tributary::testing
