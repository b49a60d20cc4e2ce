// The look and the keys that all grids of values share.
#pragma once

#include <QTableView>

namespace tributary {

class EmptyState;

class GridView : public QTableView {
    Q_OBJECT

public:
    explicit GridView(QWidget* parent = nullptr);

    /// The selected cells as columns (x) and rows (y); empty if there are none.
    QRect selectedCells() const;
    /// Gives each column the width of its heading and of the first rows on screen, within bounds.
    void fitColumns();
    /// Covers the rows, but not the header.
    EmptyState& emptyState() const { return *m_emptyState; }
    QAction* copyAction() const { return m_copy; }

Q_SIGNALS:
    /// Home or End with Ctrl, before the view moves: a model that shows only some of its rows can slide to that end.
    void endWanted(bool last);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void updateGeometries() override;

private:
    EmptyState* m_emptyState;
    QAction* m_copy;
};

} // namespace tributary
