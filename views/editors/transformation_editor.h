// The editor of a transformation: source and target fields with lines between them, and the current field's rule.
#pragma once

#include "views/editors/editor.h"

namespace tributary {

class MappingView;
class RulePanel;

class TransformationEditor : public Editor {
public:
    TransformationEditor(Document& document, ObjectId id);

    void reveal(const Name& field) override;

private:
    void refresh() final;
    const Transformation& transformation() const { return std::get<Transformation>(object()->definition); }
    void makeActions();
    void showCurrentRule();
    void connectFields(const Name& source, const Name& target);
    void matchByName();
    const Object* existingDtp() const;
    void openDtp();

    ObjectBox* m_source;
    ObjectBox* m_target;
    QHBoxLayout* m_buttons;
    MappingView* m_mapping = nullptr;
    RulePanel* m_rule;
    QAction* m_connect = nullptr;
    QAction* m_match = nullptr;
    QAction* m_dtp = nullptr;
};

} // namespace tributary
