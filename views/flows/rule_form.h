// The part of the rule panel that differs with the kind of rule.
#pragma once

#include "views/editors/controls.h"
#include "views/flows/field_boxes.h"
#include "views/flows/rule_cursor.h"

namespace tributary {

class RuleForm : public QWidget {
public:
    enum class Room : std::uint8_t {
        Inline, ///< Beside the kind.
        Rows,   ///< Below it, as high as it needs.
        Code,   ///< Below it, sharing the height with the field lists.
    };

    /// The cursor outlives the form.
    RuleForm(const RuleCursor& cursor, Room room) : m_cursor(cursor), m_room(room) {}

    Room room() const { return m_room; }
    /// The logic is of the form's kind.
    virtual void present(const RuleLogic& logic) = 0;

protected:
    const RuleCursor& at() const { return m_cursor; }
    struct Entry {
        QString caption;
        QWidget* control;
        int share = 1;
    };
    /// Adds a row of captioned controls, each with its share of the width.
    QHBoxLayout* addRow(std::initializer_list<Entry> entries);
    QVBoxLayout& rows();

    template <typename Logic>
    FieldBox* fieldBox(const char* name, Name Logic::* member) const {
        return new FieldBox(name, [this, member](const Name& field) {
            m_cursor.changeLogic<Logic>([&](Logic& logic) { logic.*member = field; });
        });
    }
    /// What a box or a line edit calls to put its text into the rule.
    template <typename Logic>
    std::function<void(const QString&)> typingInto(const char* name, QString Logic::* member) const {
        return [this, name, member](const QString& text) {
            m_cursor.changeLogic<Logic>([&](Logic& logic) { logic.*member = text; }, name);
        };
    }
    template <typename Logic>
    OperandBox* operandBox(const char* name, const QString& placeholder, QString Logic::* member) const {
        return new OperandBox(name, placeholder, typingInto(name, member));
    }

private:
    const RuleCursor& m_cursor;
    Room m_room;
};

RuleForm* makeRuleForm(RuleKind kind, const RuleCursor& cursor);

RuleForm* makeFormulaForm(const RuleCursor& cursor);
RuleForm* makeRoutineForm(const RuleCursor& cursor);
RuleForm* makeLookupForm(const RuleCursor& cursor);
RuleForm* makeTimeForm(const RuleCursor& cursor);
RuleForm* makeCurrencyForm(const RuleCursor& cursor);
RuleForm* makeUnitForm(const RuleCursor& cursor);

/// How a constant for this field is written, for a placeholder. The field may be null.
QString constantNotation(const Field* field);

} // namespace tributary
