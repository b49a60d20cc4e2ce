// Asks for the values of variables.
#pragma once

#include "model/query/query_run.h"
#include "views/query/design_scope.h"

#include <QLineEdit>

namespace tributary {

/// A variable, with what it takes to check its values and to offer some.
struct PromptedVariable {
    Variable variable;
    DesignScope scope;
    Field field; ///< Without a name where it restricts no characteristic.

    static PromptedVariable of(const Variable& variable, const Query& query, const DesignScope& scope);
    /// The variable's description, or else its name.
    QString title() const;
    QStringList valuesIn(const VariableValues& values) const;
};

/// A line for a variable's values, with value help on F4.
class VariableEdit : public QLineEdit {
public:
    VariableEdit();

    /// Leaves alone what is being typed for the same variable.
    void present(PromptedVariable prompted, const QStringList& values);
    /// In the exact notation. Throws Error::Code::BadValue.
    QStringList values() const;

private:
    void offerValues();
    void take(const QStringList& values);

    std::optional<PromptedVariable> m_prompted;
    QStringList m_values;
    QAction* m_help;
};

void promptForVariables(QWidget* parent, const std::vector<PromptedVariable>& variables, const VariableValues& values,
                        const QString& verb, std::function<void(const VariableValues&)> accepted);

} // namespace tributary
