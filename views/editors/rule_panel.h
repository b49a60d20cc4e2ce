// The rule of one target field: its kind, its source or value, its update and its descriptions.
#pragma once

#include "views/editors/controls.h"

namespace tributary {

class RulePanel : public QWidget {
public:
    RulePanel(Document& document, ObjectId transformation);

    /// Shows the working version of that field's rule.
    void showRule(const Name& target);

private:
    void chooseKind(int index);
    void changeRule(const QString& text, const std::function<void(Rule&)>& modify, const QString& mergeKey = {});
    void showSources(const Object* source, const Rule* rule);
    void showUpdates(const Object* target, const Rule* rule);

    Document& m_document;
    ObjectId m_id;
    Name m_target;
    QComboBox* m_kind;
    QComboBox* m_source;
    QLineEdit* m_value;
    QComboBox* m_update;
    DescriptionEdits* m_descriptions = nullptr;
};

/// Takes the rules of these target fields away, as one undo step.
void removeRules(Document& document, ObjectId transformation, const std::vector<Name>& targets);

} // namespace tributary
