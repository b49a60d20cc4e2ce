// How actions are made, enabled and laid out. What each menu holds is in menu_contents.cpp.
#include "app/window/menus.h"

#include "app/window/main_window.h"
#include "app/window/tab_area.h"
#include "app/window/workbench.h"
#include "model/base/tr.h"
#include "model/catalog/provider_proposal.h"
#include "views/common/messages.h"
#include "views/editors/languages_dialog.h"
#include "views/navigator/navigator.h"

#include <QComboBox>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>
#include <QTreeView>

namespace tributary {

Menus::Menus(MainWindow& window) : QObject(&window), m_window(window) {
    QMenuBar& bar = *window.menuBar();
    makeFileMenu(*bar.addMenu(Tr::tr("&File")));
    makeEditMenu(*bar.addMenu(Tr::tr("&Edit")));
    makeModelMenu(*bar.addMenu(Tr::tr("&Model")));
    makeDataMenu(*bar.addMenu(Tr::tr("&Data")));
    makeViewMenu(*bar.addMenu(Tr::tr("&View")));
    makeHelpMenu(*bar.addMenu(Tr::tr("&Help")));
    makeToolBar();
    connect(&window, &MainWindow::stateChanged, this, &Menus::refresh);
}

QList<QAction*> Menus::startActions() const {
    return {action("openExample"), action("newProject"), action("openProject")};
}

void Menus::attach(Document& document, Workbench& workbench) {
    m_undo.addStack(&document.undoStack());
    m_undo.setActiveStack(&document.undoStack());
    workbench.navigator().tree().addActions({action("renameObject"), action("deleteObject")});
    connect(&workbench.navigator(), &Navigator::menuRequested, this, &Menus::showContextMenu);
}

QAction* Menus::add(QMenu& menu, const Entry& entry, std::function<void()> triggered) {
    auto* action = new QAction(entry.icon ? iconOf(*entry.icon) : QIcon(), entry.text, this);
    action->setObjectName(entry.name);
    action->setShortcut(entry.shortcut);
    action->setStatusTip(entry.tip);
    if (!entry.shortcut.isEmpty()) {
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), entry.shortcut.toString(QKeySequence::NativeText)));
    }
    connect(action, &QAction::triggered, this, [this, needs = entry.needs, triggered = std::move(triggered)] {
        finishTyping();
        if (isMet(needs)) {
            triggered();
        }
    });
    menu.addAction(action);
    m_actions.emplace_back(action, entry.needs);
    return action;
}

Document& Menus::document() const {
    return *m_window.document();
}

Workbench& Menus::workbench() const {
    return *m_window.workbench();
}

ObjectId Menus::current() const {
    return workbench().currentObject();
}

bool Menus::isMet(Needs needs) const {
    if (m_window.workbench() == nullptr || !workbench().isEnabled()) {
        return needs == Needs::Nothing;
    }
    const Object* object = document().working().find(current());
    const auto is = [object](ObjectType type) { return object != nullptr && object->type() == type; };
    const DraftState state = document().stateOf(current());
    switch (needs) {
    case Needs::Tab: return workbench().tabs().count() > 0;
    case Needs::Object: return object != nullptr;
    case Needs::Data:
        return is(ObjectType::Query) ||
               (object != nullptr && (virtualTypes.contains(object->type()) || !object->stores().empty()));
    case Needs::Requests: return object != nullptr && !object->stores().empty();
    case Needs::Dtp: return is(ObjectType::Dtp);
    case Needs::Runnable: return is(ObjectType::Dtp) || is(ObjectType::ProcessChain) || is(ObjectType::Query);
    case Needs::Lineage:
        return is(ObjectType::Workbook) ||
               (object != nullptr && (sourceTypes | targetTypes | reportingTypes | uidTypes).contains(object->type()));
    // Also for a deployed object, whose first edit may still be in a cell that is being typed.
    case Needs::Draft: return object != nullptr || state == DraftState::Removed;
    case Needs::DeployedDraft: return state == DraftState::Changed || state == DraftState::Removed;
    default: return true;
    }
}

void Menus::refresh() {
    for (const auto& [action, needs] : m_actions) {
        action->setEnabled(isMet(needs));
    }
    const bool open = isMet(Needs::Project);
    m_toolBar->setVisible(m_window.document() != nullptr);
    m_newMenu->setEnabled(open);
    m_languageMenu->setEnabled(open);
    if (open) {
        refreshLanguages();
    }
}

void Menus::refreshLanguages() {
    const std::vector<Language>& languages = document().working().languages();
    QStringList codes;
    for (const Language& language : languages) {
        codes << language.code();
    }
    if (m_language->property("codes") != codes) {
        m_language->setProperty("codes", codes);
        m_language->clear();
        for (const Language& language : languages) {
            m_language->addItem(iconOf(Icon::Language), labelOf(language), language.code());
        }
    }
    m_language->setCurrentIndex(m_language->findData(document().language().code()));
}

void Menus::makeToolBar() {
    m_toolBar = m_window.addToolBar(Tr::tr("Toolbar"));
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({16, 16});
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto buttonOf = [this](QAction* shown) {
        m_toolBar->addAction(shown);
        return qobject_cast<QToolButton*>(m_toolBar->widgetForAction(shown));
    };
    buttonOf(m_newMenu->menuAction())->setPopupMode(QToolButton::InstantPopup);
    // Names of actions that the menus lack are passed over; an empty name is a separator.
    for (const char* name :
         {"loadFile", "", "undo", "redo", "", "save", "deploy", "deployAll", "run", "", "projectLineage", "sql"}) {
        if (*name == '\0') {
            m_toolBar->addSeparator();
        } else if (QAction* shown = action(name)) {
            const bool wordless = shown == action("undo") || shown == action("redo");
            buttonOf(shown)->setToolButtonStyle(wordless ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
        }
    }
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_toolBar->addWidget(gap);
    m_language = new QComboBox;
    m_language->setObjectName("descriptionLanguage");
    m_language->setToolTip(Tr::tr("The language in which descriptions are shown"));
    m_language->setAccessibleName(m_language->toolTip());
    m_language->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_toolBar->addWidget(m_language);
    connect(m_language, &QComboBox::activated, this,
            [this] { document().setLanguage(Language(m_language->currentData().toString())); });
}

void Menus::showContextMenu(const QPoint& position) {
    refresh();
    auto* menu = new QMenu(&workbench());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool isDraft = document().stateOf(current()) != DraftState::Deployed;
    for (const char* name : {"openEditor", "showData", "manage", "showLineage", "", "run", "runAndActivate",
                             "simulateDtp", "", "deploy", "revert", "", "renameObject", "deleteObject", ""}) {
        if (*name == '\0') {
            menu->addSeparator();
        } else if (QAction* shown = action(name); shown->isEnabled() && (isDraft || shown != action("deploy"))) {
            menu->addAction(shown);
        }
    }
    const Object* object = document().working().find(current());
    if (object != nullptr && object->type() == ObjectType::Query) {
        menu->addAction(action("newWorkbook"));
    } else if (object != nullptr && (virtualTypes | adsoTypes).contains(object->type()) && isReportable(*object)) {
        menu->addAction(action("newQuery"));
    }
    menu->addMenu(m_newMenu);
    menu->popup(position);
}

} // namespace tributary
