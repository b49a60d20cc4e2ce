#include "views/editors/rule_panel.h"

#include "model/base/tr.h"

namespace tributary {

void removeRules(Document& document, ObjectId transformation, const std::vector<Name>& targets) {
    document.edit(transformation, Tr::tr("Remove Rule"), [&](Object& object) {
        auto& definition = std::get<Transformation>(object.definition);
        for (const Name& target : targets) {
            if (const Rule* rule = definition.ruleFor(target)) {
                definition.rules.erase(definition.rules.begin() + (rule - definition.rules.data()));
            }
        }
    });
}

RulePanel::RulePanel(Document& document, ObjectId transformation)
    : m_document(document),
      m_id(transformation),
      m_kind(new QComboBox),
      m_source(new QComboBox),
      m_value(new QLineEdit),
      m_update(new QComboBox) {
    m_kind->setObjectName("ruleKind");
    m_source->setObjectName("ruleSource");
    m_value->setObjectName("ruleValue");
    m_update->setObjectName("ruleUpdate");
    m_kind->addItem(Tr::tr("No rule"));
    for (const RuleKind kind : allValues<RuleKind>()) {
        m_kind->addItem(labelOf(kind));
    }
    connect(m_kind, &QComboBox::activated, this, &RulePanel::chooseKind);
    connect(m_source, &QComboBox::activated, this, [this] {
        const DirectRule logic{Name(m_source->currentText())};
        changeRule(Tr::tr("Change Rule"), [&](Rule& rule) { rule.logic = logic; });
    });
    connect(m_value, &QLineEdit::textEdited, this, [this](const QString& text) {
        changeRule(Tr::tr("Change Constant"), [&](Rule& rule) { rule.logic = ConstantRule{text}; }, "constant");
    });
    connect(m_update, &QComboBox::activated, this, [this] {
        const auto update = fromKeyword<Update>(m_update->currentData().toString());
        changeRule(Tr::tr("Change Update"), [&](Rule& rule) { rule.update = update; });
    });
    m_descriptions = new DescriptionEdits([this](const Language& language, const QString& text) {
        changeRule(
            Tr::tr("Change Description"), [&](Rule& rule) { setText(rule.descriptions, language, text); },
            "rule description " + language.code());
    });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(captioned(Tr::tr("Rule"), m_kind), 3, Qt::AlignTop);
    layout->addWidget(captioned(Tr::tr("Source field"), m_source), 4, Qt::AlignTop);
    layout->addWidget(captioned(Tr::tr("Value"), m_value), 4, Qt::AlignTop);
    layout->addWidget(captioned(Tr::tr("Update"), m_update), 5, Qt::AlignTop);
    layout->addWidget(m_descriptions, 10);
    for (QComboBox* box : {m_source, m_update}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    setFocusProxy(m_kind);
}

void RulePanel::showRule(const Name& target) {
    m_target = target;
    const auto& transformation = std::get<Transformation>(m_document.working().get(m_id).definition);
    const Ends ends = m_document.working().endsOf(transformation);
    const Rule* rule = transformation.ruleFor(target);
    const auto* constant = rule == nullptr ? nullptr : std::get_if<ConstantRule>(&rule->logic);
    setEnabled(!target.isEmpty());
    m_kind->setCurrentIndex(rule == nullptr ? 0 : static_cast<int>(rule->kind()) + 1);
    m_source->parentWidget()->setVisible(constant == nullptr);
    m_value->parentWidget()->setVisible(constant != nullptr);
    showText(*m_value, constant == nullptr ? QString() : constant->value);
    showSources(ends.source, rule);
    showUpdates(ends.target, rule);
    m_descriptions->setDescriptions(m_document.working().languages(),
                                    rule == nullptr ? Descriptions() : rule->descriptions);
    m_descriptions->setEnabled(rule != nullptr);
}

void RulePanel::showSources(const Object* source, const Rule* rule) {
    QStringList names;
    for (const Field& field : source == nullptr ? std::span<const Field>() : source->fields()) {
        names << field.name.text();
    }
    const QString chosen =
        rule == nullptr || rule->directSource() == nullptr ? QString() : rule->directSource()->text();
    if (!chosen.isEmpty() && !names.contains(chosen)) {
        names << chosen;
    }
    m_source->clear();
    m_source->addItems(names);
    m_source->setCurrentIndex(static_cast<int>(names.indexOf(chosen)));
}

void RulePanel::showUpdates(const Object* target, const Rule* rule) {
    m_update->clear();
    const Field* field = target == nullptr ? nullptr : findField(target->fields(), m_target);
    std::vector<Update> updates;
    if (rule != nullptr && field != nullptr) {
        const Adso adso = target->shape();
        updates = adso.allowedUpdates(*field);
        m_update->addItem(Tr::tr("As the field: %1").arg(labelOf(adso.updateOf(*field))));
        if (rule->update && std::ranges::count(updates, *rule->update) == 0) {
            updates.push_back(*rule->update);
        }
        for (const Update update : updates) {
            m_update->addItem(labelOf(update), keyword(update));
        }
        m_update->setCurrentIndex(rule->update ? m_update->findData(keyword(*rule->update)) : 0);
    }
    m_update->setEnabled(updates.size() > 1);
}

void RulePanel::chooseKind(int index) {
    if (index == 0) {
        removeRules(m_document, m_id, {m_target});
        return;
    }
    const auto kind = static_cast<RuleKind>(index - 1);
    const Name source(m_source->itemText(std::max(m_source->findText(m_target.text()), 0)));
    changeRule(Tr::tr("Change Rule"), [&](Rule& rule) {
        if (kind == RuleKind::Direct && rule.kind() != kind) {
            rule.logic = DirectRule{source};
        } else if (rule.kind() != kind) {
            rule.logic = ConstantRule();
        }
    });
}

void RulePanel::changeRule(const QString& text, const std::function<void(Rule&)>& modify, const QString& mergeKey) {
    const auto change = [&](Object& object) {
        auto& transformation = std::get<Transformation>(object.definition);
        const Rule* known = transformation.ruleFor(m_target);
        modify(transformation.setRule(m_target, known != nullptr ? known->logic : ConstantRule()));
    };
    m_document.edit(m_id, text, change, mergeKey.isEmpty() ? mergeKey : mergeKey + ' ' + m_target.text());
}

} // namespace tributary
