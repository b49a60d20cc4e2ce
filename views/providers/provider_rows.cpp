#include "views/providers/provider_rows.h"

#include "model/base/tr.h"
#include "model/catalog/readable.h"
#include "model/providers/provider_preview.h"
#include "views/common/cell_locale.h"
#include "views/common/empty_state.h"
#include "views/common/messages.h"
#include "views/data/filter_header.h"
#include "views/data/grid_view.h"
#include "views/editors/controls.h"
#include "views/flows/field_boxes.h"
#include "views/flows/record_grid.h"

#include <QAction>
#include <QScrollBar>

namespace tributary {

class ProviderRowModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setPreview(ProviderPreview preview) {
        beginResetModel();
        m_preview = std::move(preview);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_preview.rows.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_preview.fields.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Horizontal && section >= 0 && section < columnCount({})) {
            return fieldHeading(m_preview.fields[static_cast<std::size_t>(section)], role);
        }
        return role == Qt::DisplayRole ? countText(section + 1) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        const auto column = static_cast<std::size_t>(index.column());
        const Field& field = m_preview.fields[column];
        const Cell cell = m_preview.rows.columns[column][static_cast<std::size_t>(index.row())];
        switch (role) {
        case Qt::DisplayRole: return cellLine(m_locale.shown(field, cell));
        case Qt::EditRole: return m_locale.plain(field.type, cell);
        case Qt::TextAlignmentRole: return alignmentOf(field);
        default: return {};
        }
    }

private:
    ProviderPreview m_preview;
    CellLocale m_locale;
};

ProviderRows::ProviderRows(Document& document, ObjectId provider, Version version)
    : m_document(document),
      m_provider(provider),
      m_version(version),
      m_model(new ProviderRowModel(this)),
      m_grid(makeRecordGrid("providerRows", Tr::tr("Data"), m_model)),
      m_header(new FilterHeader(m_grid)),
      m_count(plainLabel({}, TextStyle::Muted)),
      m_more(localAction(this, "moreRows", Icon::Down, Tr::tr("More Rows"), {}, [this] {
          m_rows *= 10;
          read();
      })) {
    m_grid->setHorizontalHeader(m_header);
    connect(m_header, &FilterHeader::filtersEdited, this, &ProviderRows::read);
    connect(m_grid->horizontalScrollBar(), &QScrollBar::valueChanged, m_header, &FilterHeader::placeLines);
    m_count->setObjectName("rowCount");
    m_count->setWordWrap(false);
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QHBoxLayout;
    bar->setSpacing(2);
    addButton(*bar,
              localAction(this, "readAgain", Icon::Refresh, Tr::tr("Read Again"), Qt::Key_F5, [this] { read(); }));
    addButton(*bar, m_more);
    bar->addSpacing(10);
    bar->addWidget(m_count, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addWidget(m_grid, 1);
    setFocusProxy(m_grid);
    connect(&document, &Document::dataChanged, this, &ProviderRows::outdate);
    connect(&document, &Document::stored, this, &ProviderRows::outdate);
    connect(&document, &Document::changed, this, &ProviderRows::outdate);
    showMessage(Tr::tr("Reading…"), {});
}

void ProviderRows::showEvent(QShowEvent* /*event*/) {
    if (m_isStale) {
        read();
    }
}

void ProviderRows::outdate() {
    m_isStale = true;
    m_reading.drop();
    if (isVisible()) {
        read();
    }
}

void ProviderRows::showColumnsOf(const Object& provider, const Catalog& catalog) {
    std::vector<ReadableField> readable = readableFields(provider, catalog);
    std::erase_if(readable, [](const ReadableField& field) { return field.kind == ReadableField::Kind::Navigation; });
    const std::vector<Field> before = std::exchange(m_fields, plainFields(readable));
    if (fieldNames(before) != fieldNames(m_fields)) {
        m_model->setPreview({.fields = m_fields});
        m_header->setColumns(fieldNames(m_fields));
        m_needsWidths = true;
    }
}

Filter ProviderRows::typedFilter() const {
    const CellLocale notation;
    Filter filter;
    for (int column = 0; const Field& field : m_fields) {
        std::ranges::copy(notation.conditions(field, m_header->filterText(column++)), std::back_inserter(filter));
    }
    return filter;
}

void ProviderRows::read() {
    m_reading.drop();
    m_isStale = false;
    const bool isDeployed = m_version == Version::Deployed && m_document.deployed().find(m_provider) != nullptr;
    const Catalog& catalog = isDeployed ? m_document.deployed() : m_document.working();
    if (catalog.find(m_provider) == nullptr) {
        return;
    }
    showColumnsOf(catalog.get(m_provider), catalog);
    Filter filter;
    try {
        filter = typedFilter();
    } catch (const Error& error) {
        showMessage(Tr::tr("There is no data to show"), error.text());
        return;
    }
    const QString version = m_document.draftsNeededBy({m_provider}).empty() ? QString()
                            : isDeployed                                    ? " · " + Tr::tr("as deployed")
                                                                            : " · " + Tr::tr("from the draft");
    const auto present = [this, version, isFiltered = !filter.empty()](ProviderPreview preview) {
        constexpr std::size_t mostCells = 5'000'000;
        const auto rows = static_cast<int>(preview.rows.size());
        m_count->setText((preview.hasMore ? Tr::tr("Only the first %Ln row(s)", nullptr, rows)
                                          : Tr::tr("%Ln row(s)", nullptr, rows)) +
                         version);
        m_more->setEnabled(preview.hasMore && m_rows * 10 * preview.fields.size() <= mostCells);
        m_model->setPreview(std::move(preview));
        if (m_needsWidths) {
            m_grid->fitColumns();
            m_needsWidths = rows == 0;
        }
        m_grid->emptyState().setText(
            Tr::tr("No rows"), isFiltered ? QString() : Tr::tr("Load and activate data in what this provider reads."));
        m_grid->emptyState().setVisible(rows == 0);
    };
    m_count->setText(Tr::tr("Reading…"));
    m_more->setEnabled(false);
    m_reading = m_document.jobs().read(
        {}, this,
        [project = m_document.project(), catalog, id = m_provider, rows = m_rows, filter](const Job& job) {
            return previewOf(project, catalog, catalog.get(id), rows, job, filter);
        },
        present, [this](const Error& error) { showMessage(Tr::tr("There is no data to show"), error.text()); });
}

void ProviderRows::showMessage(const QString& headline, const QString& advice) {
    m_count->clear();
    m_more->setEnabled(false);
    m_model->setPreview({.fields = m_fields});
    m_grid->emptyState().setText(headline, advice.section('\n', 0, 5));
    m_grid->emptyState().show();
}

ProviderDataTab::ProviderDataTab(Document& document, ObjectId provider) : Tab(document, provider) {
    auto* rows = new ProviderRows(document, provider, ProviderRows::Version::Deployed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 8);
    layout->addWidget(rows);
    setFocusProxy(rows);
}

QString ProviderDataTab::title() const {
    return Tr::tr("%1 Data").arg(Tab::title());
}

QIcon ProviderDataTab::icon() const {
    return iconOf(Icon::Data);
}

} // namespace tributary
