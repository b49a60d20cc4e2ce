// The editor of an aggregation level: its provider and the fields that it keeps, beside the rows that result.
#pragma once

#include "views/providers/provider_editor.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace tributary {

class AggregationLevelEditor : public ProviderEditor {
public:
    AggregationLevelEditor(Document& document, ObjectId id);

    void reveal(const Name& field) override;

private:
    void refresh() final;
    void chooseProvider();
    void toggle(const QTreeWidgetItem* item);

    ObjectBox* m_provider;
    QTreeWidget* m_fields;
};

} // namespace tributary
