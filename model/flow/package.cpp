#include "model/flow/package.h"

#include "model/base/tr.h"
#include "model/store/layout.h"
#include "model/store/sqlite.h"

namespace tributary {
namespace {

/// A package ends early at this size; one key that is larger still is refused.
constexpr std::size_t usualPackageBytes = std::size_t{128} << 20U;
constexpr std::size_t maxPackageBytes = std::size_t{1} << 30U;
constexpr unsigned positionBits = 40;

/// Sorts records by a key and then by rank, in a temporary database that has no name and goes when it is closed.
class Spool {
public:
    explicit Spool(const Job& job) {
        m_database.stopOn(job.stop);
        m_database.script("PRAGMA journal_mode = OFF; CREATE TABLE spool(key, rank, record); BEGIN");
    }

    void fill(const Packages& source, const std::set<std::size_t>& keyColumns) {
        Statement insert(m_database, "INSERT INTO spool VALUES (?, ?, ?)");
        std::string key;
        std::string data;
        std::string record;
        for (SourcePackage package; source(package);) {
            const Batch& records = package.records;
            m_columns = records.columns.size();
            for (std::size_t row = 0; row < records.size(); ++row) {
                packKey(key, records, row, keyColumns);
                data.clear();
                for (const Column& column : records.columns) {
                    appendDataCell(data, column[row]);
                }
                record.clear();
                appendRecord(record, {.data = data, .mode = records.modes[row], .origin = records.origins[row]});
                insert.with(Blob{key}, static_cast<std::int64_t>(package.ranks[row]), Blob{record}).step();
            }
            for (Fault& fault : package.faults) {
                m_faults.emplace(package.ranks[fault.row], std::move(fault));
            }
        }
        m_hasRow = m_select.emplace(m_database, "SELECT key, rank, record FROM spool ORDER BY key, rank, rowid").step();
    }

    /// Takes at least `size` records, and goes on to the end of the last one's key if `keepsKeys`.
    bool next(SourcePackage& package, std::size_t size, bool keepsKeys) {
        package.reset(m_columns);
        std::string key;
        for (std::size_t bytes = 0; m_hasRow && m_select; m_hasRow = m_select->step()) {
            if ((package.records.size() >= size || bytes >= usualPackageBytes) &&
                (!keepsKeys || m_select->bytes(0) != key)) {
                break;
            }
            key = m_select->bytes(0);
            bytes += m_select->bytes(2).size();
            if (bytes > maxPackageBytes) {
                throw Error(Error::Code::Refused,
                            Tr::tr("The records of one semantic key take more than 1 GiB. Choose a finer key."));
            }
            take(package, static_cast<std::uint64_t>(m_select->integer(1)), recordAt(m_select->bytes(2), 0));
        }
        return package.records.size() > 0;
    }

    bool isFilled() const { return m_select.has_value(); }

private:
    void take(SourcePackage& package, std::uint64_t rank, Record record) {
        for (auto [fault, end] = m_faults.equal_range(rank); fault != end; ++fault) {
            package.faults.emplace_back(fault->second).row = package.records.size();
        }
        for (Column& column : package.records.columns) {
            column.append(takeBytes(record.data, takeVarint(record.data)));
        }
        package.records.modes.push_back(record.mode);
        package.records.origins.push_back(record.origin);
        package.ranks.push_back(rank);
    }

    Database m_database{QString()};
    std::optional<Statement> m_select;
    bool m_hasRow = false;
    std::size_t m_columns = 0;
    std::multimap<std::uint64_t, Fault> m_faults;
};

Packages spooled(Packages source, std::size_t size, const std::set<std::size_t>& key, const Job& job) {
    return [source = std::move(source), size, key, spool = std::make_shared<Spool>(job)](SourcePackage& package) {
        if (!spool->isFilled()) {
            spool->fill(source, key);
        }
        return spool->next(package, size, !key.empty());
    };
}

Packages gathered(Packages source, std::size_t size) {
    return [source = std::move(source), size, rest = SourcePackage(),
            taken = std::size_t{0}](SourcePackage& package) mutable {
        package.reset(rest.records.columns.size());
        while (package.records.size() < size && byteSizeOf(package.records) < usualPackageBytes) {
            if (taken == rest.records.size()) {
                taken = 0;
                if (!source(rest)) {
                    rest.reset(package.records.columns.size());
                    break;
                }
            }
            RowNumbers rows(std::min(size - package.records.size(), rest.records.size() - taken));
            std::ranges::generate(rows, [&] { return taken++; });
            package.append(rest, rows);
        }
        return package.records.size() > 0;
    };
}

} // namespace

void SourcePackage::reset(std::size_t columns) {
    records.reset(columns);
    faults.clear();
    ranks.clear();
}

void SourcePackage::append(const SourcePackage& other, std::span<const std::size_t> rows) {
    std::multimap<std::size_t, const Fault*> faultsOfRow;
    for (const Fault& fault : other.faults) {
        faultsOfRow.emplace(fault.row, &fault);
    }
    for (const std::size_t row : rows) {
        for (auto [fault, end] = faultsOfRow.equal_range(row); fault != end; ++fault) {
            faults.emplace_back(*fault->second).row = ranks.size();
        }
        ranks.push_back(other.ranks[row]);
    }
    records.columns.resize(other.records.columns.size());
    appendRows(records, other.records, rows);
}

void SourcePackage::keep(std::span<const std::size_t> rows) {
    SourcePackage kept;
    kept.append(*this, rows);
    *this = std::move(kept);
}

Packages ranked(RecordReader reader, bool undoingFirst) {
    return [reader = std::move(reader), undoingFirst, position = std::uint64_t{0}, requests = std::uint64_t{0},
            request = std::int64_t{0}](SourcePackage& package) mutable {
        package.faults.clear();
        package.ranks.clear();
        const bool more = reader(package.records, package.faults);
        for (std::size_t row = 0; more && row < package.records.size(); ++row) {
            std::uint64_t stretch = 0;
            if (undoingFirst) {
                requests +=
                    std::exchange(request, package.records.origins[row].request) != package.records.origins[row].request
                        ? 1
                        : 0;
                stretch = (2 * requests) + (isNegated(package.records.modes[row]) ? 0 : 1);
            }
            package.ranks.push_back((stretch << positionBits) | position++);
        }
        return more;
    };
}

Packages filtered(Packages source, const Filter& filter, std::span<const Field> fields,
                  const std::set<std::size_t>& identifying, const TypedColumns& negated) {
    if (filter.empty()) {
        return source;
    }
    Filter ofKey = filter;
    std::erase_if(ofKey, [&](const Condition& condition) {
        return !identifying.contains(indexOf(fields, condition.field).value_or(0));
    });
    RowNumbers tested;
    for (const Condition& condition : filter) {
        tested.push_back(indexOf(fields, condition.field).value_or(0));
    }
    return [source = std::move(source), whole = RowFilter(filter, fields), keyOnly = RowFilter(ofKey, fields), tested,
            fields, negated](SourcePackage& package) {
        if (!source(package)) {
            return false;
        }
        std::set<std::size_t> undecided;
        for (const Fault& fault : package.faults) {
            if (const auto field = indexOf(fields, Name(fault.field)); field && whole.tests(*field)) {
                undecided.insert(fault.row);
            }
        }
        RowNumbers passed;
        const std::vector<bool> undoing = negatedRows(package.records);
        negateRows(package.records, negated, undoing);
        std::vector<Cell> cells(fields.size());
        for (std::size_t row = 0; row < package.records.size(); ++row) {
            for (const std::size_t field : tested) {
                cells[field] = package.records.columns[field][row];
            }
            if ((package.records.modes[row] == RecordMode::Delete ? keyOnly : whole).accepts(cells) ||
                undecided.contains(row)) {
                passed.push_back(row);
            }
        }
        negateRows(package.records, negated, undoing);
        if (passed.size() < package.records.size()) {
            package.keep(passed);
        }
        return true;
    };
}

Packages packaged(Packages source, std::size_t size, const std::set<std::size_t>& key, const Job& job) {
    return [cut = key.empty() ? gathered(std::move(source), size)
                              : spooled(std::move(source), size, key, job)](SourcePackage& package) {
        const bool more = cut(package);
        if (more && !std::ranges::is_sorted(package.ranks)) {
            RowNumbers rows = firstRows(package.ranks.size());
            std::ranges::sort(rows, {}, [&](std::size_t row) { return package.ranks[row]; });
            package.keep(rows);
        }
        return more;
    };
}

Packages inRankOrder(Packages source, const Job& job) {
    constexpr std::size_t records = 2048;
    return spooled(std::move(source), records, {}, job);
}

} // namespace tributary
