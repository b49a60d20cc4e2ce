#include "model/store/packages.h"

#include <algorithm>

namespace tributary {

void PackageSorter::add(const Record& record) {
    const std::size_t offset = m_records.size();
    appendRecord(m_records, record);
    const std::string_view shared =
        m_entries.empty() ? record.key : recordAt(m_records, 0).key.substr(0, m_sharedKeyBytes);
    m_sharedKeyBytes = static_cast<std::size_t>(std::ranges::mismatch(shared, record.key).in1 - shared.begin());
    m_entries.push_back(
        {0, 0, static_cast<std::uint32_t>(offset), static_cast<std::uint32_t>(m_records.size() - offset)});
}

void PackageSorter::finish(std::int64_t package, std::vector<Block>& out) {
    const auto keyOf = [this](const Entry& entry) { return recordAt(m_records, entry.offset).key; };
    for (Entry& entry : m_entries) {
        const UInt128 prefix = prefixOf(keyOf(entry).substr(m_sharedKeyBytes));
        entry.high = static_cast<std::uint64_t>(prefix >> 64U);
        entry.low = static_cast<std::uint64_t>(prefix);
    }
    const auto before = [&](const Entry& one, const Entry& other) {
        if (one.high != other.high || one.low != other.low) {
            return one.high != other.high ? one.high < other.high : one.low < other.low;
        }
        const int order = keyOf(one).compare(keyOf(other));
        return order != 0 ? order < 0 : one.offset < other.offset;
    };
    if (!std::ranges::is_sorted(m_entries, before)) {
        std::ranges::sort(m_entries, before);
    }
    BlockBuilder builder;
    for (const Entry& entry : m_entries) {
        builder.add(std::string_view(m_records).substr(entry.offset, entry.size));
        if (builder.isFull()) {
            builder.finish(package, out);
        }
    }
    builder.finish(package, out);
    m_records.clear();
    m_entries.clear();
}

void PackageWriter::add(Record record) {
    record.number = static_cast<std::uint32_t>(m_sorter.size() + 1);
    m_sorter.add(record);
    ++m_records;
    if (m_sorter.isFull()) {
        endPackage();
    }
}

void PackageWriter::endPackage() {
    std::vector<Block> blocks = m_sorted.valid() ? m_sorted.get() : std::vector<Block>();
    std::swap(m_sorter, m_previous);
    m_sorted =
        std::async(m_previous.isFull() ? std::launch::async : std::launch::deferred, [this, package = ++m_packages] {
            std::vector<Block> sorted;
            m_previous.finish(package, sorted);
            return sorted;
        });
    m_table.write(m_request, blocks);
}

std::int64_t PackageWriter::finish() {
    endPackage();
    std::vector<Block> blocks = m_sorted.get();
    m_table.write(m_request, blocks);
    return m_records;
}

void LogBuilder::add(std::string_view key, std::optional<std::string_view> negatedBefore,
                     std::optional<std::string_view> after) {
    if (negatedBefore) {
        addImage(key, *negatedBefore, after ? RecordMode::Before : RecordMode::Reverse);
    }
    if (after) {
        addImage(key, *after, negatedBefore ? RecordMode::After : RecordMode::New);
    }
    const bool packageIsFull = m_number >= Package::maxRecords || m_packageBytes >= Package::maxBytes;
    if (packageIsFull || m_builder.isFull()) {
        m_builder.finish(m_package, m_blocks);
    }
    if (packageIsFull) {
        ++m_package;
        m_number = 0;
        m_packageBytes = 0;
    }
}

void LogBuilder::addImage(std::string_view key, std::string_view data, RecordMode mode) {
    m_builder.add({.key = key, .data = data, .mode = mode, .number = ++m_number});
    m_packageBytes += key.size() + data.size();
    ++m_records;
}

void PackageRecords::read(BlockTable& table, const Package& package) {
    read(table, package.blocks);
    if (std::cmp_not_equal(size(), package.records)) {
        throwDamagedRecord();
    }
}

void PackageRecords::read(BlockTable& table, BlockId block) {
    read(table, std::span(&block, 1));
}

std::size_t PackageRecords::indexOf(std::uint32_t number) const {
    const auto found = std::ranges::lower_bound(m_order, std::pair(number, std::uint32_t{0}));
    if (found == m_order.end()) {
        throwDamagedRecord();
    }
    return static_cast<std::size_t>(found - m_order.begin());
}

void PackageRecords::read(BlockTable& table, std::span<const BlockId> blocks) {
    m_records.clear();
    m_order.clear();
    for (const BlockId block : blocks) {
        table.read(block, m_records);
    }
    for (std::string_view rest = m_records; !rest.empty();) {
        const auto offset = static_cast<std::uint32_t>(m_records.size() - rest.size());
        m_order.emplace_back(takeRecord(rest).number, offset);
    }
    if (!std::ranges::is_sorted(m_order)) {
        std::ranges::sort(m_order);
    }
}

} // namespace tributary
