#include "model/providers/table_pages.h"

#include "model/base/tr.h"
#include "model/providers/row_source.h"
#include "model/store/active_rows.h"
#include "model/store/catalog_tables.h"
#include "model/store/connection.h"
#include "model/store/packages.h"

#include <deque>

namespace tributary {
namespace {

/// For each row that a filter accepts: the cell to sort by and the bytes that find the row again.
class RowList {
public:
    void add(Cell sortCell, std::string_view locator) {
        constexpr std::size_t chunkSize = std::size_t{4} << 20U;
        const std::size_t size = sortCell.size() + locator.size();
        if (m_chunks.empty() || m_chunks.back().size() + size > m_chunks.back().capacity()) {
            m_chunks.emplace_back().reserve(std::max(chunkSize, size));
        }
        std::string& chunk = m_chunks.back();
        m_entries.push_back({static_cast<std::uint64_t>(prefixOf(sortCell) >> 64U), chunk.data() + chunk.size(),
                             static_cast<std::uint32_t>(sortCell.size()), static_cast<std::uint32_t>(locator.size())});
        chunk.append(sortCell).append(locator);
    }

    /// Equal cells stay in the order of their locators.
    void sort(bool descending, const Job& job) {
        constexpr unsigned comparisonsPerCheck = 1U << 20U;
        unsigned comparisons = 0;
        std::ranges::sort(m_entries, [&](const Entry& one, const Entry& other) {
            if (++comparisons % comparisonsPerCheck == 0) {
                job.checkStop();
            }
            const auto order = one.prefix != other.prefix ? one.prefix <=> other.prefix : one.cell() <=> other.cell();
            return std::is_eq(order) ? one.locator() < other.locator() : std::is_lt(order) != descending;
        });
    }

    std::int64_t size() const { return static_cast<std::int64_t>(m_entries.size()); }
    std::string_view locator(std::int64_t row) const { return m_entries[static_cast<std::size_t>(row)].locator(); }

private:
    struct Entry {
        std::uint64_t prefix;
        const char* bytes;
        std::uint32_t cellSize;
        std::uint32_t locatorSize;

        Cell cell() const { return {bytes, cellSize}; }
        std::string_view locator() const { return {bytes + cellSize, locatorSize}; }
    };

    std::deque<std::string> m_chunks;
    std::deque<Entry> m_entries;
};

/// Where a record lies. As bytes it sorts in technical-key order.
struct BlockLocator {
    quint32_be package;
    quint32_be record;
    quint32_be block;
};

void appendRow(Page& page, std::span<const Cell> row, RecordMode mode) {
    for (std::size_t column = 0; column < row.size(); ++column) {
        page.rows.columns[column].append(row[column]);
    }
    page.rows.modes.push_back(mode);
    page.rows.origins.emplace_back();
}

} // namespace

struct TablePages::State {
    ProjectFile project;
    TableChoice choice;
    Object object{};
    std::int64_t version = 0;
    std::int64_t definitionVersion = 0; ///< An ADSO that was never loaded has no other.
    std::vector<Field> fields{};
    std::int64_t rowCount = 0;
    std::optional<RowList> list{};

    /// The key of every `stride`th active row, as far as they are known.
    static constexpr std::int64_t stride = 8192;
    std::vector<std::string> milestones{};

    std::vector<Package> packages{};
    std::vector<std::int64_t> firstRows{}; ///< Of each package.
    PackageRecords records{};
    std::optional<std::size_t> packageInMemory{};

    void buildList(const AdsoStore& store, const Job& job);
    void readActive(const AdsoStore& store, std::int64_t first, std::int64_t last, Page& page, const Job& job);
    void readListedActive(const AdsoStore& store, std::int64_t first, std::int64_t last, Page& page) const;
    void readRecords(const AdsoStore& store, std::int64_t first, std::int64_t last, Page& page, const Job& job);
    void appendImage(const Layout& layout, const Package& package, std::size_t index, Page& page) const;
};

void TablePages::State::buildList(const AdsoStore& store, const Job& job) {
    RowFilter filter(choice.filter, fields);
    const std::size_t sortField = indexOf(fields, choice.sort.value_or(SortOrder()).field).value_or(fields.size());
    const auto sortCell = [&](std::span<const Cell> row) { return sortField < row.size() ? row[sortField] : Cell(); };
    const QString step = Tr::tr("Reading %1").arg(object.name.text());
    RowList& rows = list.emplace();
    if (choice.table == Table::Active && rowCount > 0) {
        for (ActiveScan scan(store.database(), store.active(), filter, std::nullopt, std::set{sortField});
             scan.next();) {
            rows.add(sortCell(scan.row()), scan.record().key);
            if (rows.size() % stride == 0) {
                job.report(step, scan.rowsRead(), rowCount);
            }
        }
    }
    BlockTable table(store.database());
    AddressedRow joined;
    std::vector<Cell> cells(store.layout().size());
    for (std::size_t index = 0; index < packages.size(); ++index) {
        const Package& package = packages[index];
        job.report(step, firstRows[index], rowCount);
        for (std::size_t block = 0; block < package.blocks.size(); ++block) {
            std::string bytes;
            table.read(package.blocks[block], bytes);
            for (std::string_view rest = bytes; !rest.empty();) {
                const Record record = takeRecord(rest);
                store.layout().unpack(record, cells);
                const auto row = joined.join({package.request, package.number, record.number, record.mode}, cells);
                if (filter.accepts(row)) {
                    const auto locator = std::bit_cast<std::array<char, sizeof(BlockLocator)>>(
                        BlockLocator{quint32_be(static_cast<quint32>(index)), quint32_be(record.number),
                                     quint32_be(static_cast<quint32>(block))});
                    rows.add(sortCell(row), {locator.data(), locator.size()});
                }
            }
        }
    }
    if (choice.sort || choice.table != Table::Active) {
        rows.sort(choice.sort && choice.sort->descending, job);
    }
    rowCount = rows.size();
}

void TablePages::State::readActive(const AdsoStore& store, std::int64_t first, std::int64_t last, Page& page,
                                   const Job& job) {
    const QStringList& key = store.active().primaryKey();
    const QString order = " ORDER BY " + key.join(", ");
    if (milestones.empty()) {
        ActiveStatement start(store.database(), store.active(), order + " LIMIT 1");
        start.step();
        milestones.emplace_back(start.record().key);
    }
    ActiveStatement rows(store.database(), store.active(),
                         QString(" WHERE (%1) >= (%2)%3 LIMIT -1 OFFSET ?")
                             .arg(key.join(", "), QStringList(key.size(), "?").join(", "), order));
    const auto seek = [&](std::size_t milestone, std::int64_t offset) {
        rows.statement().bind(rows.restartAt(milestones[milestone]), offset);
    };
    const auto nearest = static_cast<std::size_t>(first / stride);
    while (milestones.size() <= nearest) {
        job.checkStop();
        seek(milestones.size() - 1, stride);
        if (!rows.step()) {
            throwDamagedRecord();
        }
        std::string milestone(rows.record().key);
        rows.statement().reset();
        milestones.push_back(std::move(milestone));
    }
    seek(nearest, first % stride);
    for (std::int64_t row = first; row < last && rows.step(); ++row) {
        appendRow(page, rows.row(), RecordMode::After);
    }
}

void TablePages::State::readListedActive(const AdsoStore& store, std::int64_t first, std::int64_t last,
                                         Page& page) const {
    ActiveLookup lookup(store.database(), store.active());
    std::vector<Cell> cells(fields.size());
    for (std::int64_t row = first; row < last && list; ++row) {
        const std::string_view key = list->locator(row);
        store.layout().unpack({.key = key, .data = lookup.find(key).value_or("")}, cells);
        appendRow(page, cells, RecordMode::After);
    }
}

void TablePages::State::readRecords(const AdsoStore& store, std::int64_t first, std::int64_t last, Page& page,
                                    const Job& job) {
    BlockTable table(store.database());
    for (std::int64_t row = first; row < last; ++row) {
        job.checkStop();
        if (list) {
            std::array<char, sizeof(BlockLocator)> bytes{};
            list->locator(row).copy(bytes.data(), bytes.size());
            const auto locator = std::bit_cast<BlockLocator>(bytes);
            const Package& package = packages[locator.package];
            records.read(table, package.blocks[locator.block]);
            appendImage(store.layout(), package, records.indexOf(locator.record), page);
            continue;
        }
        const auto index = static_cast<std::size_t>(std::ranges::upper_bound(firstRows, row) - firstRows.begin()) - 1;
        if (packageInMemory != index) {
            packageInMemory.reset();
            records.read(table, packages[index]);
            packageInMemory = index;
        }
        appendImage(store.layout(), packages[index], static_cast<std::size_t>(row - firstRows[index]), page);
    }
}

void TablePages::State::appendImage(const Layout& layout, const Package& package, std::size_t index, Page& page) const {
    const Record record = records[index];
    std::vector<Cell> cells(layout.size());
    layout.unpack(record, cells);
    appendRow(page, AddressedRow().join({package.request, package.number, record.number, record.mode}, cells),
              record.mode);
    if (choice.table != Table::ChangeLog) {
        return;
    }
    std::vector<std::size_t>& changed = page.changedColumns.emplace_back();
    const std::size_t before = record.mode == RecordMode::After ? index - 1 : index;
    if (before >= records.size() - 1 || records[before].mode != RecordMode::Before) {
        return;
    }
    std::string old;
    layout.negate(records[before].data, old);
    std::vector<Cell> oldCells = cells;
    layout.unpackData(old, oldCells);
    layout.unpackData(records[before + 1].data, cells);
    for (std::size_t field = 0; field < cells.size(); ++field) {
        if (cells[field] != oldCells[field]) {
            changed.push_back(technicalFields().size() + field);
        }
    }
}

TablePages::TablePages(const ProjectFile& project, const TableChoice& choice, const Job& job)
    : m_state(std::make_unique<State>(State{.project = project, .choice = choice})) {
    State& state = *m_state;
    Reader reader(project, job);
    const AdsoStore store(reader, choice.adso);
    store.require(choice.table);
    state.object = store.object();
    state.version = store.version();
    state.definitionVersion = deployedVersion(reader, choice.adso);
    state.fields = fieldsOf(store.adso(), choice.table);
    state.rowCount = choice.table == Table::Active ? store.activeRows() : 0;
    BlockTable table(reader);
    for (const Request& request : store.requestsIn(choice.table)) {
        if (choice.request.value_or(request.tsn) != request.tsn) {
            continue;
        }
        for (Package& package : table.packagesOf(request.tsn)) {
            state.firstRows.push_back(std::exchange(state.rowCount, state.rowCount + package.records));
            state.packages.push_back(std::move(package));
        }
    }
    if (choice.sort || !choice.filter.empty()) {
        state.buildList(store, job);
    }
}

TablePages::~TablePages() = default;

const Adso& TablePages::adso() const {
    return std::get<Adso>(m_state->object.definition);
}

const std::vector<Field>& TablePages::fields() const {
    return m_state->fields;
}

std::int64_t TablePages::rowCount() const {
    return m_state->rowCount;
}

Page TablePages::page(std::int64_t first, std::int64_t count, const Job& job) {
    State& state = *m_state;
    Reader reader(state.project, job);
    const AdsoStore store(reader, state.object);
    if (store.version() != state.version || deployedVersion(reader, state.object.id) != state.definitionVersion) {
        throw Error(Error::Code::Stale, Tr::tr("The data has changed."), store.place());
    }
    Page page;
    page.rows.reset(state.fields.size());
    const std::int64_t last = std::min(first + count, state.rowCount);
    if (first < 0 || first >= last) {
        return page;
    }
    if (state.choice.table != Table::Active) {
        state.readRecords(store, first, last, page, job);
    } else if (state.list) {
        state.readListedActive(store, first, last, page);
    } else {
        state.readActive(store, first, last, page, job);
    }
    return page;
}

} // namespace tributary
