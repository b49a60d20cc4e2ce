#include "model/files/key_proposal.h"

#include "model/base/tr.h"
#include "model/catalog/adso.h"
#include "model/files/record_file.h"

#include <algorithm>
#include <bit>

namespace tributary {
namespace {

/// One for each row. Different hashes prove different keys; a collision can only make a key look worse than it is.
using RowHashes = std::vector<std::uint64_t>;

std::uint64_t mixed(std::uint64_t before, std::uint64_t hash) {
    return (std::rotl(before, 23) ^ hash) * 0x9E3779B97F4A7C15U;
}

struct KeySource {
    QString path;
    std::vector<Field> fields;
    FileSettings settings;
    Job job;

    /// One pass over the file, which hashes each of these sets of fields.
    std::vector<RowHashes> hash(const std::vector<std::vector<std::size_t>>& sets) const {
        std::vector<RowHashes> hashes(sets.size());
        RecordFile file(path, fields, settings, job);
        for (Batch batch; file.next(batch);) {
            job.report(Tr::tr("Checking the key"), file.bytesRead(), file.byteCount());
            for (std::size_t row = 0; row < batch.size(); ++row) {
                if (isNegated(batch.modes[row]) || batch.modes[row] == RecordMode::Delete) {
                    continue;
                }
                for (std::size_t set = 0; set < sets.size(); ++set) {
                    std::uint64_t hash = 0;
                    for (const std::size_t field : sets[set]) {
                        hash = mixed(hash, std::hash<Cell>()(batch.columns[field][row]));
                    }
                    hashes[set].push_back(hash);
                }
            }
        }
        return hashes;
    }
};

std::size_t distinctCount(RowHashes hashes) {
    std::ranges::sort(hashes);
    return hashes.size() - std::ranges::unique(hashes).size();
}

bool isNamed(const Field& field, std::initializer_list<const char*> names) {
    return std::ranges::any_of(names, [&](const char* name) { return field.name.text() == QLatin1StringView(name); });
}

/// In the file's order; but a plain ID comes first, and long texts last. A whole number that is taken for a key figure
/// counts only in the first column: a quantity may well differ in every row, and must not become a key for that.
std::vector<std::size_t> keyCandidates(std::span<const Field> fields) {
    std::vector<std::size_t> candidates;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Field& field = fields[index];
        if (field.type.canBeKey() && (!field.isKeyFigure() || (index == 0 && !field.type.isDecimal()))) {
            candidates.push_back(index);
        }
    }
    std::ranges::stable_sort(candidates, {}, [&](std::size_t index) {
        if (isNamed(fields[index], {"ID", "KEY", "GUID", "UUID"})) {
            return 0;
        }
        return index > 0 && fields[index].type.length > 40 ? 2 : 1;
    });
    return candidates;
}

/// Grows a key one field at a time.
class KeySearch {
public:
    void offer(std::size_t field, RowHashes hashes) {
        m_hashes.resize(hashes.size());
        std::ranges::transform(m_hashes, hashes, hashes.begin(), mixed);
        const std::size_t distinct = distinctCount(hashes);
        // A leading field that is the same throughout, such as a company code, may differ in the next file.
        if (distinct > m_distinct || m_distinct <= 1) {
            m_key.push_back(field);
            m_hashes = std::move(hashes);
            m_distinct = distinct;
        }
    }

    bool isUnique() const { return !m_key.empty() && m_distinct == m_hashes.size(); }
    std::size_t rowCount() const { return m_hashes.size(); }
    const std::vector<std::size_t>& key() const { return m_key; }

private:
    std::vector<std::size_t> m_key;
    RowHashes m_hashes;
    std::size_t m_distinct = 0;
};

} // namespace

std::vector<Name> proposeKey(const QString& path, const std::vector<Field>& fields, const FileSettings& settings,
                             const Job& job) {
    constexpr std::size_t hashesPerPass = std::size_t{1} << 24U;
    const KeySource source{path, fields, settings, job};
    const std::vector<std::size_t> candidates = keyCandidates(fields);
    KeySearch search;
    std::size_t next = 0;
    do { // Also without candidates, so that a value which does not fit is always found.
        const std::size_t count = next == 0 ? 2 : std::max<std::size_t>(1, hashesPerPass / (search.rowCount() + 1));
        std::vector<std::vector<std::size_t>> sets;
        for (std::size_t index = next; index < std::min(next + count, candidates.size()); ++index) {
            sets.push_back({candidates[index]});
        }
        for (RowHashes& hashes : source.hash(sets)) {
            job.checkStop();
            if (!search.isUnique()) {
                search.offer(candidates[next++], std::move(hashes));
            }
        }
    } while (!search.isUnique() && next < candidates.size());
    if (!search.isUnique() || search.key().size() >= Adso::maxKeys) {
        return {};
    }
    std::vector<Name> key;
    for (const std::size_t field : search.key()) {
        key.push_back(fields[field].name);
    }
    // These follow the key in SAP's tables, and are part of it even where one file has a single value.
    if (next < candidates.size() &&
        isNamed(fields[candidates[next]], {"LANGUAGE", "LANGU", "SPRAS", "OBJVERS", "DATETO"})) {
        key.push_back(fields[candidates[next]].name);
    }
    return key;
}

std::int64_t countRepeatedKeys(const QString& path, const std::vector<Field>& fields, std::span<const Name> key,
                               const FileSettings& settings, const Job& job) {
    std::vector<std::size_t> set;
    for (const Name& name : key) {
        if (const auto index = indexOf(fields, name)) {
            set.push_back(*index);
        }
    }
    RowHashes hashes = std::move(KeySource{path, fields, settings, job}.hash({set}).front());
    const std::size_t rows = hashes.size();
    return static_cast<std::int64_t>(rows - distinctCount(std::move(hashes)));
}

} // namespace tributary
