// An object in the lineage picture. It paints all its parts itself, and leaves out text that is too small to read.
#pragma once

#include "model/lineage/excerpt.h"

#include <QFont>
#include <QGraphicsItem>
#include <QIcon>

namespace tributary {

class Document;

/// The colour of a field's path.
QColor traceColor();
/// "NET ← NETAMOUNT", with what connects the two below it.
QString stepText(const Excerpt::Step& step, const Document& document);

/// The origin of its coordinates is the top left corner of its box.
class NodeItem : public QGraphicsItem {
public:
    static constexpr double readableZoom = 0.3;

    /// The item for the node's type. It copies what it shows.
    static std::unique_ptr<NodeItem> make(const Excerpt::Node& node, const Document& document, bool withFields);

    /// Unset for an object that is mentioned but missing.
    std::optional<ObjectId> objectId() const { return m_id; }
    std::optional<ObjectType> objectType() const { return m_type; }
    const QString& name() const { return m_name; }
    const QString& description() const { return m_description; }
    bool isDraft() const { return m_draft; }
    QSizeF size() const { return m_size; }

    /// Where a line meets the item on that side: at the field's row, or else at the heading. In scene coordinates.
    virtual QPointF port(Direction side, const Name& field) const = 0;
    /// The field whose row is at that point of the scene; empty if there is none.
    virtual Name fieldAt(QPointF scenePoint) const;

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    NodeItem(const Excerpt::Node& node, const Document& document);

    virtual void paintShapes(QPainter& painter) const = 0;
    virtual void paintTexts(QPainter& painter) const = 0;
    virtual QPointF draftMarkCentre() const = 0;

    void setSize(QSizeF size) { m_size = size; }
    QColor color() const;
    QPen outline(bool strong) const;
    void paintIcon(QPainter& painter, QPointF centre) const;

    static QFont font(double scale, QFont::Weight weight = QFont::Normal);
    static void paintText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                          const QColor& color, Qt::Alignment alignment = Qt::AlignLeft);

private:
    void paintMark(QPainter& painter, QPointF centre, const QString& text, const QColor& color) const;

    std::optional<ObjectId> m_id;
    std::optional<ObjectType> m_type;
    QString m_name;
    QString m_description;
    QIcon m_icon;
    bool m_draft = false;
    int m_hiddenSources;
    int m_hiddenTargets;
    QSizeF m_size;
};

} // namespace tributary
