#include "views/data/row_model.h"

#include "model/base/tr.h"
#include "model/catalog/segments.h"
#include "model/providers/row_source.h"
#include "model/values/format.h"
#include "views/common/colors.h"
#include "views/common/icons.h"
#include "views/common/messages.h"

#include <QTimer>

#include <mutex>

namespace tributary {

QString labelOf(RecordMode mode) {
    switch (mode) {
    case RecordMode::After: return Tr::tr("After", "record mode");
    case RecordMode::New: return Tr::tr("New", "record mode");
    case RecordMode::Additive: return Tr::tr("Additive", "record mode");
    case RecordMode::Before: return Tr::tr("Before", "record mode");
    case RecordMode::Delete: return Tr::tr("Delete", "record mode");
    case RecordMode::Reverse: return Tr::tr("Reverse", "record mode");
    }
    return {};
}

QColor colorOf(RecordMode mode) {
    switch (mode) {
    case RecordMode::New: return colorOf(Tone::Good);
    case RecordMode::Before: return colorOf(Tone::Warning);
    case RecordMode::Delete:
    case RecordMode::Reverse: return colorOf(Tone::Bad);
    default: return colorOf(Tone::Info);
    }
}

/// Lets the tasks of several threads take turns at the pages.
class RowModel::Source {
public:
    Source(const ProjectFile& project, const TableChoice& choice, const Job& job)
        : m_project(project), m_pages(project, choice, job) {}

    const TablePages& table() const { return m_pages; }
    ShownPage rows(std::int64_t first, std::int64_t count, const Texting& texting, const Job& job) {
        const std::scoped_lock lock(m_turn);
        ShownPage page{m_pages.page(first, std::min(count, m_pages.rowCount() - first), job), {}, texting.edition};
        if (texting.display != TextDisplay::Key && texting.fields == m_pages.fields()) {
            page.texts = textsOf(m_project, page.rows, texting.texted, texting.choice, job);
        }
        return page;
    }

private:
    std::mutex m_turn;
    ProjectFile m_project;
    TablePages m_pages;
};

QString RowModel::ShownPage::textOf(std::size_t field, std::size_t row) const {
    const auto found = texts.find(field);
    return found == texts.end() ? QString() : QString::fromUtf8(QByteArrayView(found->second[row]));
}

struct RowModel::Opened {
    std::shared_ptr<Source> source;
    std::map<std::int64_t, ShownPage> pages{};
};

RowModel::RowModel(Document& document, QObject* parent, int windowRows)
    : QAbstractTableModel(parent),
      m_document(document),
      m_windowRows(windowRows),
      m_keyIcon(iconOf(Icon::Key)),
      m_fetchSoon(new QTimer(this)) {
    m_fetchSoon->setSingleShot(true);
    connect(m_fetchSoon, &QTimer::timeout, this, &RowModel::fetchNext);
    for (const auto signal : {&Document::languageChanged, &Document::dataChanged, &Document::stored}) {
        connect(&document, signal, this, &RowModel::renewTexts);
    }
}

// The old texts stay on screen until their pages are read again.
void RowModel::renewTexts() {
    const Object* deployed = m_document.deployed().find(m_choice.adso);
    const bool hadTexts = hasTexts();
    m_texting.fields = deployed != nullptr ? fieldsOf(deployed->shape(), m_choice.table) : std::vector<Field>();
    m_texting.texted = textedFieldsOf(m_texting.fields, m_document.deployed());
    m_texting.choice = {.language = m_document.language()};
    m_texting.edition += hadTexts || hasTexts() ? 1 : 0;
    m_wanted.clear();
    announceCells();
    if (hadTexts != hasTexts()) {
        Q_EMIT textsChanged();
    }
}

void RowModel::setTextDisplay(TextDisplay display) {
    m_texting.display = display;
    m_displayChanged = m_source != nullptr;
    renewTexts();
}

bool RowModel::isCurrent(std::int64_t page) const {
    return m_pages.contains(page) && m_pages.object(page)->edition == m_texting.edition;
}

void RowModel::open(const TableChoice& choice, const QString& title) {
    m_choice = choice;
    m_fetching.drop();
    renewTexts();
    // The pages on screen come along, so that a refresh does not blink.
    const auto work = [project = m_document.project(), choice, seen = m_lastSeenPage,
                       texting = m_texting](const Job& job) {
        for (;; job.checkStop()) {
            try {
                Opened opened{.source = std::make_shared<Source>(project, choice, job)};
                const std::int64_t pages = (opened.source->table().rowCount() + pageRows - 1) / pageRows;
                const std::int64_t last = std::min(seen, pages - 1);
                for (std::int64_t page = std::max<std::int64_t>(0, last - 1); page <= last; ++page) {
                    opened.pages.emplace(page, opened.source->rows(page * pageRows, pageRows, texting, job));
                }
                return opened;
            } catch (const Error& error) {
                if (error.code() != Error::Code::Stale) {
                    throw;
                }
            }
        }
    };
    m_opening = m_document.jobs().read(
        title, this, work, [this](Opened opened) { adopt(std::move(opened)); },
        [this](const Error& error) { fail(error.text()); });
    connect(m_opening.get(), &Task::finished, this, [this, task = m_opening.get()] {
        if (task == m_opening.get() && task->state() == Task::State::Cancelled) {
            fail(Tr::tr("Reading was cancelled."));
        }
    });
}

void RowModel::fail(const QString& reason) {
    m_opening.drop();
    m_fetching.drop();
    m_failure = reason;
    m_source.reset();
    resizeWindow(0);
    m_total = 0;
    m_first = 0;
    m_pages.clear();
    Q_EMIT opened();
}

void RowModel::adopt(Opened opened) {
    const TablePages& table = opened.source->table();
    const bool newColumns = table.fields() != m_fields || table.adso() != m_adso;
    const int rows = static_cast<int>(std::min<std::int64_t>(table.rowCount(), m_windowRows));
    if (newColumns) {
        beginResetModel();
        m_adso = table.adso();
        m_fields = table.fields();
        m_rows = rows;
    } else {
        resizeWindow(std::min(rows, m_rows));
    }
    m_failure.clear();
    m_source = opened.source;
    m_total = table.rowCount();
    m_first = std::min(m_first, m_total - rows);
    m_wanted.clear();
    m_pages.clear();
    for (auto& [number, page] : opened.pages) {
        m_pages.insert(number, new ShownPage(std::move(page)));
    }
    if (newColumns) {
        endResetModel();
    }
    resizeWindow(rows);
    announceCells();
    Q_EMIT this->opened();
}

void RowModel::resizeWindow(int rows) {
    if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    } else if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
}

void RowModel::announceCells() {
    if (m_rows > 0 && columnCount() > 0) {
        Q_EMIT dataChanged(index(0, 0), index(m_rows - 1, columnCount() - 1));
        Q_EMIT headerDataChanged(Qt::Vertical, 0, m_rows - 1);
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
}

void RowModel::slideTo(std::int64_t tableRow) {
    const int rows = m_rows;
    const std::int64_t first = std::clamp<std::int64_t>(tableRow - (rows / 2), 0, m_total - rows);
    if (first == m_first || std::abs(tableRow - (m_first + (rows / 2))) < rows * 2 / 5) {
        return;
    }
    // Rows leave at one end and arrive at the other, so that the selection stays on the rows that remain.
    const int moved = static_cast<int>(std::min<std::int64_t>(std::abs(first - m_first), rows));
    if (first > m_first) {
        beginRemoveRows({}, 0, moved - 1);
        m_first = first;
        m_rows -= moved;
        endRemoveRows();
        resizeWindow(rows);
    } else {
        resizeWindow(rows - moved);
        beginInsertRows({}, 0, moved - 1);
        m_first = first;
        m_rows = rows;
        endInsertRows();
    }
}

const RowModel::ShownPage* RowModel::pageOf(int row) const {
    constexpr std::size_t maxWanted = 4; // What was only scrolled past is never fetched.
    const std::int64_t number = (m_first + row) / pageRows;
    m_lastSeenPage = number;
    const ShownPage* page = m_pages.object(number);
    if (!isCurrent(number) && (m_wanted.empty() || m_wanted.front() != number)) {
        std::erase(m_wanted, number);
        m_wanted.push_front(number);
        m_wanted.resize(std::min(m_wanted.size(), maxWanted));
        m_fetchSoon->start(0);
    }
    return page != nullptr && placeInPage(row) < page->rows.size() ? page : nullptr;
}

void RowModel::fetchNext() {
    std::erase_if(m_wanted, [this](std::int64_t number) { return isCurrent(number); });
    if (m_wanted.empty() || m_source == nullptr || m_fetching.isPending() || isOpening()) {
        return;
    }
    const std::int64_t number = m_wanted.front();
    m_fetching = m_document.jobs().read(
        {}, this,
        [source = m_source, number, texting = m_texting](const Job& job) {
            return source->rows(number * pageRows, pageRows, texting, job);
        },
        [this, number](ShownPage page) {
            m_pages.insert(number, new ShownPage(std::move(page)));
            announceCells();
            if (std::exchange(m_displayChanged, false)) {
                Q_EMIT textsChanged();
            }
            m_fetchSoon->start(0);
        },
        [this](const Error& error) { error.code() == Error::Code::Stale ? open(m_choice) : fail(error.text()); });
}

void RowModel::read(const QRect& cells, const Spelling& spell,
                    const std::function<void(std::vector<QStringList>)>& done) {
    if (m_source == nullptr || cells.isEmpty()) {
        return;
    }
    const auto work = [source = m_source, first = m_first + cells.top(), cells, spell,
                       texting = m_texting](const Job& job) {
        std::vector<QStringList> texts;
        for (int done = 0; done < cells.height(); done += pageRows, job.checkStop()) {
            const ShownPage page = source->rows(first + done, std::min(pageRows, cells.height() - done), texting, job);
            for (std::size_t row = 0; row < page.rows.size(); ++row) {
                QStringList& line = texts.emplace_back();
                for (std::size_t column = cells.left(); std::cmp_less_equal(column, cells.right()); ++column) {
                    line << spell(source->table().fields()[column].type, page.rows.columns[column][row]);
                    if (const QString text = page.textOf(column, row);
                        texting.display == TextDisplay::Both && page.texts.contains(column)) {
                        line << text;
                    } else if (!text.isEmpty()) {
                        line.back() = text;
                    }
                }
            }
        }
        return texts;
    };
    m_reading = m_document.jobs().read({}, this, work, done);
}

QStringList RowModel::exactRow(int row) const {
    QStringList texts;
    if (const Page* page = pageOf(row)) {
        for (std::size_t column = 0; column < m_fields.size(); ++column) {
            texts << textOf(m_fields[column].type, page->rows.columns[column][placeInPage(row)]);
        }
    }
    return texts;
}

bool RowModel::isKey(int column) const {
    const Field& field = m_fields.at(static_cast<std::size_t>(column));
    return !isReserved(field.name) && m_adso.isKey(field);
}

int RowModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_rows;
}

int RowModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_fields.size());
}

QString RowModel::keyAt(const QModelIndex& index, Cell cell, RecordMode mode) const {
    const Field& field = m_fields[static_cast<std::size_t>(index.column())];
    if (isRecordMode(field.name)) {
        return cell.empty() ? labelOf(mode) : QString("%1 (%2)").arg(labelOf(mode), textOf(field.type, cell));
    }
    if (field.type.isNumber() && isKey(index.column())) {
        return m_locale.plain(field.type, cell);
    }
    return m_locale.shown(field, cell.substr(0, maxShownBytes)) + (cell.size() > maxShownBytes ? "…" : "");
}

QString RowModel::textAt(const QModelIndex& index, const ShownPage& page, TextDisplay display) const {
    const std::size_t row = placeInPage(index.row());
    const auto column = static_cast<std::size_t>(index.column());
    const QString key = keyAt(index, page.rows.columns[column][row], page.rows.modes[row]);
    const QString text = display == TextDisplay::Key ? QString() : page.textOf(column, row);
    return text.isEmpty() ? key : display == TextDisplay::Text || key.isEmpty() ? text : key + " · " + text;
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    const ShownPage* page = index.isValid() ? pageOf(index.row()) : nullptr;
    if (page == nullptr) {
        return {};
    }
    const std::size_t row = placeInPage(index.row());
    const auto column = static_cast<std::size_t>(index.column());
    const FieldType& type = m_fields[column].type;
    const Cell cell = page->rows.columns[column][row];
    const RecordMode mode = page->rows.modes[row];
    const bool changed = row < page->changedColumns.size() && std::ranges::count(page->changedColumns[row], column) > 0;
    const bool coloured =
        m_choice.table == Table::ChangeLog || (m_choice.table == Table::Inbound && mode != RecordMode::After);
    switch (role) {
    case Qt::DisplayRole: return textAt(index, *page, m_texting.display);
    case Qt::EditRole: return m_locale.plain(type, cell);
    case Qt::ToolTipRole:
        return cell.size() > 30 || page->texts.contains(column) ? plainToolTip(textAt(index, *page, TextDisplay::Both))
                                                                : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>((type.isNumber() && !page->texts.contains(column) ? Qt::AlignRight : Qt::AlignLeft) |
                                Qt::AlignVCenter);
    case Qt::BackgroundRole: return coloured ? QBrush(washOf(colorOf(mode), changed ? 0.34F : 0.11F)) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setWeight(QFont::DemiBold);
        return changed ? font : QVariant();
    }
    default: return {};
    }
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical) {
        return role == Qt::DisplayRole ? countText(m_first + section + 1) : QVariant();
    }
    if (section < 0 || section >= columnCount()) {
        return {};
    }
    const Field& field = m_fields[static_cast<std::size_t>(section)];
    switch (role) {
    case Qt::DisplayRole: return field.name.text();
    case Qt::DecorationRole: return isKey(section) ? m_keyIcon : QVariant();
    case Qt::TextAlignmentRole: return static_cast<int>(Qt::AlignLeft | Qt::AlignVCenter);
    case Qt::ToolTipRole: {
        const QString type = isKey(section) ? Tr::tr("%1, key field").arg(field.type.text()) : field.type.text();
        return plainToolTip((m_document.textOf(descriptionsOf(field, m_document.deployed())) + '\n' + type).trimmed());
    }
    default: return {};
    }
}

Qt::ItemFlags RowModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    return flags.setFlag(Qt::ItemIsEditable, index.isValid() && isEditable() && !isKey(index.column()));
}

} // namespace tributary
