#include "model/flow/lookup_table.h"

#include "model/base/tr.h"
#include "model/catalog/rule_context.h"
#include "model/catalog/segments.h"
#include "model/flow/master_records.h"
#include "model/providers/row_source.h"

#include <tsl/robin_map.h>

#include <memory_resource>

namespace tributary {
namespace {

/// What one look-up remembers at most. Past that it forgets and starts anew.
constexpr std::size_t cacheBytes = std::size_t{192} << 20U;
constexpr std::size_t bytesPerEntry = 96;
/// Reading one key costs about as much as scanning this many rows.
constexpr std::int64_t rowsPerRead = 8;

std::size_t fieldNamed(const AdsoStore& store, const Name& name) {
    const auto field = indexOf(store.adso().fields, name);
    if (!field) {
        throw Error(Error::Code::NotFound, Tr::tr("There is no field %1.").arg(name.text()), store.place());
    }
    return *field;
}

} // namespace

class LookupTable::State {
public:
    State(Database& reader, ObjectId provider, const Name& name, Job job)
        : store(reader, provider),
          keys(lookupKeysOf(store.object())),
          field(fieldNamed(store, name)),
          m_job(std::move(job)) {
        for (const Field& key : keys) {
            m_keyFields.push_back(fieldNamed(store, key.name));
        }
        if (isTimeDependent(store.object())) {
            for (const FieldId id : {segment_field::dateFrom, segment_field::dateTo}) {
                m_entryFields.push_back(indexOf(store.adso().fields, id).value_or(0));
            }
        }
        m_entryFields.push_back(field);
        const Field& read = store.adso().fields[field];
        m_holdsAlways = !read.timeDependent && read.id != segment_field::dateFrom && read.id != segment_field::dateTo;
        if (keys.back().id == segment_field::language) {
            m_languages.emplace(reader);
        }
        m_wanted.emplace(m_entryFields.begin(), m_entryFields.end());
        // A data mart's waiting records can only be merged in as a whole.
        m_readsKeys = store.activeRows() > 0 && store.requestsIn(store.adso().reportingTables().back()).empty();
    }

    std::optional<Cell> find(std::span<const Cell> key, Cell date) {
        if (m_languages) {
            m_spelled.assign(key.begin(), key.end());
            m_spelled.back() = m_languages->of(key.back()).value_or(key.back());
            key = m_spelled;
        }
        const std::string_view packed = pack(m_key, key);
        auto found = m_entries.find(packed);
        if (found == m_entries.end() && !m_isComplete) {
            fetch(packed, key);
            found = m_entries.find(packed);
        }
        // An entry holds the value; in time-dependent master data, the two dates and the value of each interval.
        for (std::string_view rest = found != m_entries.end() ? found->second : std::string_view(); !rest.empty();) {
            const auto take = [&] { return takeBytes(rest, takeVarint(rest)); };
            if (m_entryFields.size() == 1) {
                return take();
            }
            const Cell from = take();
            const Cell to = take();
            if (const Cell value = take(); m_holdsAlways || (from <= date && date <= to)) {
                return value;
            }
        }
        return std::nullopt;
    }

    AdsoStore store;
    std::vector<Field> keys;
    std::size_t field;
    std::int64_t reads = 0;

private:
    static std::string_view pack(std::string& bytes, std::span<const Cell> key) {
        if (key.size() == 1) {
            return key.front();
        }
        bytes.clear();
        for (const Cell cell : key) {
            appendDataCell(bytes, cell);
        }
        return bytes;
    }

    void fetch(std::string_view packed, std::span<const Cell> key) {
        ++reads;
        if (!m_readsKeys || (m_mayFit && reads * rowsPerRead > store.activeRows())) {
            m_isComplete = m_mayFit = readAll();
            if (m_isComplete) {
                return;
            }
        }
        if (m_bytes > cacheBytes) {
            forget();
        }
        readKey(key);
        remember(packed);
    }

    void appendEntry(std::span<const Cell> row) {
        for (const std::size_t number : m_entryFields) {
            appendDataCell(m_entry, row[number]);
        }
    }

    void remember(std::string_view key) {
        const std::size_t size = key.size() + m_entry.size();
        auto* bytes = static_cast<char*>(m_memory.allocate(size + 1, 1));
        key.copy(bytes, key.size());
        m_entry.copy(bytes + key.size(), m_entry.size());
        m_entries.emplace(std::string_view(bytes, key.size()), std::string_view(bytes + key.size(), m_entry.size()));
        m_bytes += size + bytesPerEntry;
        m_entry.clear();
    }

    void forget() {
        m_entries.clear();
        m_memory.release();
        m_bytes = 0;
    }

    /// False where the provider proves too large.
    bool readAll() {
        forget();
        std::string current;
        std::string bytes;
        std::vector<Cell> key(keys.size());
        for (const auto rows = tableRows(store, std::nullopt, {}, m_wanted); rows->next();) {
            m_job.checkStop();
            std::ranges::transform(m_keyFields, key.begin(), [&](std::size_t number) { return rows->row()[number]; });
            if (const std::string_view packed = pack(bytes, key); packed != current) {
                if (!m_entry.empty()) {
                    remember(current);
                }
                current = packed;
            }
            if (m_readsKeys && m_bytes > cacheBytes) {
                return false;
            }
            appendEntry(rows->row());
        }
        if (!m_entry.empty()) {
            remember(current);
        }
        return true;
    }

    void readKey(std::span<const Cell> key) {
        const ActiveTable& table = store.active();
        if (!m_select) {
            // The end of a validity comes last in the key, and every interval ends after the initial date.
            const QString last = m_entryFields.size() > 1 ? " >= ?" : " = ?";
            m_select.emplace(store.database(), table, " WHERE " + table.primaryKey().join(" = ? AND ") + last,
                             m_wanted);
            m_row.resize(table.layout().size());
            for (const Layout::Slot& slot : table.layout().keySlots()) {
                m_row[slot.field] = slot.initial;
            }
        }
        for (std::size_t part = 0; part < key.size(); ++part) {
            m_row[m_keyFields[part]] = key[part];
        }
        m_select->statement().reset();
        table.bindPrimaryKey(m_select->statement(), 1, m_row);
        for (m_entry.clear(); m_select->step();) {
            appendEntry(m_select->row());
        }
    }

    Job m_job;
    std::optional<LanguageKeys> m_languages; ///< For texts, whose key ends with the language.
    std::vector<Cell> m_spelled;
    bool m_holdsAlways = false; ///< The field is not time-dependent, so every interval has its value.
    std::vector<std::size_t> m_keyFields;
    std::vector<std::size_t> m_entryFields;
    WantedFields m_wanted;
    std::optional<ActiveStatement> m_select;
    std::vector<Cell> m_row;
    bool m_readsKeys = false;
    bool m_mayFit = true;
    bool m_isComplete = false;

    std::pmr::monotonic_buffer_resource m_memory;
    tsl::robin_map<std::string_view, std::string_view> m_entries; ///< An empty entry is a known miss.
    std::size_t m_bytes = 0;
    std::string m_key;
    std::string m_entry;
};

LookupTable::LookupTable(Database& reader, ObjectId provider, const Name& field, const Job& job)
    : m_state(std::make_unique<State>(reader, provider, field, job)) {}

LookupTable::~LookupTable() = default;

const std::vector<Field>& LookupTable::keys() const {
    return m_state->keys;
}

const Field& LookupTable::field() const {
    return m_state->store.adso().fields[m_state->field];
}

const Object& LookupTable::provider() const {
    return m_state->store.object();
}

std::optional<Cell> LookupTable::find(std::span<const Cell> key, Cell date) {
    return m_state->find(key, date);
}

std::int64_t LookupTable::reads() const {
    return m_state->reads;
}

} // namespace tributary
