// Restrictions and the values of variables, as users read and type them.
#pragma once

#include "model/providers/texts.h"
#include "model/query/pivot.h"

namespace tributary {

/// An exact value in the user's notation; anything else as it is.
QString localValue(const FieldType& type, const QString& exact);
/// The condition without its field, as Condition::parse() reads it back: A, !A, A..B, >=A.
QString valueTextOf(const Condition& condition);
/// The same in the user's notation; $NAME for a variable, and the node with its hierarchy.
QString restrictionText(const FieldType& type, const Restriction& restriction);
QString restrictionsText(const FieldType& type, const std::vector<Restriction>& restrictions);
/// A variable's values in the user's notation.
QString variableValuesText(const FieldType& type, const QStringList& values);
/// What the user typed, separated by semicolons, with # for the initial value. Throws Error::Code::BadValue.
std::vector<Restriction> typedRestrictions(const Field& field, const QString& typed);

QString memberText(const FieldType& type, const Member& member, TextDisplay display);

} // namespace tributary
