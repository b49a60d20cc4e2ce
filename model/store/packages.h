// Making and reading whole packages.
#pragma once

#include "model/store/blocks.h"

#include <future>
#include <span>

namespace tributary {

/// Takes one package's records in any order, and gives its blocks.
class PackageSorter {
public:
    void add(const Record& record);
    std::size_t size() const { return m_entries.size(); }
    bool isFull() const { return size() >= Package::maxRecords || m_records.size() >= Package::maxBytes; }
    /// Appends the blocks to `out` and starts anew. Records of one key stay in the order in which they came.
    void finish(std::int64_t package, std::vector<Block>& out);

private:
    struct Entry {
        std::uint64_t high;
        std::uint64_t low;
        std::uint32_t offset;
        std::uint32_t size;
    };

    std::string m_records;
    std::vector<Entry> m_entries;
    std::size_t m_sharedKeyBytes = 0; ///< How many leading bytes all keys have in common.
};

/// Numbers a request's records as they come, and stores them in packages.
class PackageWriter {
public:
    PackageWriter(Database& database, Tsn request) : m_table(database), m_request(request) {}

    void add(Record record);
    /// Returns the number of records.
    std::int64_t finish();

private:
    void endPackage();

    BlockTable m_table;
    Tsn m_request;
    PackageSorter m_sorter;
    /// The package before, which another thread sorts and compresses while this one fills.
    PackageSorter m_previous;
    std::future<std::vector<Block>> m_sorted;
    std::int64_t m_packages = 0;
    std::int64_t m_records = 0;
};

/// Turns changes of the active table, which come in key order, into the blocks of a change log.
class LogBuilder {
public:
    /// Logs N, X and blank, R or nothing. `negatedBefore` is the old data with its key figures negated.
    void add(std::string_view key, std::optional<std::string_view> negatedBefore,
             std::optional<std::string_view> after);
    void finish() { m_builder.finish(m_package, m_blocks); }

    /// The finished blocks, for the caller to take. A before image and its after image share a block.
    std::vector<Block>& blocks() { return m_blocks; }
    std::int64_t records() const { return m_records; }

private:
    void addImage(std::string_view key, std::string_view data, RecordMode mode);

    BlockBuilder m_builder;
    std::vector<Block> m_blocks;
    std::int64_t m_package = 1;
    std::uint32_t m_number = 0;
    std::size_t m_packageBytes = 0;
    std::int64_t m_records = 0;
};

/// One package in memory, its records in the order of their numbers.
class PackageRecords {
public:
    void read(BlockTable& table, const Package& package);
    /// Only the records of one block.
    void read(BlockTable& table, BlockId block);
    /// Where the record with this number is.
    std::size_t indexOf(std::uint32_t number) const;
    std::size_t size() const { return m_order.size(); }
    Record operator[](std::size_t index) const { return recordAt(m_records, m_order[index].second); }

private:
    void read(BlockTable& table, std::span<const BlockId> blocks);

    std::string m_records;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_order;
};

} // namespace tributary
