// What the editors of the providers that store nothing share.
#pragma once

#include "views/editors/editor.h"

class QTabWidget;

namespace tributary {

class FieldGrid;

class ProviderEditor : public Editor {
public:
    void reveal(const Name& field) override;

protected:
    /// With the header's buttons for a new query, the data and the lineage.
    ProviderEditor(Document& document, ObjectId id);

    /// Adds two pages to the body, the field grid and the preview. Insert the editor's own.
    QTabWidget& addPages(const QString& fieldsTitle);

private:
    QTabWidget* m_pages = nullptr;
    FieldGrid* m_fields = nullptr;
};

/// Lists what reporting can read, without `reader` itself.
ObjectBox* makeProviderBox(Document& document, ObjectId reader, ObjectTypes types);
/// Asks for one of these, and hands it to `chosen`.
void askForProvider(Document& document, ObjectId reader, ObjectTypes types, QWidget* parent,
                    std::function<void(const Object&)> chosen, bool replaces = false);

} // namespace tributary
