// The place in a transformation that is being edited: one target field in one rule group.
#pragma once

#include "views/document/document.h"

namespace tributary {

class RuleCursor {
public:
    RuleCursor(Document& document, ObjectId transformation) : m_document(&document), m_id(transformation) {}

    void moveTo(const Name& target, const Name& group);
    const Name& target() const { return m_target; }
    const Name& group() const { return m_group; }

    Document& document() const { return *m_document; }
    const Catalog& catalog() const { return m_document->working(); }
    ObjectId id() const { return m_id; }
    const Transformation& transformation() const { return *catalog().get(m_id).as<Transformation>(); }
    Ends ends() const { return catalog().endsOf(transformation()); }
    /// Empty where the source is missing.
    std::span<const Field> sourceFields() const;
    /// The target field, or the record mode; null if it is gone.
    const Field* field() const;
    /// Whether the standard group's rule runs where this group has none.
    bool inherits() const;
    const Rule* ownRule() const { return transformation().ruleFor(m_target, m_group); }
    /// Its own or the inherited one; null if there is neither.
    const Rule* rule() const;

    /// Gives the field this logic. A new rule takes the inherited one's update and descriptions, or else an update that
    /// keeps the delta rule.
    void setLogic(const QString& text, const RuleLogic& logic) const;
    /// Changes the group's own rule. Changes in a row with the same `typing` are one undo step.
    void change(const QString& text, const std::function<void(Rule&)>& modify, const QString& typing = {}) const;
    template <typename Logic>
    void changeLogic(const std::function<void(Logic&)>& modify, const QString& typing = {}) const {
        change(
            changeText(),
            [&](Rule& rule) {
                if (auto* logic = std::get_if<Logic>(&rule.logic)) {
                    modify(*logic);
                }
            },
            typing);
    }
    /// Takes the group's rules of these target fields away, as one undo step.
    void remove(const std::vector<Name>& targets) const;

    static QString changeText();

private:
    Document* m_document;
    ObjectId m_id;
    Name m_target;
    Name m_group;
};

} // namespace tributary
