// A file's first rows as a table: values that do not fit are marked, and columns that no field reads are muted.
#pragma once

#include "model/files/file_preview.h"

#include <QAbstractTableModel>

namespace tributary {

class PreviewModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// `fields` are those that the preview was made for.
    void setPreview(FilePreview preview, std::vector<Field> fields);
    /// The column that the field reads, or -1.
    int columnOf(const Name& field) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Shown {
        std::size_t column = 0;
        const Field* field = nullptr;
        bool read = false;
    };

    QString toolTipOf(const Shown& shown) const;

    FilePreview m_preview;
    std::vector<Field> m_fields;
    std::vector<Shown> m_shown;
};

} // namespace tributary
