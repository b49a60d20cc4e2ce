// The picture of a chain, for the editor and the monitor. It changes nothing itself.
#pragma once

#include "views/chains/chain_items.h"
#include "views/lineage/graph_view.h"

namespace tributary {

class ChainView : public GraphView {
    Q_OBJECT

public:
    enum class Use : std::uint8_t { Editing, Watching };

    explicit ChainView(Use use);

    /// `looks` has one for each step.
    void showChain(const ProcessChain& chain, const std::vector<StepLook>& looks);
    /// Empty while nothing is chosen.
    const ChainPart& chosen() const { return m_chosen; }
    void choose(const ChainPart& part);
    /// Null for a part that is not shown.
    const ChainItem* itemOf(const ChainPart& part) const;
    /// The middle of a part, in the viewport.
    QPoint pointOf(const ChainPart& part) const;
    /// Which dragged objects it takes.
    void setDropFilter(std::function<bool(ObjectId)> takes) { m_takes = std::move(takes); }

Q_SIGNALS:
    void chosenChanged();
    /// A double-click, or Enter.
    void stepOpened(const tributary::Name& step);
    void linkDrawn(const tributary::Name& from, const tributary::Name& to);
    /// The part under the pointer is chosen by then.
    void objectDropped(tributary::ObjectId id, QPoint onScreen);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    ChainPart partAt(QPoint point) const;
    const StepItem* stepItemOf(const Name& step) const;
    void chooseAndShow(const ChainPart& part);
    void chooseNeighbour(QPointF direction);
    void chooseNextLink();

    /// A link that is being dragged out of a step.
    struct LooseLink {
        Name from;
        std::vector<Name> targets;
        QPoint end;
        Name to{}; ///< The target under the pointer.
    };

    Use m_use;
    ProcessChain m_chain;
    std::vector<StepLook> m_looks;
    std::vector<ChainItem*> m_items;
    ChainPart m_chosen;
    std::optional<LooseLink> m_loose;
    std::function<bool(ObjectId)> m_takes;
};

} // namespace tributary
