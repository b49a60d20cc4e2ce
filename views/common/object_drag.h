// An object on its way from the navigator to an editor.
#pragma once

#include "model/catalog/identity.h"

#include <QMimeData>

namespace tributary {

inline constexpr auto objectMimeType = "application/x-tributary-object";

inline QMimeData* dragOf(ObjectId id) {
    auto* data = new QMimeData;
    data->setData(objectMimeType, QByteArray::number(static_cast<qint64>(id)));
    return data;
}

/// None where something else is dragged.
inline ObjectId draggedObject(const QMimeData& data) {
    return ObjectId{data.data(objectMimeType).toLongLong()};
}

} // namespace tributary
