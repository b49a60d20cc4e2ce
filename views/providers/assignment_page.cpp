#include "views/providers/assignment_page.h"

#include "model/base/tr.h"
#include "model/catalog/composite_parts.h"
#include "model/catalog/rule_context.h"
#include "model/formula/mentions.h"
#include "model/providers/provider_preview.h"
#include "views/code/formula_editor.h"
#include "views/common/messages.h"
#include "views/flows/rule_form.h"
#include "views/providers/field_links.h"
#include "views/sources/status_line.h"

#include <QAction>

namespace tributary {
namespace {

/// The first rows of a provider with a column for each of these readable fields, navigation attributes too.
Batch samplesOfProvider(const ProjectFile& project, Catalog catalog, const Reference& provider,
                        const std::vector<Field>& fields, const Job& job) {
    constexpr std::size_t rows = 50;
    Composite all{.root = {.provider = provider}};
    for (Field field : fields) {
        field.id = {};
        field.column.clear();
        field.update.reset();
        all.root.assignments.push_back({.target = field.name, .logic = DirectRule{field.name}});
        all.fields.push_back(std::move(field));
    }
    const Object& reader = catalog.put({.name = catalog.freeName(Name("SAMPLES")), .definition = std::move(all)});
    Batch samples = previewOf(project, catalog, reader, rows, job).rows;
    samples.columns.resize(fields.size());
    return samples;
}

} // namespace

AssignmentPage::AssignmentPage(Document& document)
    : m_at{.document = &document},
      m_links(new FieldLinks(document, true)),
      m_kind(new QComboBox),
      m_source(new FieldBox("ruleSource", [this](const Name& field) { assign(DirectRule{field}); })),
      m_value(new QLineEdit),
      m_formula(new FormulaEditor),
      m_problem(new StatusLine("ruleProblem")) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_links, 1);
    layout->addLayout(makeAssignmentRow());
    layout->addWidget(m_formula, 1);
    layout->addWidget(m_problem);
    setFocusProxy(m_links);
    makeTools();

    connect(m_links, &MappingView::currentChanged, this, &AssignmentPage::showAssignment);
    connect(m_links, &MappingView::connected, this, [this](const Name& source, const Name& field) {
        m_at.edit(Tr::tr("Connect %1 to %2").arg(source.text(), field.text()),
                  [&](CompositeEdit& edit) { edit.connect(m_at.path, source, field); });
    });
    connect(m_links, &FieldLinks::removalWanted, this, [this](const std::vector<Name>& fields) {
        m_at.edit(Tr::tr("Disconnect"), [&](CompositeEdit& edit) {
            std::ranges::for_each(fields, [&](const Name& field) { edit.assign(m_at.path, field, {}); });
        });
    });
    connect(&m_links->table(Side::Target), &QTableView::activated, this, [this] { m_kind->setFocus(); });
    connect(m_formula, &FormulaEditor::edited, this, [this](const QString& text) { assign(FormulaRule{text}, true); });
    connect(&document, &Document::dataChanged, this, [this] {
        m_sampled = {};
        showAssignment();
    });
}

void AssignmentPage::makeTools() {
    const auto create = [this] {
        if (!m_at.edit(Tr::tr("Create Output Fields"),
                       [this](CompositeEdit& edit) { edit.addOutputFields(m_at.path, m_links->selectedSources()); })) {
            showNote(this, Tr::tr("These fields are in the output already."), Tr::tr("Select others on the left."));
        }
    };
    const auto match = [this] {
        if (!m_at.edit(Tr::tr("Match by Name"), [this](CompositeEdit& edit) { edit.matchByName(m_at.path); })) {
            showNote(this, Tr::tr("No further fields match by name."),
                     Tr::tr("Drag from a source field to a target field to connect them."));
        }
    };
    QAction* action =
        localAction(this, "createOutputFields", Icon::Add, Tr::tr("Create Output Fields"), Qt::Key_Insert, create);
    action->setToolTip(Tr::tr("Gives each selected field an output field (Ins). Without a selection, it takes all."));
    m_links->addTool(Side::Source, action);
    m_links->addTool(Side::Target, localAction(this, "matchByName", Icon::Match, Tr::tr("Match by Name"),
                                               Qt::CTRL | Qt::Key_M, match));
}

QLayout* AssignmentPage::makeAssignmentRow() {
    m_kind->setObjectName("ruleKind");
    m_kind->addItems(
        {Tr::tr("Not assigned"), labelOf(RuleKind::Direct), labelOf(RuleKind::Constant), labelOf(RuleKind::Formula)});
    m_kind->setAccessibleName(Tr::tr("Assignment"));
    m_source->setAccessibleName(Tr::tr("Source field"));
    m_value->setObjectName("ruleValue");
    m_value->setAccessibleName(Tr::tr("Value"));
    connect(m_kind, &QComboBox::activated, this, &AssignmentPage::chooseKind);
    connect(m_value, &QLineEdit::textEdited, this, [this](const QString& text) { assign(ConstantRule{text}, true); });
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(plainLabel(Tr::tr("Assignment"), TextStyle::Heading));
    row->addWidget(m_kind);
    row->addWidget(m_source, 1);
    row->addWidget(m_value, 1);
    row->addStretch(1);
    return row;
}

Name AssignmentPage::target() const {
    return m_links->current(Side::Target);
}

void AssignmentPage::present(const PartCursor& at, std::vector<Problem> problems) {
    m_at = at;
    m_problems = std::move(problems);
    const CompositePart& part = *at.part();
    m_sources = fieldsOfPart(at.composite(), part, at.catalog());
    std::vector<FieldLinks::Link> links;
    for (const Rule& rule : part.assignments) {
        links.push_back({.target = rule.target, .inputs = rule.inputs(m_sources), .text = rule.summary()});
    }
    m_links->present({.title = part.provider.text(), .fields = m_sources, .keys = keysOfPart(part, at.catalog())},
                     {.title = Tr::tr("Output"), .fields = at.composite().fields}, links, m_problems);
}

void AssignmentPage::reveal(const Name& field) {
    m_links->select(Side::Target, field);
}

void AssignmentPage::showAssignment() {
    if (m_at.part() == nullptr) {
        return;
    }
    if (const std::pair shown(m_at.path, target()); std::exchange(m_shown, shown) != shown) {
        m_setAside.clear();
    }
    const Field* field = findField(m_at.composite().fields, target());
    const Rule* rule = field != nullptr ? assignmentOf(*m_at.part(), target()) : nullptr;
    const RuleLogic logic = rule != nullptr ? rule->logic : InitialRule();
    m_kind->setEnabled(field != nullptr);
    m_kind->setCurrentIndex(rule == nullptr ? 0 : static_cast<int>(rule->kind()) + 1);
    m_source->setVisible(std::holds_alternative<DirectRule>(logic));
    m_value->setVisible(std::holds_alternative<ConstantRule>(logic));
    m_formula->setVisible(std::holds_alternative<FormulaRule>(logic));
    std::optional<Problem> problem = problemAt(m_problems, target());
    if (const auto* direct = std::get_if<DirectRule>(&logic)) {
        m_source->present(m_sources, direct->source);
    } else if (const auto* constant = std::get_if<ConstantRule>(&logic)) {
        m_value->setPlaceholderText(constantNotation(field));
        showText(*m_value, constant->value);
    } else if (const auto* formula = std::get_if<FormulaRule>(&logic)) {
        showFormula(formula->formula, *field);
        problem.reset(); // The formula editor shows errors itself.
    }
    m_problem->say(problem && problem->isError() ? Icon::Error : Icon::Warning,
                   problem ? problem->message.section('\n', 0, 1) : QString());
}

void AssignmentPage::showFormula(const QString& formula, const Field& target) {
    FormulaContext context = formulaContext(m_at.catalog(), m_sources, target.type);
    for (std::size_t field = 0; field < m_sources.size(); ++field) {
        context.fields[field].description = descriptionBesideName(*m_at.document, m_sources[field]);
    }
    m_formula->setContext(std::move(context));
    m_formula->setText(formula);
    if (const std::pair wanted(m_at.part()->provider, m_sources); std::exchange(m_sampled, wanted) != wanted) {
        readSamples();
    }
}

void AssignmentPage::readSamples() {
    m_sampling = m_at.document->jobs().read(
        {}, this,
        [project = m_at.document->project(), catalog = m_at.catalog(), sampled = m_sampled](const Job& job) {
            return samplesOfProvider(project, catalog, sampled.first, sampled.second, job);
        },
        [this](Batch samples) { m_formula->setSamples(std::move(samples)); },
        [this](const Error& /*error*/) { m_formula->setSamples({}); });
}

void AssignmentPage::chooseKind(int index) {
    const Rule* before = assignmentOf(*m_at.part(), target());
    const Name* source = before != nullptr ? before->directSource() : nullptr;
    if (before != nullptr) {
        m_setAside.insert_or_assign(before->kind(), before->logic);
    }
    const auto kind = static_cast<RuleKind>(std::max(index - 1, 0));
    if (index == 0) {
        assign({});
    } else if (const auto known = m_setAside.find(kind); known != m_setAside.end()) {
        assign(known->second);
    } else if (kind == RuleKind::Direct) {
        assign(DirectRule{findField(m_sources, target()) != nullptr ? target() : m_links->current(Side::Source)});
    } else if (kind == RuleKind::Formula && source != nullptr) {
        assign(FormulaRule{fieldInFormula(source->text())});
    } else {
        assign(emptyLogic(kind));
    }
}

void AssignmentPage::assign(const std::optional<RuleLogic>& logic, bool isTyping) {
    QString typing = "assignment " + target().text();
    for (const std::size_t place : m_at.path) {
        typing += ' ' + QString::number(place);
    }
    m_at.edit(
        Tr::tr("Change Assignment"), [&](CompositeEdit& edit) { edit.assign(m_at.path, target(), logic); },
        isTyping ? typing : QString());
}

} // namespace tributary
