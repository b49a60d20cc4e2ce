// The editor of an Open ODS view: its source, its semantics, and its fields with their keys and associations.
#pragma once

#include "views/providers/provider_editor.h"

namespace tributary {

class ExternalTableBar;
class FieldBox;

class OpenOdsEditor : public ProviderEditor {
public:
    OpenOdsEditor(Document& document, ObjectId id);

private:
    void refresh() final;
    const OpenOdsView& view() const { return std::get<OpenOdsView>(object()->definition); }
    QLayout* makeSourceRow();
    QWidget* makeSemanticsRow();
    FieldBox* fieldBox(const char* name, Name OpenOdsView::* member);
    void chooseOrigin(bool isExternal);
    void editSource(const std::function<void(OpenOdsView&)>& modify);
    void takeFields(bool isNewSource);
    void askToPersist();

    QComboBox* m_origin;
    ObjectBox* m_source;
    ExternalTableBar* m_external;
    QComboBox* m_semantics;
    FieldBox* m_text;
    FieldBox* m_language;
    QAction* m_take = nullptr;
    QAction* m_persist = nullptr;
    int m_sourceChanges = 0; ///< A new source and its fields, which come later, are one undo step.
    /// Looking at the other kind of source must not cost this one.
    Reference m_formerSource;
    ExternalTable m_formerTable;
};

} // namespace tributary
