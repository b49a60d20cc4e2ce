#include "model/query/aggregation.h"

#include "model/base/tr.h"
#include "model/query/numbering.h"
#include "model/store/layout.h"

#include <atomic>
#include <deque>
#include <numeric>

namespace tributary::query {
namespace {

/// Which selections the scan applies, and which are left.
struct Division {
    explicit Division(const CubeRequest& request) {
        std::set<Name> filtered;
        std::set<Name> wanted = request.fields;
        CubeShape shape;
        const auto keep = [&](std::vector<const Selection*>& list, const Selection* selection) {
            list.push_back(selection);
            std::ranges::transform(selection->fields(), std::inserter(wanted, wanted.end()), &Field::name);
        };
        for (const Selection* filter : request.filters) {
            // In one Filter, conditions on the same field would be alternatives.
            if (!filter->hasNodes() && filtered.insert(filter->fields().back().name).second) {
                std::ranges::copy(filter->conditions(), std::back_inserter(choice.filter));
            } else {
                keep(filters, filter);
            }
        }
        for (const Name& name : request.fields) {
            shape.dimensions << name.text();
        }
        for (const Selection* mark : request.marks) {
            if (!shape.canTest(*mark)) {
                keep(marks, mark);
            }
        }
        std::ranges::copy(std::views::keys(request.keyFigures), std::inserter(wanted, wanted.end()));
        choice.columns.assign(wanted.begin(), wanted.end());
        choice.keyDate = request.keyDate;
    }

    std::size_t columnOf(const Name& name) const {
        return static_cast<std::size_t>(std::ranges::lower_bound(choice.columns, name) - choice.columns.begin());
    }

    ScanChoice choice;
    std::vector<const Selection*> filters;
    std::vector<const Selection*> marks;
};

/// A selection on the rows of a scan. It remembers its verdicts, since patterns are slow.
class RowTest {
public:
    RowTest(const Selection& selection, const Division& division) : m_selection(selection) {
        for (const Field& field : selection.fields()) {
            m_columns.push_back(division.columnOf(field.name));
        }
    }

    bool accepts(const ScanBatch& batch, std::size_t row) {
        constexpr std::size_t maxVerdicts = 100'000;
        m_cells.clear();
        m_key.clear();
        for (const std::size_t column : m_columns) {
            appendDataCell(m_key, m_cells.emplace_back(batch.columns[column].cells[row]));
        }
        if (m_verdicts.size() == maxVerdicts) {
            return m_selection.accepts(m_cells);
        }
        const auto [number, isNew] = m_seen.add(m_key);
        if (isNew) {
            m_verdicts.push_back(m_selection.accepts(m_cells));
        }
        return m_verdicts[number];
    }

private:
    const Selection& m_selection;
    std::vector<std::size_t> m_columns;
    std::vector<Cell> m_cells;
    std::string m_key;
    Numbering m_seen;
    std::vector<bool> m_verdicts;
};

/// One key figure's amounts while they grow.
class RunningAmounts {
public:
    static constexpr Group noGroup = std::numeric_limits<Group>::max();

    RunningAmounts(const Field& field, std::size_t column) : m_summation(field), m_column(column) {}

    void add(const ScanBatch& batch, std::span<const Group> groups, std::size_t groupCount) {
        grow(groupCount);
        const ScanColumn& column = batch.columns[m_column];
        const bool mayRepeat = column.occurrences.size() > 0 && m_summation.countsRepeats();
        for (std::size_t row = 0; row < groups.size(); ++row) {
            const Cell cell = column.cells[row];
            const Group group = groups[row];
            if (group == noGroup || cell.empty()) {
                continue;
            }
            if (mayRepeat && !column.occurrences[row].empty()) {
                addRepeated(column.occurrences[row], m_summation.read(cell), group);
            } else {
                m_summation.add(m_amounts.totals[group], m_amounts.isPresent[group], m_summation.read(cell));
            }
        }
    }

    /// `groups` has this table's group for each of the other's.
    void take(const RunningAmounts& other, std::span<const Group> groups, std::size_t groupCount) {
        grow(groupCount);
        for (std::size_t theirs = 0; theirs < other.m_amounts.totals.size(); ++theirs) {
            if (other.m_amounts.isPresent[theirs] != 0) {
                const Group group = groups[theirs];
                m_summation.add(m_amounts.totals[group], m_amounts.isPresent[group], other.m_amounts.totals[theirs]);
            }
        }
        for (const auto& [repeated, group] : other.m_places) {
            addRepeated(other.m_repeated.entries()[repeated], other.m_values[repeated], groups[group]);
        }
    }

    Amounts finish(std::size_t groupCount) {
        grow(groupCount);
        std::ranges::sort(m_places);
        m_places.erase(std::ranges::unique(m_places).begin(), m_places.end());
        Numbering sets;
        std::vector<std::uint8_t> isStarted;
        std::vector<std::pair<Group, std::uint32_t>> shares;
        std::vector<Group> groups;
        for (auto place = m_places.begin(); place != m_places.end();) {
            const std::uint32_t repeated = place->first;
            for (groups.clear(); place != m_places.end() && place->first == repeated; ++place) {
                groups.push_back(place->second);
            }
            if (groups.size() == 1) {
                m_summation.add(m_amounts.totals[groups[0]], m_amounts.isPresent[groups[0]], m_values[repeated]);
                continue;
            }
            const auto [share, isNew] =
                sets.add({reinterpret_cast<const char*>(groups.data()), std::span(groups).size_bytes()});
            if (isNew) {
                m_amounts.shared.push_back(0);
                isStarted.push_back(0);
                for (const Group group : groups) {
                    shares.emplace_back(group, share);
                }
            }
            m_summation.add(m_amounts.shared[share], isStarted[share], m_values[repeated]);
        }
        indexShares(shares, groupCount);
        return std::move(m_amounts);
    }

private:
    void grow(std::size_t groupCount) {
        m_amounts.totals.resize(groupCount);
        m_amounts.isPresent.resize(groupCount);
    }

    void addRepeated(std::string_view identity, Int128 value, Group group) {
        const auto [repeated, isNew] = m_repeated.add(identity);
        if (isNew) {
            m_values.push_back(value);
            m_lastGroups.push_back(noGroup);
        }
        if (std::exchange(m_lastGroups[repeated], group) != group) {
            m_places.emplace_back(repeated, group);
        }
    }

    void indexShares(std::vector<std::pair<Group, std::uint32_t>>& shares, std::size_t groupCount) {
        std::ranges::sort(shares);
        std::vector<std::uint32_t>& starts = m_amounts.shareStarts;
        starts.resize(shares.empty() ? 0 : groupCount + 1);
        for (const auto& [group, share] : shares) {
            ++starts[group + 1];
            m_amounts.shares.push_back(share);
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
    }

    Summation m_summation;
    std::size_t m_column;
    Amounts m_amounts;
    // The values that a join may repeat, and the groups in which each has occurred.
    Numbering m_repeated;
    std::vector<Int128> m_values;
    std::vector<Group> m_lastGroups;
    std::vector<std::pair<std::uint32_t, Group>> m_places;
};

/// Takes the next cell off each key.
Dimension takeDimension(std::vector<std::string_view>& keys) {
    Numbering values;
    Dimension dimension;
    for (std::string_view& key : keys) {
        dimension.codes.push_back(values.add(takeBytes(key, takeVarint(key))).first);
    }
    std::vector<std::uint32_t> order(values.entries().size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::uint32_t number) { return values.entries()[number]; });
    std::vector<std::uint32_t> ranks(order.size());
    for (const std::uint32_t number : order) {
        ranks[number] = static_cast<std::uint32_t>(dimension.values.size());
        dimension.values.emplace_back(values.entries()[number]);
    }
    for (std::uint32_t& code : dimension.codes) {
        code = ranks[code];
    }
    return dimension;
}

class GroupTable {
public:
    GroupTable(const CubeRequest& request, const Division& division) : m_request(request), m_division(division) {
        for (const Name& name : request.fields) {
            m_columns.push_back(division.columnOf(name));
        }
        for (const Selection* filter : division.filters) {
            m_filters.emplace_back(*filter, division);
        }
        for (const Selection* mark : division.marks) {
            m_marks.emplace_back(*mark, division);
        }
        for (const auto& [name, field] : request.keyFigures) {
            m_amounts.emplace_back(field, division.columnOf(name));
        }
    }

    void add(const ScanBatch& batch) {
        std::size_t longestKey = m_marks.size() * (maxVarintSize + 1);
        for (const std::size_t column : m_columns) {
            longestKey += maxVarintSize + batch.columns[column].cells.byteSize();
        }
        m_key.resize(std::max(m_key.size(), longestKey));
        m_groups.resize(batch.size);
        for (std::size_t row = 0; row < batch.size; ++row) {
            m_groups[row] = groupOf(batch, row);
        }
        for (RunningAmounts& amounts : m_amounts) {
            amounts.add(batch, m_groups, size());
        }
    }

    void take(const GroupTable& other) {
        m_groups.clear();
        for (const std::string_view key : other.m_keys.entries()) {
            m_groups.push_back(m_keys.add(key).first);
        }
        for (std::size_t index = 0; index < m_amounts.size(); ++index) {
            m_amounts[index].take(other.m_amounts[index], m_groups, size());
        }
    }

    Cube finish(const Job& job) {
        Cube cube{.size = size(), .filters = m_request.filterIds()};
        std::vector<std::string_view> keys = m_keys.entries();
        for (const Name& name : m_request.fields) {
            job.checkStop();
            cube.dimensions[name.text()] = takeDimension(keys);
        }
        for (const Selection* mark : m_division.marks) {
            cube.dimensions[mark->id()] = takeDimension(keys);
        }
        auto amounts = m_amounts.begin();
        for (const auto& entry : m_request.keyFigures) {
            job.checkStop();
            cube.amounts[entry.first.text()] = (amounts++)->finish(size());
        }
        return cube;
    }

private:
    std::size_t size() const { return m_keys.entries().size(); }

    Group groupOf(const ScanBatch& batch, std::size_t row) {
        for (RowTest& filter : m_filters) {
            if (!filter.accepts(batch, row)) {
                return RunningAmounts::noGroup;
            }
        }
        char* end = m_key.data();
        const auto put = [&end](Cell cell) { end = std::ranges::copy(cell, putVarint(end, cell.size())).out; };
        for (const std::size_t column : m_columns) {
            put(batch.columns[column].cells[row]);
        }
        for (RowTest& mark : m_marks) {
            put(mark.accepts(batch, row) ? "1" : "");
        }
        return m_keys.add({m_key.data(), end}).first;
    }

    const CubeRequest& m_request;
    const Division& m_division;
    std::vector<std::size_t> m_columns;
    std::deque<RowTest> m_filters;
    std::deque<RowTest> m_marks;
    std::deque<RunningAmounts> m_amounts;
    Numbering m_keys;
    std::string m_key;
    std::vector<Group> m_groups;
};

} // namespace

ScanChoice scanChoiceOf(const CubeRequest& request) {
    return Division(request).choice;
}

Cube aggregate(ProviderScan& scan, const CubeRequest& request, const Job& job) {
    const Division division(request);
    std::deque<GroupTable> tables;
    for (std::size_t part = 0; part < ProviderScan::maxParts; ++part) {
        tables.emplace_back(request, division);
    }
    const QString step = Tr::tr("Adding up the records");
    std::atomic<std::int64_t> done = 0;
    scan.run([&](std::size_t part, const ScanBatch& batch) {
        tables[part].add(batch);
        done += static_cast<std::int64_t>(batch.size);
        if (part == 0) {
            job.report(step, done, 0);
        }
    });
    for (; tables.size() > 1; tables.pop_back()) {
        tables.front().take(tables.back());
    }
    return tables.front().finish(job);
}

} // namespace tributary::query
