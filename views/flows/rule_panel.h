// The rule of one target field: its kind, what that kind needs, its update, its descriptions and its problems.
#pragma once

#include "views/editors/controls.h"
#include "views/flows/rule_cursor.h"

namespace tributary {

class RuleForm;
class StatusLine;

class RulePanel : public QWidget {
public:
    RulePanel(Document& document, ObjectId transformation);

    /// Shows the working version of that field's rule.
    void showRule(const Name& target, const Name& group, const std::optional<Problem>& problem);
    const RuleCursor& place() const { return m_cursor; }
    /// Whether it shows a formula or a routine, which can use more height.
    bool holdsCode() const;
    /// Puts the focus where the rule is written.
    void startEditing();

private:
    RuleForm& formOf(RuleKind kind);
    void chooseKind(int index);
    void showKinds();
    void showUpdates(const Rule* rule);

    RuleCursor m_cursor;
    QComboBox* m_kind;
    QComboBox* m_update;
    DescriptionEdits* m_descriptions = nullptr;
    QHBoxLayout* m_beside;
    QVBoxLayout* m_below;
    StatusLine* m_problem;
    std::map<RuleKind, RuleForm*> m_forms; ///< Made when first needed.
    RuleForm* m_form = nullptr;
    std::map<RuleKind, RuleLogic> m_setAside; ///< Looking through the kinds must not cost what was written.
};

} // namespace tributary
