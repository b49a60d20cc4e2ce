// The rows of one of an ADSO's tables, fetched page by page in the background.
// Qt's headers and selections cost time and memory for each row, so the model shows a window that slides over the
// table.
#pragma once

#include "model/providers/table_pages.h"
#include "views/common/cell_locale.h"
#include "views/document/document.h"

#include <QAbstractTableModel>
#include <QCache>
#include <QIcon>

#include <deque>

namespace tributary {

/// The kind of image: "Before", "New" and so on.
QString labelOf(RecordMode mode);
QColor colorOf(RecordMode mode);

class RowModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int usualWindowRows = 100000;
    static constexpr int pageRows = 256;
    static constexpr int cachedPages = 48;

    RowModel(Document& document, QObject* parent, int windowRows = usualWindowRows);

    /// The rows shown so far stay until the new ones are there. A task with a title is listed under Jobs.
    void open(const TableChoice& choice, const QString& title = {});
    /// Shows no rows, for this reason.
    void fail(const QString& reason);
    bool isOpening() const { return m_opening.isPending(); }
    const QString& failure() const { return m_failure; }

    const std::vector<Field>& fields() const { return m_fields; }
    bool isKey(int column) const;
    /// Direct-update ADSOs only.
    bool isEditable() const { return m_source != nullptr && m_adso.kind == AdsoKind::DirectUpdate; }

    std::int64_t totalRows() const { return m_total; }
    /// The table's row that is the model's row 0.
    std::int64_t firstRow() const { return m_first; }
    /// Moves the window, unless that row of the table lies well inside it.
    void slideTo(std::int64_t tableRow);

    /// A row's values in the exact notation; empty while the row is being fetched.
    QStringList exactRow(int row) const;
    using Spelling = std::function<QString(const FieldType&, Cell)>;
    /// Reads cells in the background, whether or not they are in memory.
    void read(const QRect& cells, const Spelling& spell, const std::function<void(std::vector<QStringList>)>& done);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

Q_SIGNALS:
    /// Opening has ended, in any way.
    void opened();

private:
    class Source;
    struct Opened;

    void adopt(Opened opened);
    void resizeWindow(int rows);
    void announceCells();
    /// Null while the page is not in memory; it is then fetched.
    const Page* pageOf(int row) const;
    std::size_t placeInPage(int row) const { return static_cast<std::size_t>((m_first + row) % pageRows); }
    void fetchNext();
    QVariant textAt(const QModelIndex& index, Cell cell, RecordMode mode) const;

    Document& m_document;
    int m_windowRows;
    TableChoice m_choice;
    CellLocale m_locale;
    QIcon m_keyIcon;
    QString m_failure;
    std::shared_ptr<Source> m_source;
    Adso m_adso;
    std::vector<Field> m_fields;
    std::int64_t m_total = 0;
    std::int64_t m_first = 0;
    int m_rows = 0;
    QCache<std::int64_t, Page> m_pages{cachedPages};
    mutable std::deque<std::int64_t> m_wanted; ///< Newest first.
    mutable std::int64_t m_lastSeenPage = 0;
    QTimer* m_fetchSoon;
    LatestTask m_opening;
    LatestTask m_fetching;
    LatestTask m_reading;
};

} // namespace tributary
