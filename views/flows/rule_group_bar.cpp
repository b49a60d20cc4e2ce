#include "views/flows/rule_group_bar.h"

#include "model/base/tr.h"
#include "views/common/form_dialog.h"
#include "views/common/messages.h"

#include <QAction>
#include <QFormLayout>

namespace tributary {

RuleGroupBar::RuleGroupBar(Document& document, ObjectId transformation, std::function<void()> chosen)
    : m_document(document), m_id(transformation), m_chosen(std::move(chosen)), m_box(new QComboBox) {
    m_box->setObjectName("ruleGroup");
    m_box->setAccessibleName(Tr::tr("Rule group"));
    m_box->setToolTip(plainToolTip(Tr::tr("Each rule group makes one target record of every source record.")));
    m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_box->setMinimumContentsLength(12);
    connect(m_box, &QComboBox::activated, this,
            [this](int index) { setGroup(m_groups.at(static_cast<std::size_t>(index))); });
    QAction* adding = localAction(this, "addGroup", Icon::Add, Tr::tr("Add Rule Group…"), {}, [this] { add(); });
    m_rename = localAction(this, "renameGroup", Icon::Edit, Tr::tr("Rename Rule Group…"), {}, [this] { rename(); });
    m_remove = localAction(this, "removeGroup", Icon::Remove, Tr::tr("Remove Rule Group"), {}, [this] { remove(); });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_box);
    for (QAction* action : {adding, m_rename, m_remove}) {
        addButton(*layout, action, Qt::ToolButtonIconOnly);
    }
}

void RuleGroupBar::setGroup(const Name& group) {
    m_group = group;
    m_chosen();
}

void RuleGroupBar::refresh() {
    m_groups = transformation().groups();
    if (std::ranges::count(m_groups, m_pending) == 0) {
        m_groups.push_back(m_pending);
    } else {
        m_pending = {};
    }
    if (std::ranges::count(m_groups, m_group) == 0) {
        m_group = {};
    }
    m_box->clear();
    for (const Name& group : m_groups) {
        m_box->addItem(group.isEmpty() ? Tr::tr("Standard group") : group.text());
    }
    m_box->setCurrentIndex(static_cast<int>(std::ranges::find(m_groups, m_group) - m_groups.begin()));
    m_rename->setEnabled(!m_group.isEmpty());
    m_remove->setEnabled(!m_group.isEmpty());
}

void RuleGroupBar::askForName(const QString& title, const QString& verb, const Name& proposal,
                              const std::function<void(const Name&)>& take) {
    auto* dialog = new FormDialog(title,
                                  Tr::tr("A rule group makes one more target record of every source record. It takes "
                                         "the standard group's rules for all fields but the key figures."),
                                  this);
    auto* line = new QLineEdit(proposal.text());
    line->setObjectName("groupName");
    line->setMaxLength(Name::maxLength);
    line->selectAll();
    dialog->form().addRow(Tr::tr("&Name"), line);
    dialog->onAccept(verb, [this, dialog, line, proposal, take] {
        const Name name(line->text());
        if (!name.isRegular()) {
            throw Error(Error::Code::BadValue, Tr::tr("A name is made of letters, digits and underscores."));
        }
        if (name != proposal && std::ranges::count(m_groups, name) > 0) {
            throw Error(Error::Code::BadValue, Tr::tr("Another rule group has this name."));
        }
        dialog->accept();
        take(name);
    });
    dialog->open();
    line->setFocus();
}

void RuleGroupBar::add() {
    Name proposal;
    for (int number = 2; std::ranges::count(m_groups, proposal) > 0; ++number) {
        proposal = Name("GROUP_" + QString::number(number));
    }
    askForName(Tr::tr("Add Rule Group"), Tr::tr("Add"), proposal, [this](const Name& name) {
        m_pending = name;
        setGroup(name);
    });
}

void RuleGroupBar::rename() {
    askForName(Tr::tr("Rename Rule Group"), Tr::tr("Rename"), m_group, [this, old = m_group](const Name& name) {
        m_pending = m_pending == old ? name : m_pending;
        m_document.edit(m_id, Tr::tr("Rename Rule Group"), [&](Object& object) {
            for (Rule& rule : object.as<Transformation>()->rules) {
                rule.group = rule.group == old ? name : rule.group;
            }
        });
        setGroup(name);
    });
}

void RuleGroupBar::remove() {
    if (groupHasNoRules()) {
        m_pending = {};
        setGroup({});
        return;
    }
    const auto rules = std::ranges::count(transformation().rules, m_group, &Rule::group);
    confirm(this,
            {.headline = Tr::tr("Remove the rule group %1?").arg(m_group.text()),
             .details = Tr::tr("This removes %Ln rule(s).", nullptr, static_cast<int>(rules)),
             .accept = Tr::tr("Remove")},
            [this, group = m_group] {
                m_document.edit(m_id, Tr::tr("Remove Rule Group"), [&](Object& object) {
                    std::erase_if(object.as<Transformation>()->rules,
                                  [&](const Rule& rule) { return rule.group == group; });
                });
            });
}

} // namespace tributary
