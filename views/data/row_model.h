// The rows of one of an ADSO's tables, fetched page by page in the background.
// Qt's headers and selections cost time and memory for each row, so the model shows a window that slides over the
// table.
#pragma once

#include "model/providers/table_pages.h"
#include "model/providers/texts.h"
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
    /// Whether some field is an InfoObject with texts. Sorting and filtering go by keys, whatever is shown.
    bool hasTexts() const { return !m_texting.texted.empty(); }
    void setTextDisplay(TextDisplay display);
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
    /// Reads cells in the background, whether or not they are in memory. A key and its text are a cell each.
    void read(const QRect& cells, const Spelling& spell, const std::function<void(std::vector<QStringList>)>& done);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

Q_SIGNALS:
    /// Opening has ended, in any way.
    void opened();
    /// The texts on screen have arrived after a change of what is shown, or hasTexts() has changed.
    void textsChanged();

private:
    class Source;
    struct Opened;
    /// Which texts come with the rows.
    struct Texting {
        std::vector<Field> fields{};
        std::vector<TextedField> texted{};
        TextChoice choice{};
        TextDisplay display = TextDisplay::Both;
        int edition = 0; ///< Rises whenever texts that were read may be out of date.
    };
    struct ShownPage : Page {
        std::map<std::size_t, Column> texts{}; ///< By field.
        int edition = 0;

        /// Empty where the cell has none.
        QString textOf(std::size_t field, std::size_t row) const;
    };

    void renewTexts();
    bool isCurrent(std::int64_t page) const;

    void adopt(Opened opened);
    void resizeWindow(int rows);
    void announceCells();
    /// Null while the page is not in memory; it is then fetched.
    const ShownPage* pageOf(int row) const;
    std::size_t placeInPage(int row) const { return static_cast<std::size_t>((m_first + row) % pageRows); }
    void fetchNext();
    QString keyAt(const QModelIndex& index, Cell cell, RecordMode mode) const;
    QString textAt(const QModelIndex& index, const ShownPage& page, TextDisplay display) const;

    Document& m_document;
    int m_windowRows;
    TableChoice m_choice;
    Texting m_texting;
    bool m_displayChanged = false;
    CellLocale m_locale;
    QIcon m_keyIcon;
    QString m_failure;
    std::shared_ptr<Source> m_source;
    Adso m_adso;
    std::vector<Field> m_fields;
    std::int64_t m_total = 0;
    std::int64_t m_first = 0;
    int m_rows = 0;
    QCache<std::int64_t, ShownPage> m_pages{cachedPages};
    mutable std::deque<std::int64_t> m_wanted; ///< Newest first.
    mutable std::int64_t m_lastSeenPage = 0;
    QTimer* m_fetchSoon;
    LatestTask m_opening;
    LatestTask m_fetching;
    LatestTask m_reading;
};

} // namespace tributary
