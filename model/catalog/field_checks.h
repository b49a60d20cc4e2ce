// The checks that fields share with InfoObjects, and with the model file that states them.
#pragma once

#include "model/catalog/checker.h"

class QJsonObject;

namespace tributary {

void checkType(Checker& checker, const FieldType& type, bool isKeyFigure, const Name& field = {});
/// Whether a field of the second type can hold the currency or unit of one of the first.
bool fitsAsUnit(DataType amount, DataType unit);

/// A field may repeat in JSON what its InfoObject says, but not contradict it. `object` is what `json` has become in
/// the catalog. Throws Error::Code::InvalidModel.
void refuseContradictedInfoObjects(const QJsonObject& json, Object object, const Catalog& catalog);

} // namespace tributary
