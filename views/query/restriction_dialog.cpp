#include "views/query/restriction_dialog.h"

#include "model/base/tr.h"
#include "views/common/cell_locale.h"
#include "views/common/messages.h"
#include "views/editors/controls.h"
#include "views/query/member_picker.h"
#include "views/query/query_edits.h"
#include "views/query/restriction_texts.h"

#include <QAction>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>

namespace tributary {
namespace {

QWidget* explainedPage(QWidget* control, const QString& explanation) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(control);
    column->addWidget(plainLabel(explanation, TextStyle::Muted));
    column->addStretch();
    page->setFocusProxy(control);
    return page;
}

} // namespace

RestrictionDialog::RestrictionDialog(const DesignScope& scope, const Name& field,
                                     const std::vector<Restriction>& restrictions, Offers offers, Chosen chosen,
                                     QWidget* parent)
    : FormDialog(Tr::tr("Restrict %1").arg(scope.titleOf(field)),
                 Tr::tr("A value must meet one of the inclusions, if there are any, and none of the exclusions."),
                 parent),
      m_field(scope.field(field)),
      m_restrictions(restrictionsOn(restrictions, field)),
      m_pages(new QTabWidget),
      m_condition(new QLineEdit),
      m_list(new QListWidget) {
    addPages(scope, offers);
    m_list->setObjectName("chosen");
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QWidget* chosenSide = captioned(Tr::tr("Chosen"), m_list);
    chosenSide->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    auto* sides = new QHBoxLayout;
    sides->addWidget(m_pages, 3);
    sides->addLayout(makeButtons());
    sides->addWidget(chosenSide, 2);
    form().addRow(sides);
    onAccept(Tr::tr("OK"), [this, chosen = std::move(chosen)] {
        // Whoever marks or types something and presses OK means it.
        const bool picks = dynamic_cast<MemberPicker*>(m_pages->currentWidget()) != nullptr;
        if ((!m_hasChanged && (m_restrictions.empty() || picks)) ||
            (m_condition->isVisible() && !m_condition->text().isEmpty())) {
            take(false);
        }
        accept();
        chosen(m_restrictions);
    });
    list();
}

void RestrictionDialog::addPages(const DesignScope& scope, Offers offers) {
    const auto include = [this] { tryToTake(false); };
    m_pages->setObjectName("sources");
    m_pages->setUsesScrollButtons(false);
    m_pages->setMinimumSize(48 * fontMetrics().averageCharWidth(), 18 * fontMetrics().height());
    m_pages->addTab(new MemberPicker(scope, m_field.name, MemberPicker::Source::Values, include), Tr::tr("Values"));
    m_condition->setObjectName("condition");
    m_condition->setAccessibleName(Tr::tr("Condition"));
    m_pages->addTab(explainedPage(m_condition, conditionHelp()), Tr::tr("Condition"));
    if (offers >= Offers::ValuesAndNodes) {
        m_pages->addTab(new MemberPicker(scope, m_field.name, MemberPicker::Source::Hierarchies, include),
                        Tr::tr("Hierarchy"));
    }
    if (offers == Offers::Everything) {
        m_variable = new QComboBox;
        m_variable->setObjectName("variable");
        m_variable->setAccessibleName(Tr::tr("Variable"));
        m_variable->setEditable(true);
        for (const Variable& variable : scope.knownVariables()) {
            m_variable->addItem(variable.name.text());
        }
        m_variable->setEditText(Name::proposedFor("VAR_" + m_field.name.text()).text());
        m_pages->addTab(explainedPage(m_variable, Tr::tr("Choose a variable, or name a new one. It gets its values "
                                                         "when the query runs.")),
                        Tr::tr("Variable"));
    }
}

QLayout* RestrictionDialog::makeButtons() {
    auto* column = new QVBoxLayout;
    column->addStretch();
    for (const QAction* action :
         {localAction(this, "include", Icon::Add, Tr::tr("&Include"), {}, [this] { tryToTake(false); }),
          localAction(this, "exclude", Icon::Remove, Tr::tr("E&xclude"), {}, [this] { tryToTake(true); }),
          localAction(m_list, "removeChosen", Icon::Delete, Tr::tr("Remove"), QKeySequence::Delete,
                      [this] { removeSelected(); })}) {
        auto* button = new QPushButton(action->icon(), action->text());
        button->setObjectName(action->objectName());
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        column->addWidget(button);
    }
    column->addStretch();
    return column;
}

std::vector<Restriction> RestrictionDialog::offered() const {
    if (const auto* picker = dynamic_cast<MemberPicker*>(m_pages->currentWidget())) {
        return picker->selection();
    }
    if (m_pages->currentWidget()->isAncestorOf(m_condition)) {
        return typedRestrictions(m_field, m_condition->text());
    }
    const Name variable(m_variable->currentText());
    if (!variable.isRegular()) {
        throw Error(Error::Code::BadValue, Tr::tr("A name is made of letters, digits and underscores."));
    }
    return {{.condition = {.field = m_field.name}, .variable = variable}};
}

void RestrictionDialog::take(bool exclude) {
    const auto keyOf = [](Restriction each) {
        each.condition.exclude = false;
        return std::tuple(each.condition.text(), each.variable, each.hierarchy, each.node);
    };
    std::vector<Restriction> taken = offered();
    std::set<decltype(keyOf({}))> keys;
    for (Restriction& restriction : taken) {
        restriction.condition.exclude = restriction.condition.exclude || exclude;
        keys.insert(keyOf(restriction));
    }
    std::erase_if(m_restrictions, [&](const Restriction& each) { return keys.contains(keyOf(each)); });
    m_restrictions.insert(m_restrictions.end(), taken.begin(), taken.end());
    m_condition->clear();
    m_hasChanged = m_hasChanged || !taken.empty();
    list();
}

void RestrictionDialog::tryToTake(bool exclude) try {
    hideProblem();
    take(exclude);
} catch (const Error& error) {
    showProblem(error);
}

void RestrictionDialog::removeSelected() {
    std::vector<Restriction> kept;
    for (int row = 0; row < m_list->count(); ++row) {
        if (!m_list->item(row)->isSelected()) {
            kept.push_back(m_restrictions[static_cast<std::size_t>(row)]);
        }
    }
    m_restrictions = std::move(kept);
    m_hasChanged = true;
    list();
}

void RestrictionDialog::list() {
    m_list->clear();
    const QIcon included = iconOf(Icon::Add);
    const QIcon excluded = iconOf(Icon::Remove);
    for (const Restriction& each : m_restrictions) {
        new QListWidgetItem(each.condition.exclude ? excluded : included, restrictionText(m_field.type, each), m_list);
    }
}

} // namespace tributary
