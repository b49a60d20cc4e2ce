// What the grids of simulated records and of the error stack share.
#pragma once

#include "model/catalog/field.h"

#include <QAbstractItemModel>

namespace tributary {

class GridView;

/// A grid that copies its selected cells as its model gives them for editing.
GridView* makeRecordGrid(const char* name, const QString& accessibleName, QAbstractItemModel* model);
/// The heading of a field's column in this role.
QVariant fieldHeading(const Field& field, int role);
QVariant alignmentOf(const Field& field);
/// On one line, and no longer than a cell can show.
QString cellLine(const QString& text);

} // namespace tributary
