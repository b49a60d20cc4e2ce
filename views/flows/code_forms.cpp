// The forms of the rules that are code: a formula, tried on sample records, and a field routine.
#include "model/base/tr.h"
#include "model/catalog/rule_context.h"
#include "model/project/simulation.h"
#include "views/code/formula_editor.h"
#include "views/code/routine_editor.h"
#include "views/flows/rule_form.h"

namespace tributary {
namespace {

/// The field as the rule's code has to fill it; any text where the field is gone.
Field fieldToFill(const RuleCursor& at) {
    const Object* target = at.ends().target;
    const Field* field = target != nullptr ? targetOf({.target = at.target()}, target->fields()) : nullptr;
    return field != nullptr ? *field : Field{.name = at.target(), .type = {.data = DataType::String}};
}

class FormulaForm : public RuleForm {
public:
    explicit FormulaForm(const RuleCursor& cursor) : RuleForm(cursor, Room::Code), m_editor(new FormulaEditor) {
        connect(m_editor, &FormulaEditor::edited, this, typingInto("formula", &FormulaRule::formula));
        connect(&cursor.document(), &Document::dataChanged, this, &FormulaForm::readSamples);
        rows().addWidget(m_editor);
        setFocusProxy(m_editor);
    }

    void present(const RuleLogic& logic) override {
        const std::span<const Field> fields = at().sourceFields();
        FormulaContext context = formulaContext(at().catalog(), fields, fieldToFill(at()).type);
        for (std::size_t field = 0; field < fields.size(); ++field) {
            context.fields[field].description = descriptionBesideName(at().document(), fields[field]);
        }
        const Object* source = at().ends().source;
        const bool hasOtherSource = context.fields != m_fields || (source != nullptr && *source != m_source);
        m_fields = context.fields;
        m_editor->setContext(std::move(context));
        m_editor->setText(std::get<FormulaRule>(logic).formula);
        if (hasOtherSource) {
            m_source = source != nullptr ? *source : Object();
            readSamples();
        }
    }

private:
    void readSamples() {
        Document& document = at().document();
        const Object* source = document.working().find(m_source.id);
        if (source == nullptr || *source != m_source) {
            m_reading.drop();
            m_source = {}; // So that present() comes here again.
            return;
        }
        m_reading = document.jobs().read(
            {}, this,
            [project = document.project(), catalog = document.working(), id = m_source.id](const Job& job) {
                return sampleRecords(project, catalog, id, job);
            },
            [this](Batch samples) { m_editor->setSamples(std::move(samples)); },
            [this](const Error& /*error*/) { m_editor->setSamples({}); });
    }

    FormulaEditor* m_editor;
    std::vector<FormulaField> m_fields;
    Object m_source; ///< Whose records the samples are.
    LatestTask m_reading;
};

class RoutineForm : public RuleForm {
public:
    explicit RoutineForm(const RuleCursor& cursor) : RuleForm(cursor, Room::Code), m_editor(new RoutineEditor) {
        connect(m_editor, &RoutineEditor::edited, this,
                [this] { typingInto("routine", &RoutineRule::code)(m_editor->code()); });
        rows().addWidget(m_editor);
        setFocusProxy(m_editor);
    }

    void present(const RuleLogic& logic) override {
        m_editor->setContext(at().catalog(),
                             signatureBetween(RoutineKind::Field, at().sourceFields(), std::array{fieldToFill(at())}));
        m_editor->setCode(std::get<RoutineRule>(logic).code);
    }

private:
    RoutineEditor* m_editor;
};

} // namespace

RuleForm* makeFormulaForm(const RuleCursor& cursor) {
    return new FormulaForm(cursor);
}

RuleForm* makeRoutineForm(const RuleCursor& cursor) {
    return new RoutineForm(cursor);
}

} // namespace tributary
