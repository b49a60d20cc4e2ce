#include "model/providers/hash_join.h"

#include "model/base/tr.h"
#include "model/store/layout.h"
#include "model/values/format.h"
#include "model/values/spelling.h"

#include <tsl/robin_map.h>

#include <atomic>
#include <mutex>

namespace tributary {
namespace {

/// A number that is a characteristic, such as a share or a price. A formula that applies it to a repeated key figure
/// gives a value of its own for each of its rows, so it always tells which row it is from.
bool isFactor(const Field& field) {
    return field.type.isNumber() && !field.isKeyFigure();
}

struct JoinSide {
    ScanPlan plan;
    std::vector<std::size_t> keyColumns{};
    std::vector<JoinKey> keys{};
    bool keepsAll = false; ///< Its rows come also without a partner.
};

/// The key of a side's rows as one string of bytes.
class JoinKeyReader {
public:
    explicit JoinKeyReader(const JoinSide& side) : m_columns(side.keyColumns), m_keys(side.keys) {}

    Cell of(const ScanBatch& batch, std::size_t row) {
        if (m_keys.size() == 1) {
            return m_keys.front().of(batch.columns[m_columns.front()].cells[row]);
        }
        m_packed.clear();
        for (std::size_t part = 0; part < m_keys.size(); ++part) {
            appendDataCell(m_packed, m_keys[part].of(batch.columns[m_columns[part]].cells[row]));
        }
        return m_packed;
    }

private:
    std::vector<std::size_t> m_columns;
    std::vector<JoinKey> m_keys;
    std::string m_packed;
};

/// What the lanes of one join share.
struct JoinTable {
    struct Output {
        bool isHeld;
        std::size_t column;
        bool isKeyFigure;
        bool isFactor;
        std::string absent;
    };

    JoinTable(Join definition, JoinSide heldSide, JoinSide streamedSide)
        : join(std::move(definition)), held(std::move(heldSide)), streamed(std::move(streamedSide)) {}

    /// The first lane to come reads the held side.
    void fill(const Lane& lane) {
        const std::scoped_lock lock(mutex);
        if (failure) {
            std::rethrow_exception(failure);
        }
        try {
            if (!std::exchange(isFilled, true)) {
                read(lane);
                link();
            }
        } catch (...) {
            failure = std::current_exception();
            throw;
        }
    }

    void read(const Lane& lane) {
        constexpr std::size_t mostBytes = std::size_t{2} << 30U;
        rows.reset(held.plan.fields.size());
        JoinKeyReader key(held);
        const Batches source = held.plan.open(lane.alone());
        for (ScanBatch batch; source && source->next(batch); rows.size += batch.size) {
            for (std::size_t row = 0; row < batch.size; ++row) {
                keys.append(key.of(batch, row));
            }
            std::size_t bytes = keys.byteSize() + keys.size() * sizeof(Cell);
            for (std::size_t column = 0; column < rows.columns.size(); ++column) {
                const ScanColumn& in = batch.columns[column];
                ScanColumn& out = rows.columns[column];
                const bool repeats =
                    held.plan.repeated.contains(held.plan.fields[column].name) || isFactor(held.plan.fields[column]);
                for (std::size_t row = 0; row < batch.size; ++row) {
                    out.cells.append(in.cells[row]);
                    if (repeats) {
                        out.occurrences.append(in.occurrences.size() > 0 ? in.occurrences[row] : Cell());
                    }
                }
                bytes += out.cells.byteSize() + out.occurrences.byteSize();
            }
            if (bytes > mostBytes) {
                throw Error(Error::Code::Refused,
                            Tr::tr("The smaller side of a join needs more than 2 GiB. Narrow it with a filter."),
                            join.place);
            }
        }
    }

    /// Backwards, so that the rows of a key follow one another in their order.
    void link() {
        nexts.assign(rows.size, noRow);
        matched = std::vector<std::atomic<bool>>(held.keepsAll ? rows.size : 0);
        for (auto row = static_cast<std::uint32_t>(rows.size); row-- > 0;) {
            const auto [entry, isNew] = firsts.try_emplace(keys[row], row);
            if (isNew) {
                continue;
            }
            if (!join.looksUp) {
                nexts[row] = entry->second;
                hasTwins = true;
            } else if (join.refusesRivals) {
                refuseRivals(row, entry->second);
            }
            entry.value() = row;
        }
    }

    void refuseRivals(std::uint32_t one, std::uint32_t other) const {
        if (std::ranges::all_of(rows.columns, [&](const ScanColumn& in) { return in.cells[one] == in.cells[other]; })) {
            return;
        }
        QStringList key;
        for (const std::size_t column : held.keyColumns) {
            key << inQuotes(textOf(held.plan.fields[column].type, rows.columns[column].cells[one]).toStdString());
        }
        throw Error(Error::Code::BadValue,
                    Tr::tr("The master data has different rows for the key %1.").arg(key.join(", ")), join.place);
    }

    Join join;
    JoinSide held;
    JoinSide streamed;
    std::vector<Output> outputs;

    std::mutex mutex;
    bool isFilled = false;
    std::exception_ptr failure;
    ScanBatch rows;
    Column keys;
    tsl::robin_map<Cell, std::uint32_t> firsts;
    std::vector<std::uint32_t> nexts;
    bool hasTwins = false;
    std::vector<std::atomic<bool>> matched;
    std::atomic<std::size_t> lanesDone = 0;
};

class JoinedBatches : public BatchSource {
public:
    JoinedBatches(std::shared_ptr<JoinTable> table, const Lane& lane)
        : m_table(std::move(table)), m_lane(lane), m_key(m_table->streamed) {
        m_table->fill(lane);
        if (m_table->rows.size > 0 || m_table->streamed.keepsAll) {
            m_source = m_table->streamed.plan.open(lane);
        }
        m_in.reset(m_table->streamed.plan.fields.size());
    }

    bool next(ScanBatch& batch) override {
        m_streamedRows.clear();
        m_heldRows.clear();
        m_hasTwin.clear();
        while (m_source && m_heldRows.empty()) {
            if (m_row == m_in.size) {
                m_rowsBefore += m_in.size;
                m_row = 0;
                if (!m_source->next(m_in)) {
                    m_source.reset();
                    m_in.reset(m_table->streamed.plan.fields.size());
                    break;
                }
            }
            pairRows();
        }
        if (m_heldRows.empty()) {
            addUnmatched();
        }
        batch.reset(m_table->outputs.size());
        batch.size = m_heldRows.size();
        for (std::size_t column = 0; column < batch.columns.size(); ++column) {
            fill(m_table->outputs[column], batch.columns[column]);
        }
        return batch.size > 0;
    }

private:
    bool isFull() const { return m_heldRows.size() >= m_limit; }

    void addPair(std::uint32_t streamed, std::uint32_t held, bool hasTwin) {
        m_streamedRows.push_back(streamed);
        m_heldRows.push_back(held);
        m_hasTwin.push_back(hasTwin ? 1 : 0);
    }

    void pairRows() {
        JoinTable& table = *m_table;
        while (m_row < m_in.size && !isFull()) {
            const bool continues = m_partner != noRow;
            if (!continues) {
                const auto found = table.firsts.find(m_key.of(m_in, m_row));
                m_partner = found != table.firsts.end() ? found->second : noRow;
            }
            if (m_partner != noRow) {
                const std::uint32_t following = table.hasTwins ? table.nexts[m_partner] : noRow;
                addPair(m_row, m_partner, continues || following != noRow);
                if (table.held.keepsAll) {
                    table.matched[m_partner].store(true, std::memory_order_relaxed);
                }
                m_partner = following;
            } else if (table.streamed.keepsAll) {
                addPair(m_row, noRow, false);
            }
            m_row += m_partner == noRow ? 1 : 0;
        }
    }

    /// Only the lane that ends last knows which held rows have found no partner.
    void addUnmatched() {
        JoinTable& table = *m_table;
        if (!m_unmatched) {
            m_unmatched = ++table.lanesDone == m_lane.count ? 0 : table.matched.size();
        }
        for (std::size_t& row = *m_unmatched; row < table.matched.size() && !isFull(); ++row) {
            if (!table.matched[row]) {
                addPair(noRow, static_cast<std::uint32_t>(row), false);
            }
        }
    }

    void fill(const JoinTable::Output& output, ScanColumn& out) const {
        const ScanColumn& in = (output.isHeld ? m_table->rows : m_in).columns[output.column];
        const std::vector<std::uint32_t>& rows = output.isHeld ? m_heldRows : m_streamedRows;
        gather(out.cells, in.cells, rows, output.absent);
        if (!output.isFactor &&
            (!output.isKeyFigure || (!output.isHeld && !m_table->hasTwins && in.occurrences.size() == 0))) {
            return;
        }
        for (std::size_t pair = 0; pair < rows.size(); ++pair, out.occurrences.endCell()) {
            const std::uint32_t row = rows[pair];
            if (row == noRow || out.cells[pair].empty()) {
                continue;
            }
            if (in.occurrences.size() > 0 && !in.occurrences[row].empty()) {
                out.occurrences.bytes() += in.occurrences[row];
            } else if (output.isHeld) {
                appendOccurrence(out.occurrences.bytes(), 0, row);
            } else if (m_hasTwin[pair] != 0 || output.isFactor) {
                appendOccurrence(out.occurrences.bytes(), m_lane.number + 1, m_rowsBefore + row);
            }
        }
    }

    void appendOccurrence(std::string& out, std::size_t stream, std::size_t row) const {
        std::array<char, 1 + 3 * maxVarintSize> bytes{'j'};
        out.append(bytes.data(), putVarint(putVarint(putVarint(&bytes[1], m_table->join.number), stream), row));
    }

    std::shared_ptr<JoinTable> m_table;
    Lane m_lane;
    JoinKeyReader m_key;
    std::size_t m_limit = rowsPerBatch(m_table->outputs.size());
    Batches m_source;
    ScanBatch m_in;
    std::size_t m_rowsBefore = 0;
    std::uint32_t m_row = 0;
    std::uint32_t m_partner = noRow; ///< The next one of the current row.
    std::optional<std::size_t> m_unmatched;
    std::vector<std::uint32_t> m_streamedRows;
    std::vector<std::uint32_t> m_heldRows;
    std::vector<char> m_hasTwin;
};

} // namespace

JoinKey::JoinKey(const FieldType& own, const FieldType& other)
    : m_type(own), m_decimals(std::max(own.decimals, other.decimals)) {
    const bool hasNumc = own.data == DataType::Numc || other.data == DataType::Numc;
    if (own == other || (own.isNumber() && other.isNumber() && own.decimals == other.decimals)) {
        m_form = Form::Same;
    } else if (own.isNumber() || other.isNumber()) {
        m_form = Form::Number;
    } else if (hasNumc) {
        m_form = Form::WithoutZeros;
    } else if (own.alpha || other.alpha) {
        m_form = Form::WithOneDigit;
    }
}

Cell JoinKey::of(Cell cell) {
    if (m_form == Form::Number) {
        // As digits, since a value at the other side's scale could overflow.
        m_scratch.clear();
        appendText(m_scratch, m_type, cell);
        std::erase(m_scratch, '.');
        m_scratch.append(static_cast<std::size_t>(m_decimals - m_type.decimals), '0');
        const std::size_t first = m_scratch.starts_with('-') ? 1 : 0;
        return m_scratch.erase(first, m_scratch.find_first_not_of('0', first) - first);
    }
    if (m_form == Form::Same || !isDigits(cell)) {
        return cell;
    }
    return cell.substr(std::min(cell.find_first_not_of('0'), cell.size() - (m_form == Form::WithOneDigit ? 1 : 0)));
}

ScanPlan joined(ScanPlan left, ScanPlan right, Join join) {
    const bool holdsRight = join.looksUp || right.rows <= std::max(left.rows, join.smallRows);
    ScanPlan plan{.fields = join.fields, .rows = join.looksUp ? left.rows : std::max(left.rows, right.rows)};
    std::vector<JoinTable::Output> outputs;
    for (const Field& field : join.fields) {
        const auto column = indexOf(left.fields, field.name);
        outputs.push_back({column.has_value() != holdsRight, column.value_or(right.columnOf(field.name)),
                           field.isKeyFigure(), isFactor(field), absentCell(field)});
        if (field.isKeyFigure() && (!join.looksUp || left.repeated.contains(field.name))) {
            plan.repeated.insert(field.name);
        }
    }
    JoinSide first{.plan = std::move(left), .keepsAll = join.kind == Join::Kind::LeftOuter};
    JoinSide second{.plan = std::move(right)};
    for (const JoinCondition& condition : join.on) {
        const FieldType& one =
            first.plan.fields[first.keyColumns.emplace_back(first.plan.columnOf(condition.left))].type;
        const FieldType& other =
            second.plan.fields[second.keyColumns.emplace_back(second.plan.columnOf(condition.right))].type;
        first.keys.emplace_back(one, other);
        second.keys.emplace_back(other, one);
    }
    if (holdsRight) {
        std::swap(first, second);
    }
    const auto table = std::make_shared<JoinTable>(std::move(join), std::move(first), std::move(second));
    table->outputs = std::move(outputs);
    plan.open = [table](const Lane& lane) -> Batches { return std::make_unique<JoinedBatches>(table, lane); };
    return plan;
}

} // namespace tributary
