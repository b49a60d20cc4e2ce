// A list of a query's elements, or of what its provider offers: names with a quiet remark, which can be dragged.
#pragma once

#include "views/query/query_edits.h"

#include <QTreeWidget>

namespace tributary {

struct ElementLine {
    DesignElement element{};
    QString text{};
    QString remark{};
    QIcon icon{};
    QString tip{};
    bool isHeading = false; ///< The lines after it are its children.
};

class ElementTree : public QTreeWidget {
public:
    /// `name` is its object name, and `title` what a screen reader says.
    ElementTree(const char* name, const QString& title);

    /// The current element stays current, and the list where it is scrolled to.
    void setLines(const std::vector<ElementLine>& lines);
    std::optional<DesignElement> currentElement() const;
    /// False if it is not listed.
    bool select(const DesignElement& element);

    using Accepts = std::function<bool(const DesignElement& dragged, DesignArea area)>;
    using Dropped = std::function<void(const DesignElement& dragged, DesignArea area, std::size_t position)>;
    /// A list without headings counts as the filter.
    void takeDrops(Accepts accepts, Dropped dropped);
    /// Triggers the action on Enter and on a double click.
    void setDefaultAction(QAction* action);

protected:
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override;
    Qt::DropActions supportedDropActions() const override;
    bool dropMimeData(QTreeWidgetItem* parent, int index, const QMimeData* data, Qt::DropAction action) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Accepts m_accepts;
    Dropped m_dropped;
    QAction* m_default = nullptr;
};

} // namespace tributary
