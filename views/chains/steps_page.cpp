#include "views/chains/steps_page.h"

#include "model/base/tr.h"
#include "views/chains/step_dialogs.h"
#include "views/common/messages.h"

#include <QMenu>
#include <QToolButton>

namespace tributary {

StepsPage::StepsPage(Document& document, ObjectId chain)
    : m_document(document),
      m_chain(chain),
      m_view(new ChainView(ChainView::Use::Editing)),
      m_panel(new StepPanel(document, chain, std::bind_front(&StepsPage::edit, this))) {
    m_view->setObjectName("steps");
    m_view->setAccessibleName(Tr::tr("Steps"));
    m_view->setDropFilter([this](ObjectId id) { return !usesOf(id).empty(); });
    connect(m_view, &ChainView::chosenChanged, this, &StepsPage::showChosen);
    connect(m_view, &ChainView::linkDrawn, this, &StepsPage::link);
    // A menu cannot open before the drag has let go of the mouse.
    connect(m_view, &ChainView::objectDropped, this, [this](ObjectId id, QPoint onScreen) {
        QMetaObject::invokeMethod(this, [this, id, onScreen] { drop(id, onScreen); }, Qt::QueuedConnection);
    });
    connect(m_view, &ChainView::stepOpened, this, [this](const Name& name) {
        const auto step = std::ranges::find(this->chain()->steps, name, &ChainStep::name);
        if (const Object* object =
                step != this->chain()->steps.end() ? objectOf(*step, m_document.working()) : nullptr) {
            m_document.open(View::Editor, ownerOf(object->id));
        }
    });

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(makeActions(), 0, 0);
    layout->addWidget(m_view, 1, 0);
    layout->addWidget(m_panel, 0, 1, 2, 1);
    layout->setRowStretch(1, 1);
    setFocusProxy(m_view);
}

const ProcessChain* StepsPage::chain() const {
    const Object* object = m_document.working().find(m_chain);
    return object != nullptr ? object->as<ProcessChain>() : nullptr;
}

QMenu* StepsPage::makeAddMenu() {
    auto* menu = new QMenu(this);
    menu->setObjectName("stepKinds");
    const auto ask = [&](StepKind kind, const QString& text) {
        menu->addAction(iconOf(kind), text, this, [this, kind] {
            askForSteps(m_document, m_chain, kind, this, std::bind_front(&StepsPage::add, this));
        });
    };
    ask(StepKind::Dtp, Tr::tr("Run a &DTP…"));
    ask(StepKind::Activate, Tr::tr("&Activate an ADSO…"));
    ask(StepKind::CleanLog, Tr::tr("Clean a Change &Log…"));
    ask(StepKind::Chain, Tr::tr("Run a &Chain…"));
    menu->addSeparator();
    menu->addAction(Tr::tr("A&ND Collector"), this, [this] { add({{.kind = StepKind::And}}); });
    menu->addAction(Tr::tr("&OR Collector"), this, [this] { add({{.kind = StepKind::Or}}); });
    menu->addSeparator();
    menu->addAction(iconOf(Icon::Lineage), Tr::tr("&Everything That Loads a Provider…"), this,
                    [this] { askForLoadedProvider(m_document, this, std::bind_front(&StepsPage::addFlow, this)); });
    return menu;
}

QLayout* StepsPage::makeActions() {
    auto* bar = new QHBoxLayout;
    bar->setSpacing(2);
    QMenu* kinds = makeAddMenu();
    addButton(*bar, localAction(m_view, "addStep", Icon::Add, Tr::tr("Add Step"), Qt::Key_Insert, [kinds, bar] {
        const QWidget* button = bar->itemAt(0)->widget();
        kinds->popup(button->mapToGlobal(button->rect().bottomLeft()));
    }));
    m_link = localAction(m_view, "linkTo", Icon::Link, Tr::tr("Link To"), Qt::Key_L, [this] { offerLinks(); });
    m_remove = localAction(m_view, "removePart", Icon::Remove, Tr::tr("Remove"), QKeySequence::Delete, [this] {
        const ChainPart part = m_view->chosen();
        edit(part.isLink() ? Tr::tr("Remove Link") : Tr::tr("Remove Step"), [&](ProcessChain& changed) {
            const auto before = linkAt(changed, part);
            const ChainPart next{.step = before ? changed.links[*before].from : Name()};
            removePart(changed, part);
            return next;
        });
    });
    addButton(*bar, m_link);
    addButton(*bar, m_remove);
    localAction(m_view, "renameStep", Icon::Edit, Tr::tr("Rename Step"), Qt::Key_F2,
                [this] { m_panel->startRenaming(); });
    for (const auto& [condition, key, icon] : {std::tuple(LinkCondition::Success, Qt::Key_S, Icon::Done),
                                               std::tuple(LinkCondition::Error, Qt::Key_E, Icon::Error),
                                               std::tuple(LinkCondition::Always, Qt::Key_A, Icon::Down)}) {
        m_conditions << localAction(m_view, "setCondition", icon, labelOf(condition), key,
                                    std::bind_front(&StepPanel::setCondition, m_panel, condition));
    }
    bar->addStretch();
    addButton(*bar, localAction(this, "fit", Icon::ZoomFit, Tr::tr("Show All Steps"), {}, [this] { m_view->fit(); }),
              Qt::ToolButtonIconOnly);
    return bar;
}

StepLook StepsPage::lookOf(const ChainStep& step, const std::vector<Problem>& problems) const {
    StepLook look{.caption = labelOf(step.kind)};
    if (step.kind == StepKind::CleanLog && step.olderThanDays > 0) {
        look.caption = Tr::tr("Log older than %Ln day(s)", nullptr, step.olderThanDays);
    }
    if (step.name != usualNameOf(step) && !step.object.name.isEmpty()) {
        look.caption += " · " + step.object.name.text();
    }
    if (const Object* object = objectOf(step, m_document.working())) {
        look.toolTip = m_document.labelOf(ownerOf(object->id)) + '\n' + m_document.textOf(object->descriptions);
    }
    if (const auto problem = problemAt(problems, step.name)) {
        look.tone = problem->isError() ? Tone::Bad : Tone::Warning;
        look.badge = problem->isError() ? Icon::Error : Icon::Warning;
        look.toolTip = (look.toolTip.trimmed() + '\n' + problem->message).trimmed();
    }
    return look;
}

void StepsPage::refresh() {
    const std::vector<Problem> problems = m_document.problemsOf(m_chain);
    std::vector<StepLook> looks;
    for (const ChainStep& step : chain()->steps) {
        looks.push_back(lookOf(step, problems));
    }
    m_view->showChain(*chain(), looks);
    showChosen();
}

void StepsPage::showChosen() {
    const ProcessChain* shown = chain();
    if (shown == nullptr) {
        return;
    }
    const ChainPart& part = m_view->chosen();
    m_panel->showPart(*shown, part);
    ProcessChain without = *shown;
    removePart(without, part);
    m_remove->setEnabled(without != *shown);
    m_link->setEnabled(!linkTargetsOf(*shown, part.step).empty());
    for (QAction* action : std::as_const(m_conditions)) {
        action->setEnabled(linkAt(*shown, part).has_value());
    }
}

void StepsPage::reveal(const Name& step) {
    m_view->choose({.step = step});
    if (const ChainItem* item = m_view->itemOf({.step = step})) {
        m_view->ensureVisible(item, 0, 0);
    }
}

void StepsPage::edit(const QString& text, const std::function<ChainPart(ProcessChain&)>& modify) {
    if (chain() == nullptr) {
        return;
    }
    ChainPart next;
    m_document.edit(m_chain, text, [&](Object& object) { next = modify(std::get<ProcessChain>(object.definition)); });
    reveal(next.step);
    m_view->choose(next);
    showChosen();
}

void StepsPage::add(const std::vector<ChainStep>& steps) {
    edit(Tr::tr("Add Step"),
         [&](ProcessChain& changed) { return ChainPart{.step = addSteps(changed, steps, m_view->chosen())}; });
    m_view->setFocus();
}

void StepsPage::addFlow(ObjectId provider) {
    edit(Tr::tr("Add Data Flow"), [&](ProcessChain& changed) {
        return ChainPart{.step = addLoadOf(changed, provider, m_document.working(), m_view->chosen())};
    });
    if (m_view->chosen().step.isEmpty()) {
        showNote(this, Tr::tr("The chain has all the steps that load %1.").arg(m_document.labelOf(provider)));
    }
    m_view->setFocus();
}

void StepsPage::link(const Name& from, const Name& to) {
    edit(Tr::tr("Link Steps"), [&](ProcessChain& changed) {
        linkSteps(changed, from, to);
        const auto made = std::ranges::find(changed.links.rbegin(), changed.links.rend(), from, &ChainLink::from);
        return linkAt(changed, {from, to}) ? ChainPart{from, to} : ChainPart{from, made->to};
    });
}

QMenu* StepsPage::makePopup() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void StepsPage::offerLinks() {
    const Name from = m_view->chosen().step;
    QMenu* menu = makePopup();
    for (const Name& to : linkTargetsOf(*chain(), from)) {
        menu->addAction(withoutMnemonic(to.text()), this, [this, from, to] { link(from, to); });
    }
    menu->popup(m_view->viewport()->mapToGlobal(m_view->pointOf({.step = from})));
    menu->setActiveAction(menu->actions().value(0));
}

std::vector<std::pair<QString, std::function<void()>>> StepsPage::usesOf(ObjectId id) {
    const Catalog& catalog = m_document.working();
    const Object* object = catalog.find(id);
    std::vector<std::pair<QString, std::function<void()>>> uses;
    if (object == nullptr) {
        return uses;
    }
    const Reference reference = catalog.referenceTo(*object);
    const auto offer = [&](const QString& text, const std::vector<ChainStep>& steps) {
        uses.emplace_back(text, [this, steps] { add(steps); });
    };
    if (const auto next = object->as<Dtp>() != nullptr ? activationAfter(*object->as<Dtp>(), catalog) : std::nullopt) {
        offer(Tr::tr("Run DTP, then activate %1").arg(next->object.name.text()),
              {stepFor(StepKind::Dtp, reference), *next});
    }
    for (const StepKind kind : allValues<StepKind>()) {
        if (suitsStep(*object, m_chain, kind)) {
            offer(labelOf(kind), {stepFor(kind, reference)});
        }
    }
    if (isLoaded(*object, catalog)) {
        uses.emplace_back(Tr::tr("Everything that loads %1").arg(object->name.text()),
                          [this, id] { addFlow(ownerOf(id)); });
    }
    return uses;
}

void StepsPage::drop(ObjectId id, QPoint onScreen) {
    const auto uses = usesOf(id);
    if (uses.size() == 1) {
        uses.front().second();
    } else if (!uses.empty()) {
        QMenu* menu = makePopup();
        for (const auto& [text, use] : uses) {
            menu->addAction(withoutMnemonic(text), this, use);
        }
        menu->popup(onScreen);
    }
}

} // namespace tributary
