// Boxes that list fields: one to choose among them, and one that also takes any formula.
#pragma once

#include "model/catalog/field.h"

#include <QComboBox>

#include <functional>

class QStringListModel;

namespace tributary {

QStringList fieldNames(std::span<const Field> fields);

class FieldBox : public QComboBox {
public:
    /// `name` is its object name.
    FieldBox(const char* name, std::function<void(const Name&)> chosen);

    /// `current` may be missing from the fields.
    void present(std::span<const Field> fields, const Name& current);

private:
    QStringListModel* m_names;
};

/// For what a rule needs besides its source field: a look-up key, a date, a currency.
class OperandBox : public QComboBox {
public:
    /// `placeholder` says what an empty box means, or gives an example.
    OperandBox(const QString& name, const QString& placeholder, std::function<void(const QString&)> edited);

    /// `choices` come from operandsOf().
    void present(const QStringList& choices, const QString& formula);

private:
    QStringListModel* m_choices;
};

/// The fields as a formula names them, those of the type `first` before the others.
QStringList operandsOf(std::span<const Field> fields, std::optional<DataType> first = {});

/// Lets the box shrink, whatever it lists.
void makeNarrow(QComboBox& box);

} // namespace tributary
