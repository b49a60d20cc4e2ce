// What a HANA artifact is built from, and which fields go where. It serves the lineage, and never runs.
#pragma once

#include "views/document/document.h"

class QLineEdit;
class QListWidget;
class QStackedWidget;

namespace tributary {

class FieldLinks;

class HanaSourcesPage : public QWidget {
public:
    HanaSourcesPage(Document& document, ObjectId artifact);

    void refresh();

private:
    QLayout* makeList();
    QWidget* makeMappings();
    const HanaArtifact& artifact() const;
    /// The chosen one; null if there is none.
    const HanaSource* source() const;
    void editSource(const QString& text, const std::function<void(HanaSource&)>& modify, const QString& mergeKey = {});
    void addSource();
    void matchByName(HanaSource& source) const;
    void showSource();
    void showFormula();

    Document& m_document;
    ObjectId m_id;
    QListWidget* m_list;
    QStackedWidget* m_details;
    FieldLinks* m_links;
    QLineEdit* m_formula;
    QAction* m_remove = nullptr;
};

} // namespace tributary
