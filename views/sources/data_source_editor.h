// The editor of a DataSource: its file and settings, and its fields over a live preview.
#pragma once

#include "views/editors/editor.h"

namespace tributary {

class FieldGrid;
class FileBar;
class PreviewPane;

class DataSourceEditor : public Editor {
public:
    DataSourceEditor(Document& document, ObjectId id);

    void reveal(const Name& field) override;

protected:
    void refresh() override;

private:
    const DataSource& source() const { return std::get<DataSource>(object()->definition); }
    void takeFile();
    void takeFields(const QString& text, const Object& edited);
    void takeLogicalSystem();
    void propose();

    QLineEdit* m_logicalSystem;
    FileBar* m_bar;
    FieldGrid* m_grid;
    PreviewPane* m_preview;
    QAction* m_propose;
    LatestTask m_proposing;
};

/// Adds a DataSource with fields proposed from the file, and opens it. Where the file cannot be read yet, it has no
/// fields, and its editor says why.
void addDataSourceFromFile(Document& document, const QString& file, const Name& infoArea);

} // namespace tributary
