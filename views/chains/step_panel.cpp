#include "views/chains/step_panel.h"

#include "model/base/tr.h"
#include "views/chains/step_dialogs.h"
#include "views/common/colors.h"
#include "views/common/messages.h"

#include <QSpinBox>

namespace tributary {
namespace {

void showCaptioned(const QWidget* control, bool visible) {
    control->parentWidget()->setVisible(visible);
}

QString adviceFor(const ChainPart& part) {
    if (part.step.isEmpty()) {
        return Tr::tr("Add steps from the menu, or drag DTPs, ADSOs and chains here from the navigator. "
                      "Drag from one step to another to link them.");
    }
    return part.isLink()
               ? Tr::tr("A new step goes into this link.")
               : Tr::tr("A new step follows this one. Drag from it to link it; Space goes through its links.");
}

} // namespace

StepPanel::StepPanel(Document& document, ObjectId chain, Edit edit)
    : m_document(document),
      m_chain(chain),
      m_edit(std::move(edit)),
      m_heading(plainLabel({}, TextStyle::Heading)),
      m_name(new QLineEdit),
      m_days(new QSpinBox),
      m_collector(new QComboBox),
      m_condition(new QComboBox),
      m_problems(plainLabel()),
      m_advice(plainLabel({}, TextStyle::Muted)) {
    setFixedWidth(260);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    m_heading->setWordWrap(true);
    layout->addWidget(m_heading);

    m_name->setObjectName("stepName");
    m_name->setMaxLength(Name::maxLength);
    connect(m_name, &QLineEdit::editingFinished, this, &StepPanel::rename);
    layout->addWidget(captioned(Tr::tr("Step"), m_name));
    for (const StepKind kind : {StepKind::Dtp, StepKind::Activate, StepKind::CleanLog, StepKind::Chain}) {
        ObjectBox* box = m_objects[kind] = stepObjectBox(document, chain, kind);
        connect(box, &QComboBox::activated, this, [this, box] { setObject(Reference(box->reference())); });
        layout->addWidget(captioned(Tr::tr("Object"), box));
    }

    m_days->setObjectName("days");
    m_days->setRange(0, 36'500);
    m_days->setKeyboardTracking(false);
    m_days->setSpecialValueText(Tr::tr("0: all of it"));
    connect(m_days, &QSpinBox::valueChanged, this, [this](int days) {
        editStep(Tr::tr("Change Age"), [days](ProcessChain&, ChainStep& step) { step.olderThanDays = days; });
    });
    layout->addWidget(captioned(Tr::tr("Older than (days)"), m_days));

    m_collector->setObjectName("collector");
    m_collector->addItems({Tr::tr("AND: all links are taken"), Tr::tr("OR: any link is taken")});
    connect(m_collector, &QComboBox::activated, this, [this](int index) {
        editStep(Tr::tr("Change Collector"),
                 [index](ProcessChain&, ChainStep& step) { step.kind = index == 0 ? StepKind::And : StepKind::Or; });
    });
    layout->addWidget(captioned(Tr::tr("Goes on if"), m_collector));

    m_condition->setObjectName("condition");
    for (const LinkCondition condition : allValues<LinkCondition>()) {
        m_condition->addItem(labelOf(condition));
    }
    connect(m_condition, &QComboBox::activated, this,
            [this](int index) { setCondition(static_cast<LinkCondition>(index)); });
    layout->addWidget(captioned(Tr::tr("Follows the step before"), m_condition));

    m_problems->setObjectName("stepProblems");
    m_problems->setWordWrap(true);
    layout->addWidget(m_problems);
    layout->addWidget(m_advice);
    layout->addStretch();
}

void StepPanel::showPart(const ProcessChain& chain, const ChainPart& part) {
    if (std::exchange(m_part, part) != part) {
        m_name->setModified(false);
    }
    const auto found = std::ranges::find(chain.steps, part.step, &ChainStep::name);
    const ChainStep* step = part.isLink() || found == chain.steps.end() ? nullptr : &*found;
    m_heading->setText(step != nullptr ? labelOf(step->kind)
                       : part.isLink() ? part.step.text() + " → " + part.to.text()
                                       : Tr::tr("%Ln step(s)", nullptr, static_cast<int>(chain.steps.size())));
    showCaptioned(m_name, step != nullptr);
    for (const auto& [kind, box] : m_objects) {
        showCaptioned(box, step != nullptr && step->kind == kind);
    }
    showCaptioned(m_days, step != nullptr && step->kind == StepKind::CleanLog);
    showCaptioned(m_collector, step != nullptr && isCollector(step->kind));
    if (step != nullptr) {
        if (!m_name->isModified()) {
            showText(*m_name, step->name.text());
        }
        if (m_objects.contains(step->kind)) {
            m_objects[step->kind]->setReference(step->object);
        }
        if (const QSignalBlocker quiet(m_days); m_days->value() != step->olderThanDays) {
            m_days->setValue(step->olderThanDays);
        }
        m_collector->setCurrentIndex(step->kind == StepKind::Or ? 1 : 0);
    }
    const auto link = linkAt(chain, part);
    showCaptioned(m_condition, link.has_value());
    m_condition->setCurrentIndex(link ? static_cast<int>(chain.links[*link].on) : 0);

    const auto problem = part.isLink() ? std::nullopt : problemAt(m_document.problemsOf(m_chain), part.step);
    m_problems->setVisible(problem.has_value());
    if (problem) {
        QPalette colors = m_problems->palette();
        colors.setColor(QPalette::WindowText, colorOf(problem->isError() ? Tone::Bad : Tone::Warning));
        m_problems->setPalette(colors);
        m_problems->setText(problem->message);
    }
    m_advice->setText(adviceFor(part));
}

void StepPanel::editStep(const QString& text, const std::function<void(ProcessChain&, ChainStep&)>& modify) {
    m_edit(text, [&](ProcessChain& chain) {
        const auto step = std::ranges::find(chain.steps, m_part.step, &ChainStep::name);
        if (step == chain.steps.end() || m_part.isLink()) {
            return m_part;
        }
        modify(chain, *step);
        return ChainPart{.step = step->name};
    });
}

void StepPanel::setCondition(LinkCondition condition) {
    m_edit(Tr::tr("Change Link"), [&](ProcessChain& chain) {
        if (const auto link = linkAt(chain, m_part)) {
            chain.links[*link].on = condition;
        }
        return m_part;
    });
}

void StepPanel::startRenaming() {
    if (m_name->isVisible()) {
        m_name->setFocus();
        m_name->selectAll();
    }
}

void StepPanel::rename() {
    if (!m_name->isModified()) {
        return;
    }
    m_name->setModified(false);
    const Name typed(m_name->text());
    const Name wanted = typed.isRegular() ? typed : Name::proposedFor(typed.text());
    editStep(Tr::tr("Rename Step"), [&](ProcessChain& chain, ChainStep& step) {
        if (wanted != step.name) {
            // Two steps of one name would share their links for good.
            const ChainStep model = wanted.isEmpty() ? step : ChainStep{.kind = StepKind::Dtp, .object = {wanted}};
            renameStep(chain, step.name, freeNameFor(model, chain));
        }
    });
}

void StepPanel::setObject(const Reference& object) {
    editStep(Tr::tr("Change Step"), [&](ProcessChain& chain, ChainStep& step) {
        const Name usual = usualNameOf(step);
        step.object = object;
        if (step.name == usual && usualNameOf(step) != usual) {
            renameStep(chain, step.name, freeNameFor(step, chain));
        }
    });
}

} // namespace tributary
