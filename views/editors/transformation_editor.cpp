#include "views/editors/transformation_editor.h"

#include "model/base/tr.h"
#include "views/common/messages.h"
#include "views/editors/mapping_view.h"
#include "views/editors/new_object.h"
#include "views/editors/rule_panel.h"

#include <QAction>

namespace tributary {
namespace {

QWidget* titleOfSide(const QString& caption, ObjectBox* box, QLayout* buttons = nullptr) {
    auto* title = new QWidget;
    auto* layout = new QHBoxLayout(title);
    layout->setContentsMargins({});
    layout->addWidget(plainLabel(caption, TextStyle::Heading));
    layout->addWidget(box, 1);
    if (buttons != nullptr) {
        layout->addLayout(buttons);
    }
    box->setAccessibleName(caption);
    return title;
}

} // namespace

TransformationEditor::TransformationEditor(Document& document, ObjectId id)
    : Editor(document, id),
      m_source(new ObjectBox(document, sourceTypes)),
      m_target(new ObjectBox(document, targetTypes)),
      m_buttons(new QHBoxLayout),
      m_rule(new RulePanel(document, id)) {
    m_source->setObjectName("source");
    m_target->setObjectName("target");
    m_buttons->setSpacing(2);
    m_mapping =
        new MappingView(titleOfSide(Tr::tr("Source"), m_source), titleOfSide(Tr::tr("Target"), m_target, m_buttons));
    body().addWidget(m_mapping, 1);
    body().addWidget(m_rule);
    setFocusProxy(m_mapping);
    makeActions();

    for (ObjectBox* box : {m_source, m_target}) {
        connect(box, &QComboBox::activated, this, [this] {
            editAs<Transformation>(Tr::tr("Change Source or Target"), [this](Transformation& changed) {
                changed.source = m_source->reference();
                changed.target = m_target->reference();
            });
        });
    }
    connect(m_mapping, &MappingView::connected, this, &TransformationEditor::connectFields);
    connect(m_mapping, &MappingView::currentChanged, this, &TransformationEditor::showCurrentRule);
    refresh();
}

void TransformationEditor::makeActions() {
    m_connect =
        localAction(&m_mapping->table(Side::Source), "connect", Icon::Link, Tr::tr("Connect"), Qt::Key_Return,
                    [this] { connectFields(m_mapping->current(Side::Source), m_mapping->current(Side::Target)); });
    m_connect->setToolTip(Tr::tr("Connect the selected source and target fields (Enter). You can also drag from one "
                                 "to the other."));
    QAction* remove = localAction(&m_mapping->table(Side::Target), "removeRule", Icon::Delete, Tr::tr("Remove Rule"),
                                  QKeySequence::Delete,
                                  [this] { removeRules(document(), objectId(), m_mapping->selectedTargets()); });
    m_match = localAction(this, "matchByName", Icon::Match, Tr::tr("Match by Name"), Qt::CTRL | Qt::Key_M,
                          [this] { matchByName(); });
    m_mapping->table(Side::Target).insertAction(remove, m_connect);
    for (const Side side : {Side::Source, Side::Target}) {
        m_mapping->table(side).setContextMenuPolicy(Qt::ActionsContextMenu);
    }
    addButton(*m_buttons, m_match);
    addButton(*m_buttons, m_connect);
    addButton(*m_buttons, remove, Qt::ToolButtonIconOnly);

    m_dtp = localAction(this, "dtp", Icon::Add, {}, {}, [this] { openDtp(); });
    m_dtp->setIcon(iconOf(ObjectType::Dtp));
    addHeaderAction(m_dtp);
    addHeaderView(View::Lineage);
}

void TransformationEditor::refresh() {
    m_source->setReference(transformation().source);
    m_target->setReference(transformation().target);
    m_mapping->setTransformation(document(), *object());
    const auto complete = static_cast<bool>(document().working().endsOf(transformation()));
    m_match->setEnabled(complete);
    m_dtp->setEnabled(complete);
    m_dtp->setText(existingDtp() != nullptr ? Tr::tr("Open DTP") : Tr::tr("Create DTP"));
    showCurrentRule();
}

void TransformationEditor::showCurrentRule() {
    if (object() != nullptr) {
        m_rule->showRule(m_mapping->current(Side::Target));
        m_connect->setEnabled(!m_mapping->current(Side::Source).isEmpty() &&
                              !m_mapping->current(Side::Target).isEmpty());
    }
}

void TransformationEditor::reveal(const Name& field) {
    m_mapping->select(Side::Target, field);
    if (const Rule* rule = transformation().ruleFor(field); rule != nullptr && rule->directSource() != nullptr) {
        m_mapping->select(Side::Source, *rule->directSource());
    }
}

void TransformationEditor::connectFields(const Name& source, const Name& target) {
    editAs<Transformation>(Tr::tr("Connect %1 to %2").arg(source.text(), target.text()),
                           [&](Transformation& changed) { changed.setRule(target, DirectRule{source}); });
}

void TransformationEditor::matchByName() {
    const Ends ends = document().working().endsOf(transformation());
    const std::size_t before = transformation().rules.size();
    editAs<Transformation>(Tr::tr("Match by Name"), [&](Transformation& changed) {
        changed.matchByName(ends.source->fields(), ends.target->fields());
    });
    if (transformation().rules.size() == before) {
        showNote(this, Tr::tr("No further fields match by name."),
                 Tr::tr("Drag from a source field to a target field to connect them."));
    }
}

const Object* TransformationEditor::existingDtp() const {
    const Catalog& catalog = document().working();
    const Ends ends = catalog.endsOf(transformation());
    for (const Object* dependant : ends ? catalog.dependants(ends.target->id) : std::vector<const Object*>()) {
        if (const auto* dtp = dependant->as<Dtp>(); dtp != nullptr && catalog.endsOf(*dtp) == ends) {
            return dependant;
        }
    }
    return nullptr;
}

void TransformationEditor::openDtp() {
    const Catalog& catalog = document().working();
    const Object* known = existingDtp();
    const ObjectId id =
        known != nullptr ? known->id
                         : document().add(proposedObject(ObjectType::Dtp, catalog.endsOf(transformation()), catalog));
    document().open(View::Editor, id);
}

} // namespace tributary
