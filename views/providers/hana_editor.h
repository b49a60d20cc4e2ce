// The editor of a HANA artifact: its kind, its fields, its sources, and where its data comes from, if it has any.
#pragma once

#include "views/providers/provider_editor.h"

namespace tributary {

class CodeEdit;
class ExternalTableBar;
class HanaSourcesPage;
class StatusLine;

class HanaEditor : public ProviderEditor {
public:
    HanaEditor(Document& document, ObjectId id);

private:
    enum class Binding : std::uint8_t { None, Select, External };

    void refresh() final;
    const HanaArtifact& artifact() const { return std::get<HanaArtifact>(object()->definition); }
    QLayout* makeKindRow();
    void connectTable();
    void chooseBinding(Binding binding);
    QString proposedSelect() const;
    void takeFields();

    QTabWidget* m_pages = nullptr;
    QComboBox* m_kind;
    QLineEdit* m_schema;
    QComboBox* m_binding;
    ExternalTableBar* m_external;
    StatusLine* m_remark;
    HanaSourcesPage* m_sources;
    QWidget* m_selectPage;
    CodeEdit* m_select;
    StatusLine* m_selectProblem;
    QAction* m_take = nullptr;
    bool m_writesSelect = false; ///< Also while the SELECT is still empty.
    /// Looking through the bindings must not cost what was entered.
    QString m_formerSelect;
    ExternalTable m_formerTable;
};

} // namespace tributary
