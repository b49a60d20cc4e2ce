// The editor of a transformation: source and target fields with lines between them, the current field's rule, and the
// routines on pages of their own.
#pragma once

#include "views/editors/editor.h"
#include "views/flows/mapping.h"

class QTabWidget;

namespace tributary {

class MappingView;
class RoutinePage;
class RuleGroupBar;
class RulePanel;
class StatusLine;

class TransformationEditor : public Editor {
public:
    TransformationEditor(Document& document, ObjectId id);

    void reveal(const Name& field) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh() final;
    const Transformation& transformation() const { return std::get<Transformation>(object()->definition); }
    QWidget* makeRulesPage();
    QWidget* makeRuleTools();
    void makeActions();
    void showEverything();
    void showRules();
    void showCurrentRule();
    void connectFields(const Name& source, const Name& target);
    void matchByName();
    void openDtp();

    ObjectBox* m_source;
    ObjectBox* m_target;
    QHBoxLayout* m_buttons;
    QTabWidget* m_pages;
    QLineEdit* m_search;
    RuleGroupBar* m_groups = nullptr;
    StatusLine* m_remark;
    Mapping m_rows;
    MappingView* m_mapping = nullptr;
    RulePanel* m_rule;
    std::vector<RoutinePage*> m_routines;
    QAction* m_connect = nullptr;
    QAction* m_match = nullptr;
    QAction* m_dtp = nullptr;
    bool m_isStale = false; ///< The document changed while the editor was hidden.
};

} // namespace tributary
