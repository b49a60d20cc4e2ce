#include "views/query/element_panel.h"

#include "model/base/tr.h"
#include "model/project/querying.h"
#include "views/flows/field_boxes.h"
#include "views/query/measure_panel.h"
#include "views/query/variable_prompt.h"
#include "views/sources/status_line.h"

#include <QCheckBox>

namespace tributary {
namespace {

Descriptions* elementDescriptions(Query& query, const DesignElement& element) {
    const auto of = [](auto* item) { return item == nullptr ? nullptr : &item->descriptions; };
    switch (element.area) {
    case DesignArea::KeyFigures: return of(itemNamed(query.keyFigures, element.name));
    case DesignArea::Variables: return of(itemNamed(query.variables, element.name));
    default: return element.isOnAxis() ? of(characteristicIn(query, element.name)) : nullptr;
    }
}

QWidget* controlBesideCheckBox(QWidget* control, QCheckBox* box) {
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(control, 1, Qt::AlignTop);
    row->addWidget(box, 0, Qt::AlignBottom);
    both->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return both;
}

} // namespace

ElementPanel::ElementPanel(const DesignScope& scope, Edit edit, std::function<void(const DesignElement&)> renamed)
    : m_scope(scope),
      m_edit(std::move(edit)),
      m_renamed(std::move(renamed)),
      m_name(new QLineEdit),
      m_descriptions(new DescriptionEdits(std::bind_front(&ElementPanel::describe, this))),
      m_hierarchy(new QComboBox),
      m_totals(new QCheckBox(Tr::tr("Show totals"))),
      m_hidden(new QCheckBox(Tr::tr("Hidden"))),
      m_defaults(new VariableEdit),
      m_mandatory(new QCheckBox(Tr::tr("Needs a value"))),
      m_problem(new StatusLine("elementProblem")) {
    setObjectName("properties");
    m_name->setObjectName("elementName");
    m_name->setMaxLength(Name::maxLength);
    connect(m_name, &QLineEdit::editingFinished, this, &ElementPanel::rename);
    m_hidden->setObjectName("hidden");
    m_hidden->setToolTip(Tr::tr("Formulas can use a hidden key figure, but the result leaves it out."));
    connect(m_hidden, &QCheckBox::clicked, this, [this](bool on) {
        changeKeyFigure(Tr::tr("Change Key Figure"), [on](QueryKeyFigure& keyFigure) { keyFigure.hidden = on; });
    });
    const auto measureEdited = [this](const QString& text, const Measure& measure, const QString& mergeKey) {
        changeKeyFigure(
            text, [&](QueryKeyFigure& keyFigure) { keyFigure.measure = measure; },
            mergeKey.isEmpty() ? mergeKey : mergeKey + ' ' + m_element.name.text());
    };
    auto* first = new QHBoxLayout;
    first->addWidget(captioned(Tr::tr("Element"), m_name), 1, Qt::AlignTop);
    first->addWidget(m_descriptions, 2);
    m_characteristic = makeCharacteristic();
    m_measure = new MeasurePanel(scope, measureEdited, m_hidden);
    m_variable = makeVariable();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(first);
    column->addWidget(m_characteristic);
    column->addWidget(m_measure, 1);
    column->addWidget(m_variable);
    column->addWidget(m_problem);
}

ElementPanel::~ElementPanel() {
    // They lose the focus as they go, and would report to a panel that is gone.
    m_name->disconnect(this);
    m_defaults->disconnect(this);
}

QWidget* ElementPanel::makeCharacteristic() {
    m_hierarchy->setObjectName("hierarchy");
    makeNarrow(*m_hierarchy);
    connect(m_hierarchy, &QComboBox::activated, this, [this](int index) {
        changeCharacteristic(Tr::tr("Change Hierarchy"), [&](QueryCharacteristic& characteristic) {
            characteristic.hierarchy = index == 0 ? QString() : m_hierarchy->currentText();
        });
    });
    m_totals->setObjectName("totals");
    connect(m_totals, &QCheckBox::clicked, this, [this](bool on) {
        changeCharacteristic(Tr::tr("Change Totals"), [on](QueryCharacteristic& changed) { changed.totals = on; });
    });
    connect(&m_scope.document(), &Document::dataChanged, this, &ElementPanel::listHierarchies);
    return controlBesideCheckBox(captioned(Tr::tr("Hierarchy"), m_hierarchy), m_totals);
}

QWidget* ElementPanel::makeVariable() {
    m_defaults->setObjectName("defaults");
    connect(m_defaults, &QLineEdit::editingFinished, this, &ElementPanel::changeDefaults);
    m_mandatory->setObjectName("mandatory");
    connect(m_mandatory, &QCheckBox::clicked, this, [this](bool on) {
        changeVariable(Tr::tr("Change Variable"), [on](Variable& variable) { variable.mandatory = on; });
    });
    return controlBesideCheckBox(captioned(Tr::tr("Default values"), m_defaults), m_mandatory);
}

void ElementPanel::present(const Query& query, const DesignElement& element, const std::vector<Problem>& problems) {
    m_query = query;
    const bool isOther = std::exchange(m_element, element) != element;
    const Descriptions* descriptions = elementDescriptions(m_query, element);
    if (isOther) {
        m_name->setModified(false);
        m_hierarchies.clear();
        listHierarchies();
    }
    if (descriptions == nullptr) {
        hide();
        return;
    }
    if (!m_name->isModified()) {
        showText(*m_name, element.name.text());
    }
    m_name->setEnabled(!element.isOnAxis());
    m_descriptions->setDescriptions(m_scope.document().working().languages(), *descriptions);
    m_characteristic->setVisible(element.isOnAxis());
    m_measure->setVisible(element.area == DesignArea::KeyFigures);
    m_variable->setVisible(element.area == DesignArea::Variables);
    std::optional<Problem> problem = problemAt(problems, element.name);
    if (element.isOnAxis()) {
        presentCharacteristic(*characteristicIn(m_query, element.name));
    } else if (element.area == DesignArea::KeyFigures) {
        const QueryKeyFigure& keyFigure = *itemNamed(query.keyFigures, element.name);
        m_measure->present(keyFigure.measure, query.keyFigures, element.name);
        m_hidden->setChecked(keyFigure.hidden);
        if (keyFigure.measure.isFormula) {
            problem.reset(); // A line that comes and goes would move the formula while it is typed.
        }
    } else {
        const Variable& variable = *itemNamed(query.variables, element.name);
        m_defaults->present(PromptedVariable::of(variable, query, m_scope), variable.defaults);
        m_mandatory->setChecked(variable.mandatory);
    }
    m_problem->say(problem && problem->isError() ? Icon::Error : Icon::Warning, problem ? problem->message : QString());
    show();
}

void ElementPanel::presentCharacteristic(const QueryCharacteristic& characteristic) {
    QStringList names = m_hierarchies;
    names << characteristic.hierarchy;
    names.removeAll(QString());
    names.removeDuplicates();
    m_hierarchy->clear();
    m_hierarchy->addItem(Tr::tr("None"));
    m_hierarchy->addItems(names);
    m_hierarchy->setCurrentIndex(static_cast<int>(names.indexOf(characteristic.hierarchy)) + 1);
    m_hierarchy->setEnabled(!names.isEmpty());
    m_totals->setChecked(characteristic.totals);
}

void ElementPanel::listHierarchies() {
    m_reading.drop();
    if (!m_element.isOnAxis() || m_element.name.isEmpty()) {
        return;
    }
    Document& document = m_scope.document();
    m_reading = document.jobs().read(
        {}, this,
        [project = document.project(), provider = m_scope.provider(), field = m_element.name](const Job& /*job*/) {
            return hierarchiesOf(project, provider, field);
        },
        [this](const QStringList& names) {
            m_hierarchies = names;
            if (const QueryCharacteristic* characteristic = characteristicIn(m_query, m_element.name)) {
                presentCharacteristic(*characteristic);
            }
        },
        [](const Error& /*error*/) {}); // The result beside the panel says why the provider cannot be read.
}

void ElementPanel::startEditing() {
    if (m_element.area == DesignArea::KeyFigures) {
        m_measure->startEditing();
    } else if (m_element.area == DesignArea::Variables) {
        m_defaults->setFocus();
    } else if (auto* description = m_descriptions->findChild<QLineEdit*>()) {
        description->setFocus();
    }
}

void ElementPanel::describe(const Language& language, const QString& text) {
    const auto modify = [&](Query& query) {
        if (Descriptions* descriptions = elementDescriptions(query, m_element)) {
            setText(*descriptions, language, text);
        }
    };
    m_edit(Tr::tr("Change Description"), modify,
           QString("description %1 %2").arg(language.code(), m_element.name.text()));
}

void ElementPanel::rename() {
    const Name name(m_name->text());
    const DesignElement old = m_element;
    if (!m_name->isModified()) {
        return;
    }
    showText(*m_name, old.name.text());
    m_name->setModified(false);
    if (name == old.name) {
        return;
    }
    // Under the name of another of the provider's key figures, it would take that one's place in all formulas.
    const QueryKeyFigure* own = old.area == DesignArea::KeyFigures ? itemNamed(m_query.keyFigures, old.name) : nullptr;
    const bool shadows = own != nullptr && m_scope.offer(name) != nullptr && own->measure.keyFigure != name;
    if (!name.isRegular()) {
        m_problem->say(Icon::Error, Tr::tr("A name is made of letters, digits and underscores."));
    } else if (shadows || std::ranges::count(namesIn(m_query, old.area), name) > 0) {
        m_problem->say(Icon::Error, Tr::tr("The name %1 is taken.").arg(name.text()));
    } else {
        m_renamed({old.area, name});
        m_edit(Tr::tr("Rename %1").arg(old.name.text()), [&](Query& query) { renameElement(query, old, name); }, {});
    }
}

void ElementPanel::changeDefaults() try {
    const QStringList values = m_defaults->values();
    m_defaults->setModified(false);
    changeVariable(Tr::tr("Change Variable"), [&](Variable& variable) { variable.defaults = values; });
} catch (const Error& error) {
    m_problem->say(Icon::Error, error.text());
}

void ElementPanel::changeCharacteristic(const QString& text, const std::function<void(QueryCharacteristic&)>& modify) {
    m_edit(text, [&](Query& query) { modify(*characteristicIn(query, m_element.name)); }, {});
}

void ElementPanel::changeKeyFigure(const QString& text, const std::function<void(QueryKeyFigure&)>& modify,
                                   const QString& mergeKey) {
    const auto modifyQuery = [&](Query& query) {
        if (QueryKeyFigure* keyFigure = itemNamed(query.keyFigures, m_element.name)) {
            modify(*keyFigure);
        }
    };
    m_edit(text, modifyQuery, mergeKey);
}

void ElementPanel::changeVariable(const QString& text, const std::function<void(Variable&)>& modify) {
    const auto modifyQuery = [&](Query& query) {
        if (Variable* variable = itemNamed(query.variables, m_element.name)) {
            modify(*variable);
        }
    };
    m_edit(text, modifyQuery, {});
}

} // namespace tributary
