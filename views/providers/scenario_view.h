// A composite's unions, joins and providers as nested cards. It takes providers dragged from the navigator.
#pragma once

#include "model/catalog/composite_editing.h"
#include "views/document/document.h"

#include <QTreeWidget>

namespace tributary {

/// "ORDERS" or "Inner join".
QString captionOf(const CompositePart& part);

class ScenarioView : public QTreeWidget {
    Q_OBJECT

public:
    /// `takes` says which objects may be dropped.
    ScenarioView(Document& document, std::function<bool(const Object&)> takes);

    /// Emits no signal. The current part stays, or else the nearest one around it.
    void present(const Composite& composite, const std::map<PartPath, std::vector<Problem>>& problems);
    /// For the card that stands for a missing part: the union or join that lacks it.
    PartPath current() const;
    void choose(const PartPath& path);
    bool isAtGap() const;

Q_SIGNALS:
    void dropped(const tributary::PartPath& path, tributary::ObjectId provider);
    void gapClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Card {
        PartPath path{};
        std::optional<PartKind> kind{}; ///< Unset for a gap.
        ObjectType type{};
        QString title{};
        QString detail{};
        std::optional<Severity> severity{};
        QString tip{};

        bool operator==(const Card&) const = default;
    };

    Card cardOf(const Composite& composite, const PartPath& path, std::span<const Problem> problems) const;
    const Card& cardAt(const QTreeWidgetItem* item) const;
    QRectF frameOf(const QTreeWidgetItem* item) const;
    void paintCard(QPainter& painter, const QTreeWidgetItem* item) const;
    QTreeWidgetItem* dropTargetAt(const QDropEvent& event) const;

    Document& m_document;
    std::function<bool(const Object&)> m_takes;
    std::vector<Card> m_cards;
    const QTreeWidgetItem* m_hovered = nullptr;
};

} // namespace tributary
