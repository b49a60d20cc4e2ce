// The inbound table and the change log on disk. A request has packages, each with numbered records in key order;
// a package is cut into compressed, checksummed blocks, so that a merge holds one block of each package at a time.
#pragma once

#include "model/store/record.h"
#include "model/store/request.h"
#include "model/store/sqlite.h"

namespace tributary {

enum class BlockId : std::int64_t {};

struct Block {
    std::int64_t package = 1;
    std::int64_t records = 0;
    std::string firstKey{};
    std::string lastKey{};
    std::string data{};
};

/// Appends the records of a block's data to `out`. Throws Error::Code::Storage where the checksum fails.
void unpackBlock(std::string_view data, std::string& out);

/// Where a stored package lies.
struct Package {
    /// A package ends at whichever comes first.
    static constexpr std::size_t maxRecords = 50'000;
    static constexpr std::size_t maxBytes = std::size_t{16} << 20U;

    Tsn request{};
    std::int64_t number = 1;
    std::int64_t records = 0;
    std::vector<BlockId> blocks{};
};

/// Collects records, which come in key order, into blocks. It needs no connection.
class BlockBuilder {
public:
    void add(const Record& record);
    /// Adds a record that is packed already.
    void add(std::string_view packed);
    bool isFull() const { return m_records.size() >= usualBytes; }
    /// Appends the block to `out`, unless it is empty, and starts the next.
    void finish(std::int64_t package, std::vector<Block>& out);

private:
    static constexpr std::size_t usualBytes = std::size_t{64} << 10U;

    std::string m_records;
    std::size_t m_lastOffset = 0;
    std::int64_t m_count = 0;
};

class BlockTable {
public:
    explicit BlockTable(Database& database) : m_database(&database) {}

    std::vector<Package> packagesOf(Tsn request);
    /// Appends the block's records to `out`.
    void read(BlockId block, std::string& out);

    /// Stores the blocks, and empties the list. A package is a range of block ids, so finish one before starting
    /// another.
    void write(Tsn request, std::vector<Block>& blocks);
    void remove(Tsn request);
    void remove(const Package& package);

private:
    Statement& prepared(std::optional<Statement>& statement, const char* sql);

    Database* m_database;
    std::optional<Statement> m_list;
    std::optional<Statement> m_read;
    std::optional<Statement> m_write;
    std::optional<Statement> m_extend;
};

} // namespace tributary
