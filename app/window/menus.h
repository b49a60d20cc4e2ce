// The window's actions, in its menus, its toolbar and the navigator's context menu.
#pragma once

#include "views/common/icons.h"
#include "views/document/document.h"

#include <QUndoGroup>

class QComboBox;
class QMenu;
class QToolBar;

namespace tributary {

class MainWindow;
class Workbench;

class Menus : public QObject {
public:
    explicit Menus(MainWindow& window);

    /// For the start page.
    QList<QAction*> startActions() const;
    /// For a project in which no tab is open.
    QList<QAction*> firstSteps() const { return m_firstSteps; }
    void attach(Document& document, Workbench& workbench);

private:
    /// What an action needs in order to be enabled.
    enum class Needs : std::uint8_t {
        Nothing,
        Project,
        Tab,
        Object,
        Data,
        Requests,
        Dtp,
        Runnable,
        Lineage,
        Draft,
        DeployedDraft
    };

    struct Entry {
        const char* name; ///< The action's object name.
        std::optional<Icon> icon{};
        QString text{};
        QKeySequence shortcut{};
        Needs needs = Needs::Project;
        QString tip{}; ///< For the status bar, and for a card.
    };

    QAction* add(QMenu& menu, const Entry& entry, std::function<void()> triggered);
    QAction* action(const char* name) const { return findChild<QAction*>(name); }
    Document& document() const;
    Workbench& workbench() const;
    ObjectId current() const;
    bool isMet(Needs needs) const;
    void refresh();
    void refreshLanguages();

    void makeFileMenu(QMenu& menu);
    void makeEditMenu(QMenu& menu);
    void makeModelMenu(QMenu& menu);
    void makeNewMenu(QMenu& menu);
    QAction* addNew(QMenu& menu, ObjectType type, const Entry& entry);
    void addProviderActions(QMenu& menu);
    void addFileActions(QMenu& menu);
    void makeDataMenu(QMenu& menu);
    void makeViewMenu(QMenu& menu);
    void makeHelpMenu(QMenu& menu);
    void makeToolBar();
    void showContextMenu(const QPoint& position);

    MainWindow& m_window;
    QUndoGroup m_undo;
    std::vector<std::pair<QAction*, Needs>> m_actions;
    QList<QAction*> m_firstSteps;
    QMenu* m_newMenu = nullptr;
    QMenu* m_languageMenu = nullptr;
    QToolBar* m_toolBar = nullptr;
    QComboBox* m_language = nullptr;
};

} // namespace tributary
