// The ADSO editor's page for secondary indexes and range partitions.
#pragma once

#include "views/document/document.h"

class QComboBox;
class QLabel;
class QListWidget;
class QPlainTextEdit;

namespace tributary {

class StoragePage : public QWidget {
public:
    using Edit = std::function<void(const QString& text, const std::function<void(Adso&)>&, const QString& mergeKey)>;
    explicit StoragePage(Edit edit);

    void setAdso(const Adso& adso);

private:
    QLayout* makeIndexes();
    QLayout* makePartitions();
    void showIndexFields();
    void showPartitions();
    void addIndex();
    void toggleIndexField(const Name& field, bool included);
    QStringList typedBounds() const;

    Edit m_edit;
    Adso m_adso;
    QListWidget* m_indexes;
    QListWidget* m_indexFields;
    QAction* m_removeIndex = nullptr;
    QComboBox* m_partitionField;
    QPlainTextEdit* m_bounds;
    QLabel* m_partitionCount;
};

} // namespace tributary
