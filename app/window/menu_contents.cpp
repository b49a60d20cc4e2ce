// What each menu holds.
#include "app/window/appearance.h"
#include "app/window/main_window.h"
#include "app/window/menus.h"
#include "app/window/project_dialogs.h"
#include "app/window/recent_projects.h"
#include "app/window/tab_area.h"
#include "app/window/tab_factory.h"
#include "app/window/workbench.h"
#include "model/base/tr.h"
#include "views/chains/chain_editor.h"
#include "views/common/messages.h"
#include "views/data/compacting.h"
#include "views/data/sql_tab.h"
#include "views/editors/info_object_editor.h"
#include "views/editors/languages_dialog.h"
#include "views/editors/new_object.h"
#include "views/flows/dtp_editor.h"
#include "views/lineage/export_dialog.h"
#include "views/lineage/lineage_tab.h"
#include "views/navigator/navigator.h"
#include "views/navigator/object_deletion.h"
#include "views/panels/panel_area.h"
#include "views/sources/data_source_editor.h"
#include "views/sources/file_bar.h"
#include "views/sources/load_file_dialog.h"

#include <QActionGroup>
#include <QMenu>
#include <QStatusBar>

namespace tributary {

void Menus::makeFileMenu(QMenu& menu) {
    add(menu,
        {"newProject", Icon::New, Tr::tr("&New Project…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, Needs::Nothing,
         Tr::tr("One file that holds your model and its data")},
        [this] { chooseNewProject(&m_window, std::bind_front(&MainWindow::createProject, &m_window)); });
    add(menu,
        {"openProject", Icon::Open, Tr::tr("&Open Project…"), QKeySequence::Open, Needs::Nothing,
         Tr::tr("Go on with a .trib file")},
        [this] { chooseProject(&m_window, std::bind_front(&MainWindow::openProject, &m_window)); });
    QMenu* recent = menu.addMenu(Tr::tr("Open &Recent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentProjects()) {
            recent->addAction(withoutMnemonic(path), this, [this, path] { m_window.openProject(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    add(menu,
        {"openExample",
         Icon::Home,
         Tr::tr("Open the E&xample"),
         {},
         Needs::Nothing,
         Tr::tr("A small warehouse with its data loaded")},
        [this] { m_window.openExample(); });
    menu.addSeparator();
    add(menu,
        {"save", Icon::Save, Tr::tr("&Save"), QKeySequence::Save, Needs::Project,
         Tr::tr("Store all edits as drafts, even with errors")},
        [this] {
            if (document().isModified()) {
                document().save();
            }
        });
    menu.addSeparator();
    add(menu, {"exportLineage", Icon::Export, Tr::tr("&Export Lineage…"), Qt::CTRL | Qt::Key_E},
        [this] { (new ExportDialog(document(), &workbench()))->open(); });
    add(menu, {"compact", Icon::Clean, Tr::tr("Co&mpact Project File…")},
        [this] { askToCompact(document(), &workbench()); });
    menu.addSeparator();
    add(menu, {"closeProject", {}, Tr::tr("&Close Project")}, [this] { m_window.closeProject(); });
    add(menu, {"quit", {}, Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, Needs::Nothing}, [this] { m_window.close(); });
}

void Menus::makeEditMenu(QMenu& menu) {
    QAction* undo = add(menu, {"undo", Icon::Undo, Tr::tr("&Undo"), QKeySequence::Undo}, [this] { m_undo.undo(); });
    QAction* redo = add(menu, {"redo", Icon::Redo, Tr::tr("&Redo"), {}}, [this] { m_undo.redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    // These two follow the undo stack alone.
    m_actions.resize(m_actions.size() - 2);
    const auto follow = [this, undo, redo] {
        undo->setEnabled(m_undo.canUndo());
        redo->setEnabled(m_undo.canRedo());
        undo->setText(m_undo.canUndo() ? Tr::tr("&Undo: %1").arg(withoutMnemonic(m_undo.undoText())) : Tr::tr("&Undo"));
        redo->setText(m_undo.canRedo() ? Tr::tr("&Redo: %1").arg(withoutMnemonic(m_undo.redoText())) : Tr::tr("&Redo"));
        undo->setToolTip(plainToolTip(undo->iconText()));
        redo->setToolTip(plainToolTip(redo->iconText()));
    };
    connect(&m_undo, &QUndoGroup::indexChanged, undo, follow);
    follow();
    menu.addSeparator();
    add(menu, {"findObject", Icon::Search, Tr::tr("&Find Object"), Qt::CTRL | Qt::Key_K},
        [this] { workbench().navigator().startSearch(); });
    menu.addSeparator();
    QAction* rename =
        add(menu, {"renameObject", Icon::Edit, Tr::tr("Re&name Object"), Qt::Key_F2, Needs::Object}, [this] {
            if (auto* editor = dynamic_cast<Editor*>(workbench().tabs().open(View::Editor, current()))) {
                editor->startRenaming();
            }
        });
    QAction* remove =
        add(menu, {"deleteObject", Icon::Delete, Tr::tr("&Delete Object…"), QKeySequence::Delete, Needs::Object},
            [this] { askToDelete(document(), current(), &workbench()); });
    // Their keys work in the navigator only; tables use them too.
    rename->setShortcutContext(Qt::WidgetShortcut);
    remove->setShortcutContext(Qt::WidgetShortcut);
}

void Menus::addFileActions(QMenu& menu) {
    const auto infoArea = [this] {
        const Object* selected = document().working().find(current());
        return selected == nullptr ? Name() : selected->as<InfoArea>() != nullptr ? selected->name : selected->infoArea;
    };
    const auto addChooser = [&](const Entry& entry, const std::function<void(const QString&)>& chosen) {
        m_firstSteps << add(menu, entry, [this, title = entry.text, chosen] {
            chooseTableFile(&workbench(), document().project(), QString(title).remove('&').remove(u'…'), chosen);
        });
    };
    addChooser({"loadFile", Icon::Import, Tr::tr("&Load a File into a New ADSO…"), Qt::CTRL | Qt::Key_I, Needs::Project,
                Tr::tr("From a CSV file or a workbook to active data in one step")},
               [this, infoArea](const QString& file) {
                   (new LoadFileDialog(document(), file, infoArea(), &workbench()))->open();
               });
    m_firstSteps.back()->setIconText(Tr::tr("File to ADSO"));
    menu.addSeparator();
    addChooser({"newDataSource",
                {},
                Tr::tr("New &DataSource from a File…"),
                {},
                Needs::Project,
                Tr::tr("With fields and types proposed from its values")},
               [this, infoArea](const QString& file) { addDataSourceFromFile(document(), file, infoArea()); });
    m_firstSteps.back()->setIcon(iconOf(ObjectType::DataSource));
}

QAction* Menus::addNew(QMenu& menu, ObjectType type, const Entry& entry) {
    QAction* action = add(menu, entry, [this, type] {
        (new NewObjectDialog(document(), type, document().working().find(current()), &workbench()))->open();
    });
    action->setIcon(iconOf(type));
    return action;
}

void Menus::addProviderActions(QMenu& menu) {
    addNew(menu, ObjectType::CompositeProvider, {"newCompositeProvider", {}, Tr::tr("New Co&mpositeProvider…")});
    addNew(menu, ObjectType::OpenOdsView, {"newOpenOdsView", {}, Tr::tr("New Open ODS &View…")});
    QMenu& more = *menu.addMenu(iconOf(ObjectType::InfoCube), Tr::tr("Mor&e Providers"));
    addNew(more, ObjectType::HanaArtifact, {"newHanaArtifact", {}, Tr::tr("New &HANA Artifact…")});
    addNew(more, ObjectType::AggregationLevel, {"newAggregationLevel", {}, Tr::tr("New &Aggregation Level…")});
    more.addSeparator();
    addNew(more, ObjectType::ClassicDso, {"newClassicDso", {}, Tr::tr("New Classic &DataStore Object…")});
    addNew(more, ObjectType::InfoCube, {"newInfoCube", {}, Tr::tr("New Info&Cube…")});
    addNew(more, ObjectType::MultiProvider, {"newMultiProvider", {}, Tr::tr("New &MultiProvider…")});
    addNew(more, ObjectType::InfoSet, {"newInfoSet", {}, Tr::tr("New Info&Set…")});
    addNew(more, ObjectType::HybridProvider, {"newHybridProvider", {}, Tr::tr("New H&ybridProvider…")});
    menu.addSeparator();
    addNew(menu, ObjectType::Query, {"newQuery", {}, Tr::tr("New &Query…")});
    QMenu& reporting = *menu.addMenu(iconOf(ObjectType::CalculatedKeyFigure), Tr::tr("&Key Figures and Workbooks"));
    addNew(reporting, ObjectType::RestrictedKeyFigure,
           {"newRestrictedKeyFigure", {}, Tr::tr("New &Restricted Key Figure…")});
    addNew(reporting, ObjectType::CalculatedKeyFigure,
           {"newCalculatedKeyFigure", {}, Tr::tr("New &Calculated Key Figure…")});
    addNew(reporting, ObjectType::Workbook, {"newWorkbook", {}, Tr::tr("New &Workbook…")});
}

void Menus::makeNewMenu(QMenu& menu) {
    addFileActions(menu);
    m_firstSteps << addNew(menu, ObjectType::Adso,
                           {"newAdso",
                            {},
                            Tr::tr("New &ADSO…"),
                            QKeySequence::New,
                            Needs::Project,
                            Tr::tr("From scratch, or with the fields of a DataSource")});
    addNew(menu, ObjectType::InfoObject, {"newInfoObject", {}, Tr::tr("New Info&Object…")});
    addNew(menu, ObjectType::InfoSource, {"newInfoSource", {}, Tr::tr("New Info&Source…")});
    addNew(menu, ObjectType::OpenHub, {"newOpenHub", {}, Tr::tr("New Open &Hub Destination…")});
    menu.addSeparator();
    addNew(menu, ObjectType::Transformation, {"newTransformation", {}, Tr::tr("New &Transformation…")});
    addNew(menu, ObjectType::Dtp, {"newDtp", {}, Tr::tr("New DT&P…")});
    addNew(menu, ObjectType::ProcessChain, {"newProcessChain", {}, Tr::tr("New Process &Chain…")});
    menu.addSeparator();
    addProviderActions(menu);
    menu.addSeparator();
    addNew(menu, ObjectType::InfoArea, {"newInfoArea", {}, Tr::tr("New &InfoArea…")});
    add(menu,
        {"addStandardInfoObjects",
         {},
         Tr::tr("Add Standa&rd InfoObjects"),
         {},
         Needs::Project,
         Tr::tr("0CALDAY, 0CALMONTH, 0FISCPER, 0CURRENCY, 0UNIT and the like")},
        [this] {
            const Object* selected = document().working().find(current());
            const bool isArea = selected != nullptr && selected->type() == ObjectType::InfoArea;
            addStandardInfoObjects(document(), isArea ? selected->name : Name());
        })
        ->setIcon(iconOf(ObjectType::InfoObject));
    addNew(menu, ObjectType::FiscalVariant, {"newFiscalVariant", {}, Tr::tr("New &Fiscal Year Variant…")});
    addNew(menu, ObjectType::Calendar, {"newCalendar", {}, Tr::tr("New Factor&y Calendar…")});
}

void Menus::makeModelMenu(QMenu& menu) {
    m_newMenu = menu.addMenu(iconOf(Icon::Add), Tr::tr("&New"));
    makeNewMenu(*m_newMenu);
    menu.addSeparator();
    add(menu, {"openEditor", Icon::Edit, Tr::tr("&Open"), {}, Needs::Object},
        [this] { document().open(View::Editor, current()); });
    add(menu, {"showLineage", Icon::Lineage, Tr::tr("Show &Lineage"), Qt::CTRL | Qt::Key_L, Needs::Lineage},
        [this] { document().open(View::Lineage, current()); });
    QAction* lineage =
        add(menu,
            {"projectLineage", Icon::Lineage, Tr::tr("Lineage of the &Whole Project"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
             Needs::Project, Tr::tr("See where data comes from and where it goes")},
            [this] {
                Tab* tab =
                    workbench().tabs().open(tabKey(View::Lineage, {}), [this] { return new LineageTab(document()); });
                turnTab(tab, View::Lineage, {});
            });
    lineage->setIconText(Tr::tr("Lineage"));
    m_firstSteps << lineage;
    menu.addSeparator();
    const auto deploy = [this](const std::vector<ObjectId>& ids) {
        if (document().draftsNeededBy(ids).empty()) {
            m_window.statusBar()->showMessage(Tr::tr("There is nothing to deploy."), 5000);
        }
        document().deploy(ids);
    };
    add(menu,
        {"deploy", Icon::Deploy, Tr::tr("&Deploy"), Qt::CTRL | Qt::Key_D, Needs::Draft,
         Tr::tr("Check this object and what it needs, and make them the versions that run")},
        [this, deploy] { deploy({current()}); });
    add(menu,
        {"deployAll",
         {},
         Tr::tr("Deploy &All"),
         Qt::CTRL | Qt::SHIFT | Qt::Key_D,
         Needs::Project,
         Tr::tr("Check all drafts, and make them the versions that run")},
        [this, deploy] { deploy(document().drafts()); });
    add(menu, {"revert", Icon::Rollback, Tr::tr("&Revert to Deployed Version"), {}, Needs::DeployedDraft},
        [this] { revertToDeployed(document(), current()); });
    menu.addSeparator();
    add(menu, {"languages", Icon::Language, Tr::tr("&Project Languages…")},
        [this] { (new LanguagesDialog(document(), &workbench()))->open(); });
}

void Menus::makeDataMenu(QMenu& menu) {
    const auto run = [this](bool activate) {
        const bool isQuery = document().working().get(current()).type() == ObjectType::Query;
        Tab* tab = workbench().tabs().open(isQuery ? View::Data : View::Editor, current());
        if (auto* editor = dynamic_cast<DtpEditor*>(tab)) {
            editor->run(activate);
        } else if (auto* chain = dynamic_cast<ChainEditor*>(tab)) {
            chain->run();
        }
    };
    add(menu, {"run", Icon::Run, Tr::tr("&Run"), Qt::Key_F8, Needs::Runnable}, std::bind_front(run, false));
    add(menu, {"runAndActivate", Icon::Activate, Tr::tr("Run DTP and &Activate"), Qt::SHIFT | Qt::Key_F8, Needs::Dtp},
        std::bind_front(run, true));
    add(menu, {"simulateDtp", Icon::Search, Tr::tr("S&imulate DTP"), Qt::CTRL | Qt::Key_F8, Needs::Dtp}, [this] {
        if (auto* editor = dynamic_cast<DtpEditor*>(workbench().tabs().open(View::Editor, current()))) {
            editor->simulate();
        }
    });
    menu.addSeparator();
    add(menu, {"showData", Icon::Data, Tr::tr("Show &Data"), Qt::Key_F6, Needs::Data},
        [this] { document().open(View::Data, current()); });
    add(menu, {"manage", Icon::Manage, Tr::tr("&Manage Requests"), Qt::Key_F7, Needs::Requests},
        [this] { document().open(View::Manage, current()); });
    menu.addSeparator();
    add(menu, {"sql", Icon::Sql, Tr::tr("&SQL Console"), Qt::Key_F9},
        [this] { workbench().tabs().open("sql", [this] { return new SqlTab(document()); }); });
}

void Menus::makeViewMenu(QMenu& menu) {
    m_languageMenu = menu.addMenu(iconOf(Icon::Language), Tr::tr("Description &Language"));
    connect(m_languageMenu, &QMenu::aboutToShow, this, [this] {
        m_languageMenu->clear();
        for (const Language& language : document().working().languages()) {
            QAction* choice = m_languageMenu->addAction(withoutMnemonic(labelOf(language)), this,
                                                        [this, language] { document().setLanguage(language); });
            choice->setCheckable(true);
            choice->setChecked(language == document().language());
        }
    });
    QMenu* themes = menu.addMenu(Tr::tr("&Appearance"));
    auto* group = new QActionGroup(this);
    for (const Theme theme : allValues<Theme>()) {
        QAction* choice = group->addAction(themes->addAction(labelOf(theme), this, [theme] { chooseTheme(theme); }));
        choice->setCheckable(true);
        choice->setChecked(theme == chosenTheme());
    }
    menu.addSeparator();
    add(menu, {"problems", {}, Tr::tr("&Problems"), Qt::ALT | Qt::Key_1},
        [this] { workbench().panels().toggle(PanelArea::Panel::Problems); });
    add(menu, {"jobs", {}, Tr::tr("&Jobs"), Qt::ALT | Qt::Key_2},
        [this] { workbench().panels().toggle(PanelArea::Panel::Jobs); });
    menu.addSeparator();
    add(menu, {"nextTab", {}, Tr::tr("&Next Tab"), Qt::CTRL | Qt::Key_PageDown, Needs::Tab},
        [this] { workbench().tabs().step(1); });
    add(menu, {"previousTab", {}, Tr::tr("P&revious Tab"), Qt::CTRL | Qt::Key_PageUp, Needs::Tab},
        [this] { workbench().tabs().step(-1); });
    add(menu, {"closeTab", {}, Tr::tr("&Close Tab"), Qt::CTRL | Qt::Key_W, Needs::Tab},
        [this] { workbench().tabs().closeTab(workbench().tabs().currentIndex()); });
}

void Menus::makeHelpMenu(QMenu& menu) {
    add(menu, {"about", Icon::Hint, Tr::tr("&About Tributary"), {}, Needs::Nothing}, [this] { showAbout(&m_window); });
}

} // namespace tributary
