#include "views/flows/rule_panel.h"

#include "model/base/tr.h"
#include "model/catalog/rule_proposal.h"
#include "views/flows/rule_form.h"
#include "views/sources/status_line.h"

#include <QStandardItemModel>

namespace tributary {

RulePanel::RulePanel(Document& document, ObjectId transformation)
    : m_cursor(document, transformation),
      m_kind(new QComboBox),
      m_update(new QComboBox),
      m_beside(new QHBoxLayout),
      m_below(new QVBoxLayout),
      m_problem(new StatusLine("ruleProblem")) {
    m_kind->setObjectName("ruleKind");
    m_update->setObjectName("ruleUpdate");
    m_kind->addItem({});
    for (const RuleKind kind : allValues<RuleKind>()) {
        m_kind->addItem(labelOf(kind));
    }
    m_kind->setMaxVisibleItems(m_kind->count());
    connect(m_kind, &QComboBox::activated, this, &RulePanel::chooseKind);
    connect(m_update, &QComboBox::activated, this, [this] {
        const auto update = fromKeyword<Update>(m_update->currentData().toString());
        m_cursor.change(Tr::tr("Change Update"), [&](Rule& rule) { rule.update = update; });
    });
    m_descriptions = new DescriptionEdits([this](const Language& language, const QString& text) {
        m_cursor.change(
            Tr::tr("Change Description"), [&](Rule& rule) { setText(rule.descriptions, language, text); },
            "rule description " + language.code());
    });
    makeNarrow(*m_kind);
    makeNarrow(*m_update);

    auto* row = new QHBoxLayout;
    row->addWidget(captioned(Tr::tr("Rule"), m_kind), 5, Qt::AlignTop);
    row->addLayout(m_beside);
    row->addWidget(captioned(Tr::tr("Update"), m_update), 5, Qt::AlignTop);
    row->addWidget(m_descriptions, 8, Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    row->setSpacing(6);
    layout->addLayout(row);
    layout->addLayout(m_below, 1);
    layout->addWidget(m_problem);
    setFocusProxy(m_kind);
}

RuleForm& RulePanel::formOf(RuleKind kind) {
    RuleForm*& form = m_forms[kind];
    if (form == nullptr) {
        form = makeRuleForm(kind, m_cursor);
        if (form->room() == RuleForm::Room::Inline) {
            m_beside->addWidget(form, 1, Qt::AlignTop);
            setTabOrder(m_kind, form->focusProxy());
        } else {
            m_below->addWidget(form, 1);
        }
    }
    return *form;
}

bool RulePanel::holdsCode() const {
    return m_form != nullptr && m_form->room() == RuleForm::Room::Code;
}

void RulePanel::startEditing() {
    (m_form != nullptr && m_form->isEnabled() && m_form->focusProxy() != nullptr ? m_form
                                                                                 : static_cast<QWidget*>(m_kind))
        ->setFocus();
}

void RulePanel::showRule(const Name& target, const Name& group, const std::optional<Problem>& problem) {
    if (target != m_cursor.target() || group != m_cursor.group()) {
        m_setAside.clear();
        m_cursor.moveTo(target, group);
    }
    const Rule* rule = m_cursor.rule();
    const bool isOwn = m_cursor.ownRule() != nullptr;
    setEnabled(!target.isEmpty());
    showKinds();

    RuleForm* form = rule != nullptr ? &formOf(rule->kind()) : nullptr;
    if (RuleForm* old = std::exchange(m_form, form); old != nullptr && old != form) {
        old->hide();
    }
    const bool isInline = form != nullptr && form->room() == RuleForm::Room::Inline;
    // The descriptions take the room of an absent form, so that the kind stays under the pointer.
    auto* row = qobject_cast<QHBoxLayout*>(m_beside->parent());
    row->setStretchFactor(m_beside, isInline ? 5 : 0);
    row->setStretchFactor(m_descriptions, isInline ? 8 : 13);
    if (form != nullptr) {
        form->present(rule->logic);
        form->setEnabled(isOwn);
        form->show();
    }
    showUpdates(rule);
    m_descriptions->setDescriptions(m_cursor.catalog().languages(),
                                    rule != nullptr ? rule->descriptions : Descriptions());
    m_descriptions->setEnabled(isOwn);

    // The editors of code show its errors themselves.
    const bool tells = problem && !(holdsCode() && problem->isError());
    m_problem->say(!tells                                   ? Icon::Done
                   : problem->isError()                     ? Icon::Error
                   : problem->severity == Severity::Warning ? Icon::Warning
                                                            : Icon::Hint,
                   tells ? problem->message.section('\n', 0, 1) : QString());
}

void RulePanel::showKinds() {
    const Rule* own = m_cursor.ownRule();
    m_kind->setItemText(0, m_cursor.inherits() ? Tr::tr("As the standard group") : Tr::tr("No rule"));
    m_kind->setCurrentIndex(own == nullptr ? 0 : static_cast<int>(own->kind()) + 1);
    const Field* field = m_cursor.ends() ? m_cursor.field() : nullptr;
    for (const RuleKind kind : allValues<RuleKind>()) {
        const bool convertsNumbers = kind == RuleKind::Currency || kind == RuleKind::Unit;
        qobject_cast<QStandardItemModel*>(m_kind->model())
            ->item(static_cast<int>(kind) + 1)
            ->setEnabled(field != nullptr && (!convertsNumbers || field->type.isNumber()) &&
                         (kind != RuleKind::Time || !isRecordMode(field->name)));
    }
}

void RulePanel::showUpdates(const Rule* rule) {
    const Object* target = m_cursor.ends().target;
    const Field* field = target == nullptr ? nullptr : findField(target->fields(), m_cursor.target());
    const Adso* adso = field == nullptr ? nullptr : target->as<Adso>();
    m_update->clear();
    std::vector<Update> updates;
    if (rule != nullptr && (rule->update || (adso != nullptr && !adso->isKey(*field)))) {
        updates = adso != nullptr ? adso->allowedUpdates(*field) : updates;
        m_update->addItem(
            Tr::tr("As the field: %1").arg(labelOf(adso != nullptr ? adso->updateOf(*field) : Update::Overwrite)));
        if (rule->update && std::ranges::count(updates, *rule->update) == 0) {
            updates.push_back(*rule->update);
        }
        for (const Update update : updates) {
            m_update->addItem(labelOf(update), keyword(update));
        }
        m_update->setCurrentIndex(rule->update ? m_update->findData(keyword(*rule->update)) : 0);
    }
    const Rule* own = m_cursor.ownRule();
    m_update->setEnabled(own != nullptr && (updates.size() > 1 || own->update));
}

void RulePanel::chooseKind(int index) {
    const Rule* before = m_cursor.rule();
    if (before != nullptr) {
        m_setAside.insert_or_assign(before->kind(), before->logic);
    }
    if (index == 0) {
        m_cursor.remove({m_cursor.target()});
        return;
    }
    if (!m_cursor.ends() || m_cursor.field() == nullptr) {
        return;
    }
    const auto kind = static_cast<RuleKind>(index - 1);
    const auto known = m_setAside.find(kind);
    m_cursor.setLogic(RuleCursor::changeText(), known != m_setAside.end()
                                                    ? known->second
                                                    : proposedLogic(kind, before, *m_cursor.field(),
                                                                    m_cursor.transformation(), m_cursor.catalog()));
}

} // namespace tributary
