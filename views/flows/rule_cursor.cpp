#include "views/flows/rule_cursor.h"

#include "model/base/tr.h"
#include "model/catalog/proposal.h"

namespace tributary {

void RuleCursor::moveTo(const Name& target, const Name& group) {
    m_target = target;
    m_group = group;
}

std::span<const Field> RuleCursor::sourceFields() const {
    const Object* source = ends().source;
    return source != nullptr ? source->fields() : std::span<const Field>();
}

const Field* RuleCursor::field() const {
    const Object* target = ends().target;
    return target == nullptr        ? nullptr
           : isRecordMode(m_target) ? &technicalFields().back()
                                    : findField(target->fields(), m_target);
}

bool RuleCursor::inherits() const {
    return !m_group.isEmpty() && field() != nullptr && !ends().target->shape().isKeyFigure(*field());
}

const Rule* RuleCursor::rule() const {
    const Rule* own = ownRule();
    return own == nullptr && inherits() ? transformation().ruleFor(m_target) : own;
}

QString RuleCursor::changeText() {
    return Tr::tr("Change Rule");
}

void RuleCursor::setLogic(const QString& text, const RuleLogic& logic) const {
    const Rule* before = rule();
    m_document->edit(m_id, text, [&](Object& object) {
        Rule& changed = object.as<Transformation>()->setRule(m_target, logic, m_group);
        if (before != nullptr) {
            changed.update = before->update;
            changed.descriptions = before->descriptions;
        } else if (const Rule* standard = transformation().ruleFor(m_target)) {
            changed.update = standard->update;
        } else {
            proposeUpdates(object, {m_target}, catalog());
        }
    });
}

void RuleCursor::change(const QString& text, const std::function<void(Rule&)>& modify, const QString& typing) const {
    const auto change = [&](Object& object) {
        auto& transformation = *object.as<Transformation>();
        if (const Rule* own = transformation.ruleFor(m_target, m_group)) {
            modify(transformation.setRule(m_target, own->logic, m_group));
        }
    };
    m_document->edit(m_id, text, change,
                     typing.isEmpty() ? typing : QStringList{typing, m_target.text(), m_group.text()}.join(' '));
}

void RuleCursor::remove(const std::vector<Name>& targets) const {
    const std::set<Name> names(targets.begin(), targets.end());
    const bool recordMode = std::ranges::any_of(targets, isRecordMode);
    m_document->edit(m_id, Tr::tr("Remove Rule"), [&](Object& object) {
        std::erase_if(object.as<Transformation>()->rules, [&](const Rule& rule) {
            return rule.group == m_group && (names.contains(rule.target) || (recordMode && isRecordMode(rule.target)));
        });
    });
}

} // namespace tributary
