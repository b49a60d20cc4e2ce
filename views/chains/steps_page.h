// Where a chain is built: its picture, the actions on it, and the settings of what is chosen.
#pragma once

#include "views/chains/chain_view.h"
#include "views/chains/step_panel.h"

class QMenu;

namespace tributary {

class StepsPage : public QWidget {
public:
    StepsPage(Document& document, ObjectId chain);

    /// Shows the working version.
    void refresh();
    void reveal(const Name& step);

private:
    const ProcessChain* chain() const;
    QLayout* makeActions();
    QMenu* makeAddMenu();
    void edit(const QString& text, const std::function<ChainPart(ProcessChain&)>& modify);
    void add(const std::vector<ChainStep>& steps);
    void addFlow(ObjectId provider);
    void link(const Name& from, const Name& to);
    void offerLinks();
    QMenu* makePopup();
    /// What can be made of a dragged object; it is empty if nothing can.
    std::vector<std::pair<QString, std::function<void()>>> usesOf(ObjectId id);
    void drop(ObjectId id, QPoint onScreen);
    void showChosen();
    StepLook lookOf(const ChainStep& step, const std::vector<Problem>& problems) const;

    Document& m_document;
    ObjectId m_chain;
    ChainView* m_view;
    StepPanel* m_panel;
    QAction* m_link = nullptr;
    QAction* m_remove = nullptr;
    QList<QAction*> m_conditions;
};

} // namespace tributary
