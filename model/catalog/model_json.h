// The JSON form of models and objects.
#pragma once

#include "model/catalog/catalog.h"

namespace tributary {

/// The model as users get it: in a stable order, without internal ids.
QByteArray modelToJson(const Catalog& catalog);

/// `base` with the objects of a model file added or replaced. An object or a field keeps the id of the one that has
/// its name, or the name in its `renamedFrom`. Throws Error::Code::InvalidModel, naming the member.
struct AppliedModel {
    Catalog catalog;
    std::vector<ObjectId> objects; ///< Those that the file holds.
};
AppliedModel applyModelJson(const Catalog& base, const QByteArray& json);

/// One object with its internal ids, as projects and recovery files store it. It may have any problem.
QByteArray objectToJson(const Object& object);
Object objectFromJson(const QByteArray& json);

} // namespace tributary
