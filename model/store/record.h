// A record as packages hold it. docs/project-file.md gives the format.
#pragma once

#include "model/values/batch.h"

#include <QtEndian>

#include <cstring>

namespace tributary {

/// Views bytes that others own. Layout packs and unpacks `key` and `data`; keys sort as their bytes do.
struct Record {
    std::string_view key{};
    std::string_view data{};
    RecordMode mode = RecordMode::After;
    std::uint32_t number = 0; ///< Within its package, from 1.
    Origin origin{};
};

[[noreturn]] void throwDamagedRecord();

inline constexpr std::size_t maxVarintSize = 10;

inline char* putVarint(char* out, std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) {
        *out++ = static_cast<char>(value | 0x80U);
    }
    *out++ = static_cast<char>(value);
    return out;
}

inline std::uint64_t takeVarint(std::string_view& in) {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !in.empty(); shift += 7) {
        const auto byte = static_cast<unsigned char>(in.front());
        in.remove_prefix(1);
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            return value;
        }
    }
    throwDamagedRecord();
}

inline std::string_view takeBytes(std::string_view& in, std::size_t count) {
    if (count > in.size()) {
        throwDamagedRecord();
    }
    const std::string_view taken(in.data(), count);
    in.remove_prefix(count);
    return taken;
}

inline void appendRecord(std::string& out, const Record& record) {
    std::array<char, (5 * maxVarintSize) + 1> head; // NOLINT(*-member-init): written before it is read
    char* end = head.data();
    *end++ = static_cast<char>(record.mode);
    end = putVarint(end, record.key.size());
    end = putVarint(end, record.data.size());
    end = putVarint(end, record.number);
    end = putVarint(end, static_cast<std::uint64_t>(record.origin.request));
    end = putVarint(end, static_cast<std::uint64_t>(record.origin.position));
    out.append(head.data(), static_cast<std::size_t>(end - head.data())).append(record.key).append(record.data);
}

inline Record takeRecord(std::string_view& in) {
    Record record;
    record.mode = static_cast<RecordMode>(takeBytes(in, 1).front());
    const std::size_t keySize = takeVarint(in);
    const std::size_t dataSize = takeVarint(in);
    record.number = static_cast<std::uint32_t>(takeVarint(in));
    record.origin.request = static_cast<std::int64_t>(takeVarint(in));
    record.origin.position = static_cast<std::int64_t>(takeVarint(in));
    record.key = takeBytes(in, keySize);
    record.data = takeBytes(in, dataSize);
    return record;
}

inline Record recordAt(std::string_view bytes, std::size_t offset) {
    bytes.remove_prefix(offset);
    return takeRecord(bytes);
}

/// A key's first 16 bytes as a number: where two prefixes differ, they order their keys.
inline UInt128 prefixOf(std::string_view key) {
    std::array<char, sizeof(UInt128)> bytes{};
    if (key.size() >= bytes.size()) {
        std::memcpy(bytes.data(), key.data(), bytes.size());
    } else {
        key.copy(bytes.data(), key.size());
    }
    return (UInt128{qFromBigEndian<quint64>(bytes.data())} << 64U) | qFromBigEndian<quint64>(&bytes[8]);
}

} // namespace tributary
