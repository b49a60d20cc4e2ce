// One side of a transformation as a table: the source's fields, or the target's fields with their rules.
#pragma once

#include "model/catalog/problem.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace tributary {

class Document;

enum class Side : std::uint8_t { Source, Target };

class MappingModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { FieldName, Description, Type, RuleText, UpdateText };

    MappingModel(Side side, QObject* parent);

    /// The target side ends with RECORDMODE and with the rules whose field is gone.
    void setTransformation(const Document& document, const Object& transformation);
    /// Empty for a row that does not exist.
    Name nameAt(int row) const;
    /// -1 if there is none.
    int rowOf(const Name& field) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        Name name{};
        QString description{};
        QString type{};
        QString rule{};
        QString update{};
        bool isKey = false;
        bool isMapped = false;
        std::optional<Problem> problem{};
    };

    std::vector<Row> rowsOf(const Document& document, const Object& transformation) const;
    static QString textOf(const Row& row, int column);

    Side m_side;
    std::vector<Row> m_rows;
    std::map<Name, int> m_rowOfName;
};

} // namespace tributary
