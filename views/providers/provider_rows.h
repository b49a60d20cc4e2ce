// The first rows of a provider that stores nothing, as a page of its editor and as a tab of their own.
#pragma once

#include "views/document/tab.h"

class QLabel;

namespace tributary {

class FilterHeader;
class GridView;
class ProviderRowModel;

/// It reads while it is visible, and again after each change of the model or the data.
class ProviderRows : public QWidget {
public:
    enum class Version : std::uint8_t {
        Draft,
        Deployed, ///< The draft, as long as there is no other.
    };

    ProviderRows(Document& document, ObjectId provider, Version version);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void outdate();
    void read();
    void showColumnsOf(const Object& provider, const Catalog& catalog);
    /// Throws Error::Code::BadValue.
    Filter typedFilter() const;
    void showMessage(const QString& headline, const QString& advice);

    Document& m_document;
    ObjectId m_provider;
    Version m_version;
    ProviderRowModel* m_model;
    GridView* m_grid;
    FilterHeader* m_header;
    std::vector<Field> m_fields;
    bool m_needsWidths = true;
    QLabel* m_count;
    QAction* m_more;
    std::size_t m_rows = 1000;
    bool m_isStale = true;
    LatestTask m_reading;
};

class ProviderDataTab : public Tab {
public:
    ProviderDataTab(Document& document, ObjectId provider);

    QString title() const override;
    QIcon icon() const override;
};

} // namespace tributary
