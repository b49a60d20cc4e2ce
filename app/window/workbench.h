// An open project on screen: the navigator on the left, tabs in the middle, Problems and Jobs below.
#pragma once

#include "views/document/document.h"

#include <QSplitter>

class QStackedWidget;

namespace tributary {

class Navigator;
class PanelArea;
class TabArea;

class Workbench : public QSplitter {
    Q_OBJECT

public:
    /// `firstSteps` are offered while no tab is open.
    Workbench(Document& document, const QList<QAction*>& firstSteps);
    ~Workbench() override;

    Navigator& navigator() const { return *m_navigator; }
    TabArea& tabs() const { return *m_tabs; }
    PanelArea& panels() const { return *m_panels; }
    /// What the menus act on: the navigator's object, which follows the current tab.
    ObjectId currentObject() const;

Q_SIGNALS:
    void currentChanged();

private:
    void followTab();

    Document& m_document;
    Navigator* m_navigator;
    TabArea* m_tabs;
    QStackedWidget* m_middle;
    PanelArea* m_panels;
};

} // namespace tributary
