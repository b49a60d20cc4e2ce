// Draws an ADSO's three tables and the data's way through them.
#pragma once

#include "model/catalog/adso.h"

#include <QWidget>

namespace tributary {

class TableDiagram : public QWidget {
public:
    explicit TableDiagram(QWidget* parent = nullptr);

    void setAdso(const Adso& adso);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF boxOf(Table table) const;
    void drawTable(QPainter& painter, Table table) const;
    void drawWays(QPainter& painter) const;

    Adso m_adso;
};

/// A sentence or two on what the kind does and is good for.
QString explanationOf(AdsoKind kind);

} // namespace tributary
