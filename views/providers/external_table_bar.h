// Another SQLite file, and one of its tables or views.
#pragma once

#include "model/catalog/provider_proposal.h"
#include "views/document/document.h"

class QComboBox;
class QLineEdit;

namespace tributary {

class StatusLine;

class ExternalTableBar : public QWidget {
    Q_OBJECT

public:
    explicit ExternalTableBar(Document& document);

    void setTable(const ExternalTable& table);
    /// Reads the table's columns, and calls `done` later. A fault is shown in the bar.
    void proposeFields(std::function<void(const OfferedFields&)> done);

Q_SIGNALS:
    void fileEdited(const QString& file);
    void tableChosen(const QString& table);

private:
    void browse();
    void listTables();

    Document& m_document;
    ExternalTable m_table;
    QLineEdit* m_file;
    QComboBox* m_tables;
    StatusLine* m_fault;
    LatestTask m_listing;
    LatestTask m_proposing;
};

} // namespace tributary
