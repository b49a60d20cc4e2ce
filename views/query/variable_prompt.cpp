#include "views/query/variable_prompt.h"

#include "model/base/tr.h"
#include "views/common/cell_locale.h"
#include "views/common/messages.h"
#include "views/editors/controls.h"
#include "views/query/query_edits.h"
#include "views/query/restriction_dialog.h"
#include "views/query/restriction_texts.h"

#include <QAction>
#include <QFormLayout>

namespace tributary {
namespace {

QStringList variableValuesOf(const std::vector<Restriction>& restrictions) {
    QStringList values;
    for (const Restriction& restriction : restrictions) {
        values << valueTextOf(restriction.condition);
    }
    return values;
}

} // namespace

PromptedVariable PromptedVariable::of(const Variable& variable, const Query& query, const DesignScope& scope) {
    Field field = scope.field(restrictingVariables(query, scope.document().working())[variable.name]);
    if (Name(query.keyDate) == variable.name) {
        field.type = {.data = DataType::Dats};
    }
    return {variable, scope, field};
}

QString PromptedVariable::title() const {
    return variable.descriptions.empty() ? variable.name.text() : scope.document().textOf(variable.descriptions);
}

QStringList PromptedVariable::valuesIn(const VariableValues& values) const {
    const auto found = values.find(variable.name);
    return found == values.end() ? variable.defaults : found->second;
}

VariableEdit::VariableEdit()
    : m_help(localAction(this, "valueHelp", Icon::Search, Tr::tr("Choose Values…"), Qt::Key_F4,
                         [this] { offerValues(); })) {
    addAction(m_help, TrailingPosition);
    setMaxLength(std::numeric_limits<int>::max());
    setToolTip(plainToolTip(conditionHelp()));
}

void VariableEdit::present(PromptedVariable prompted, const QStringList& values) {
    const bool isTyping = isModified() && m_prompted && m_prompted->variable.name == prompted.variable.name;
    m_help->setVisible(!prompted.field.name.isEmpty());
    m_prompted = std::move(prompted);
    if (!isTyping) {
        take(values);
    }
}

void VariableEdit::take(const QStringList& values) {
    m_values = values;
    showText(*this, variableValuesText(m_prompted->field.type, values));
    setModified(false);
}

QStringList VariableEdit::values() const {
    // A value from the value help may hold a semicolon, which typing cannot.
    return text() == variableValuesText(m_prompted->field.type, m_values)
               ? m_values
               : variableValuesOf(typedRestrictions(m_prompted->field, text()));
}

void VariableEdit::offerValues() {
    const Name field = m_prompted->field.name;
    std::vector<Restriction> restrictions;
    try {
        for (const QString& value : values()) {
            restrictions.push_back({.condition = Condition::parse(field, value)});
        }
    } catch (const Error&) {
        restrictions.clear(); // The help is the way out of a wrong entry.
    }
    const auto chosen = [this](const std::vector<Restriction>& choice) {
        take(variableValuesOf(choice));
        Q_EMIT editingFinished();
    };
    (new RestrictionDialog(m_prompted->scope, field, restrictions, RestrictionDialog::Offers::Values, chosen, this))
        ->open();
}

void promptForVariables(QWidget* parent, const std::vector<PromptedVariable>& variables, const VariableValues& values,
                        const QString& verb, std::function<void(const VariableValues&)> accepted) {
    auto* dialog = new FormDialog(Tr::tr("Variables"), conditionHelp(), parent);
    dialog->setObjectName("variablePrompt");
    std::vector<VariableEdit*> edits;
    for (const PromptedVariable& each : variables) {
        auto* edit = edits.emplace_back(new VariableEdit);
        edit->setObjectName(each.variable.name.text());
        edit->setAccessibleName(each.title());
        edit->setPlaceholderText(each.variable.mandatory ? Tr::tr("Required") : Tr::tr("Optional"));
        edit->present(each, each.valuesIn(values));
        dialog->form().addRow(plainLabel(each.title()), edit);
    }
    dialog->onAccept(verb, [dialog, edits, variables, accepted = std::move(accepted)] {
        VariableValues entered;
        for (std::size_t index = 0; index < edits.size(); ++index) {
            const Variable& variable = variables[index].variable;
            edits[index]->setFocus();
            entered[variable.name] = edits[index]->values();
            if (variable.mandatory && entered[variable.name].isEmpty()) {
                throw Error(Error::Code::BadValue, Tr::tr("%1 needs a value.").arg(variables[index].title()));
            }
        }
        dialog->accept();
        accepted(entered);
    });
    dialog->open();
}

} // namespace tributary
