#include "model/store/blocks.h"

#include <lz4.h>
#include <xxhash.h>

namespace tributary {
namespace {

constexpr std::size_t checksumSize = sizeof(quint64);
constexpr std::size_t blockHeadSize = checksumSize + sizeof(quint32);

quint64 checksumOf(std::string_view block) {
    block.remove_prefix(checksumSize);
    return XXH3_64bits(block.data(), block.size());
}

} // namespace

void BlockBuilder::add(const Record& record) {
    m_lastOffset = m_records.size();
    ++m_count;
    appendRecord(m_records, record);
}

void BlockBuilder::add(std::string_view packed) {
    m_lastOffset = m_records.size();
    ++m_count;
    m_records += packed;
}

void BlockBuilder::finish(std::int64_t package, std::vector<Block>& out) {
    if (m_count == 0) {
        return;
    }
    const int size = static_cast<int>(m_records.size());
    const int bound = LZ4_compressBound(size);
    std::string data(blockHeadSize + static_cast<std::size_t>(bound), '\0');
    const int compressed = LZ4_compress_default(m_records.data(), &data[blockHeadSize], size, bound);
    data.resize(blockHeadSize + static_cast<std::size_t>(compressed));
    qToLittleEndian(static_cast<quint32>(size), &data[checksumSize]);
    qToLittleEndian(checksumOf(data), data.data());
    out.push_back({.package = package,
                   .records = std::exchange(m_count, 0),
                   .firstKey = std::string(recordAt(m_records, 0).key),
                   .lastKey = std::string(recordAt(m_records, m_lastOffset).key),
                   .data = std::move(data)});
    m_records.clear();
}

Statement& BlockTable::prepared(std::optional<Statement>& statement, const char* sql) {
    return statement ? *statement : statement.emplace(*m_database, sql);
}

std::vector<Package> BlockTable::packagesOf(Tsn request) {
    constexpr std::int64_t mostBlocks = 4 * Package::maxRecords;
    Statement& rows = prepared(
        m_list, "SELECT number, records, first_block, last_block FROM trib$packages WHERE request = ? ORDER BY 1");
    std::vector<Package> packages;
    for (rows.with(request); rows.step();) {
        Package& package = packages.emplace_back(Package{request, rows.integer(0), rows.integer(1)});
        const std::int64_t first = rows.integer(2);
        const std::int64_t last = rows.integer(3);
        if (first < 1 || last < first || last - first > mostBlocks) {
            throwDamagedRecord();
        }
        for (std::int64_t offset = 0; offset <= last - first; ++offset) {
            package.blocks.push_back(BlockId{first + offset});
        }
    }
    return packages;
}

void BlockTable::read(BlockId block, std::string& out) {
    Statement& row = prepared(m_read, "SELECT data FROM trib$blocks WHERE id = ?").with(block);
    unpackBlock(row.step() ? row.bytes(0) : std::string_view(), out);
    row.reset();
}

void unpackBlock(std::string_view data, std::string& out) {
    if (data.size() < blockHeadSize || qFromLittleEndian<quint64>(data.data()) != checksumOf(data)) {
        throwDamagedRecord();
    }
    constexpr std::size_t bestCompression = 255;
    const std::size_t size = qFromLittleEndian<quint32>(&data[checksumSize]);
    const std::string_view compressed = data.substr(blockHeadSize);
    if (size > LZ4_MAX_INPUT_SIZE || size > compressed.size() * bestCompression) {
        throwDamagedRecord();
    }
    const std::size_t start = out.size();
    out.resize(start + size);
    if (LZ4_decompress_safe(compressed.data(), &out[start], static_cast<int>(compressed.size()),
                            static_cast<int>(size)) != static_cast<int>(size)) {
        throwDamagedRecord();
    }
}

void BlockTable::write(Tsn request, std::vector<Block>& blocks) {
    for (const Block& block : blocks) {
        prepared(m_write, "INSERT INTO trib$blocks VALUES (NULL, ?, ?, ?)")
            .with(Blob{block.firstKey}, Blob{block.lastKey}, Blob{block.data})
            .step();
        prepared(m_extend,
                 "INSERT INTO trib$packages VALUES (?, ?, ?, last_insert_rowid(), last_insert_rowid()) "
                 "ON CONFLICT DO UPDATE SET records = records + excluded.records, last_block = excluded.last_block")
            .with(request, block.package, block.records)
            .step();
    }
    blocks.clear();
}

void BlockTable::remove(Tsn request) {
    for (const Package& package : packagesOf(request)) {
        remove(package);
    }
}

void BlockTable::remove(const Package& package) {
    m_database->execute("DELETE FROM trib$blocks WHERE id BETWEEN ? AND ?", package.blocks.front(),
                        package.blocks.back());
    m_database->execute("DELETE FROM trib$packages WHERE request = ? AND number = ?", package.request, package.number);
}

} // namespace tributary
