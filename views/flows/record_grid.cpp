#include "views/flows/record_grid.h"

#include "model/base/tr.h"
#include "views/common/cell_locale.h"
#include "views/common/messages.h"
#include "views/data/grid_view.h"
#include "views/editors/field_list.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

namespace tributary {
namespace {

void copySelection(GridView& grid) {
    constexpr std::int64_t mostCells = 200'000;
    const QRect cells = grid.selectedCells();
    if (std::int64_t{cells.width()} * cells.height() > mostCells) {
        showNote(&grid, Tr::tr("Select at most %1 cells to copy.").arg(countText(mostCells)));
        return;
    }
    std::vector<QStringList> texts;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        QStringList& line = texts.emplace_back();
        for (int column = cells.left(); column <= cells.right(); ++column) {
            line << grid.model()->index(row, column).data(Qt::EditRole).toString();
        }
    }
    QGuiApplication::clipboard()->setText(clipboardText(texts));
}

} // namespace

GridView* makeRecordGrid(const char* name, const QString& accessibleName, QAbstractItemModel* model) {
    auto* grid = new GridView;
    grid->setObjectName(name);
    grid->setAccessibleName(accessibleName);
    grid->setFrameShape(QFrame::StyledPanel);
    grid->setModel(model);
    grid->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    QObject::connect(grid->copyAction(), &QAction::triggered, grid, [grid] { copySelection(*grid); });
    return grid;
}

QVariant fieldHeading(const Field& field, int role) {
    switch (role) {
    case Qt::DisplayRole: return field.name.text();
    case Qt::ToolTipRole: return plainToolTip(field.type.text());
    case Qt::TextAlignmentRole: return alignmentOf(field);
    default: return {};
    }
}

QVariant alignmentOf(const Field& field) {
    return ((field.type.isNumber() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

QString cellLine(const QString& text) {
    return text.left(maxShownBytes).remove('\r').replace('\n', u'↵');
}

} // namespace tributary
