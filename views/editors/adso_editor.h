// The editor of a DataStore object: its fields, its kind, its indexes and partitions.
#pragma once

#include "views/editors/editor.h"

class QButtonGroup;
class QCheckBox;
class QTabWidget;

namespace tributary {

class FieldGrid;
class StoragePage;
class TableDiagram;

class AdsoEditor : public Editor {
public:
    AdsoEditor(Document& document, ObjectId id);

    void reveal(const Name& field) override;

private:
    void refresh() final;
    QWidget* makeKindPage();
    void chooseKind(AdsoKind kind);
    QCheckBox* makeOption(const char* name, const QString& text, const QString& explanation, bool Adso::* option);

    QTabWidget* m_pages;
    FieldGrid* m_fields;
    QButtonGroup* m_kinds;
    QWidget* m_options;
    QCheckBox* m_changeLog = nullptr;
    QCheckBox* m_snapshot = nullptr;
    QCheckBox* m_unique = nullptr;
    TableDiagram* m_diagram;
    QLabel* m_explanation;
    StoragePage* m_storage;
    Adso m_beforeKinds; ///< Before the latest unbroken series of changes of kind.
    Adso m_afterKinds;
};

} // namespace tributary
