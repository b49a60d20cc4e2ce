// The editor of an InfoObject: its kind and type, its master data, and where it is used.
#pragma once

#include "views/editors/editor.h"

class QCheckBox;
class QFormLayout;
class QSpinBox;
class QTabWidget;

namespace tributary {

class CompoundingList;
class FieldGrid;
class ObjectList;

class InfoObjectEditor : public Editor {
public:
    InfoObjectEditor(Document& document, ObjectId id);

    void reveal(const Name& field) override;

private:
    const InfoObject& definition() const { return std::get<InfoObject>(object()->definition); }
    void refresh() final;
    void refreshType();
    QWidget* makeGeneralPage();
    QWidget* makeTypeSection();
    QWidget* makeMasterDataSection();
    void connectTypeControls();
    QCheckBox* makeOption(const char* name, const QString& text, bool InfoObject::* option);
    void chooseKind(InfoObjectKind kind);

    QTabWidget* m_pages;
    QFormLayout* m_form = nullptr;
    QComboBox* m_kind;
    QComboBox* m_timeUnit;
    QComboBox* m_dataType;
    QSpinBox* m_length;
    QSpinBox* m_decimals;
    QCheckBox* m_alpha;
    QComboBox* m_aggregation;
    QLineEdit* m_unit;
    QLineEdit* m_fixedUnit;
    QWidget* m_masterData = nullptr;
    QCheckBox* m_texts = nullptr;
    QCheckBox* m_timeDependentTexts = nullptr;
    QCheckBox* m_hierarchies = nullptr;
    QLabel* m_segments;
    CompoundingList* m_compounding;
    FieldGrid* m_attributes;
    ObjectList* m_whereUsed;
    InfoObject m_beforeKinds; ///< Before the latest unbroken series of changes of kind.
    InfoObject m_afterKinds;
};

/// Adds BW's time characteristics and units that the project lacks, as one undo step, and says so.
void addStandardInfoObjects(Document& document, const Name& infoArea);

} // namespace tributary
