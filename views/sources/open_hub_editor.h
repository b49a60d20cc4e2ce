// The editor of an Open Hub destination: where it writes, and its fields.
#pragma once

#include "views/editors/editor.h"

namespace tributary {

class FieldGrid;
class StatusLine;

class OpenHubEditor : public Editor {
public:
    OpenHubEditor(Document& document, ObjectId id);

    void reveal(const Name& field) override;

protected:
    void refresh() override;

private:
    const OpenHub& hub() const { return std::get<OpenHub>(object()->definition); }
    QLayout* makeDestinationRow();
    void takeDestination();
    void browse();
    void chooseProvider();
    QString explanation() const;

    QComboBox* m_kind;
    QLineEdit* m_file;
    QLineEdit* m_table;
    QComboBox* m_separator;
    QComboBox* m_audience;
    StatusLine* m_explanation;
    FieldGrid* m_grid;
};

} // namespace tributary
