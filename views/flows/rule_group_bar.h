// Chooses, adds, renames and removes the rule groups of a transformation.
#pragma once

#include "views/editors/controls.h"

namespace tributary {

class RuleGroupBar : public QWidget {
public:
    /// `chosen` is called when group() changes by the user's hand.
    RuleGroupBar(Document& document, ObjectId transformation, std::function<void()> chosen);

    /// Empty for the standard group.
    const Name& group() const { return m_group; }
    void setGroup(const Name& group);
    /// A group exists through its rules, so a new one is known only here until it has one.
    bool groupHasNoRules() const { return !m_group.isEmpty() && m_group == m_pending; }
    /// Follows the document.
    void refresh();

private:
    const Transformation& transformation() const { return *m_document.working().get(m_id).as<Transformation>(); }
    void askForName(const QString& title, const QString& verb, const Name& proposal,
                    const std::function<void(const Name&)>& take);
    void add();
    void rename();
    void remove();

    Document& m_document;
    ObjectId m_id;
    std::function<void()> m_chosen;
    QComboBox* m_box;
    QAction* m_rename = nullptr;
    QAction* m_remove = nullptr;
    std::vector<Name> m_groups;
    Name m_group;
    Name m_pending;
};

} // namespace tributary
