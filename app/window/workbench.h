// An open project on screen: the navigator on the left, tabs in the middle, Problems and Jobs below.
#pragma once

#include "views/document/document.h"

#include <QSplitter>

class QStackedWidget;
class QTabWidget;

namespace tributary {

class Navigator;
class TabArea;

class Workbench : public QSplitter {
    Q_OBJECT

public:
    enum class Panel : std::uint8_t { Problems, Jobs };

    /// `firstSteps` are offered while no tab is open.
    Workbench(Document& document, const QList<QAction*>& firstSteps);
    ~Workbench() override;

    Navigator& navigator() const { return *m_navigator; }
    TabArea& tabs() const { return *m_tabs; }
    /// What the menus act on: the navigator's object, which follows the current tab.
    ObjectId currentObject() const;
    /// Shows the panel, or hides it if it is showing.
    void togglePanel(Panel panel);

Q_SIGNALS:
    void currentChanged();

private:
    QWidget* makePanels();
    void followTab();
    void refreshPanelTitles();

    Document& m_document;
    Navigator* m_navigator;
    TabArea* m_tabs;
    QStackedWidget* m_middle;
    QTabWidget* m_panels;
    QSplitter* m_rows;
};

} // namespace tributary
