#include "model/store/layout.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/values/format.h"

namespace tributary {
namespace {

template <std::size_t Size>
void copyBothEnds(char* out, Cell cell) {
    std::memcpy(out, cell.data(), Size);
    std::memcpy(out + cell.size() - Size, cell.data() + cell.size() - Size, Size);
}

/// Most cells are so short that a call to memcpy would cost more than the copy.
inline char* putCell(char* out, Cell cell) {
    if (cell.size() > 16) {
        std::memcpy(out, cell.data(), cell.size());
    } else if (cell.size() >= 8) {
        copyBothEnds<8>(out, cell);
    } else if (cell.size() >= 4) {
        copyBothEnds<4>(out, cell);
    } else if (cell.size() >= 2) {
        copyBothEnds<2>(out, cell);
    } else if (!cell.empty()) {
        *out = cell.front();
    }
    return out + cell.size();
}

Cell takeDataCell(std::string_view& data, const Layout::Slot& slot) {
    return data.empty() ? Cell(slot.initial) : takeBytes(data, takeVarint(data));
}

} // namespace

void throwDamagedRecord() {
    throw Error(Error::Code::Storage, Tr::tr("The project is damaged: stored records cannot be read."));
}

Layout::Layout(const Adso& adso, const std::vector<FieldId>& slots) : m_fields(adso.fields), m_slotOrder(slots) {
    for (const Field& field : m_fields) {
        if (std::ranges::find(slots, field.id) == slots.end()) {
            m_slotOrder.push_back(field.id);
        }
    }
    for (std::size_t number = 0; number < m_slotOrder.size(); ++number) {
        const auto index = indexOf(m_fields, m_slotOrder[number]);
        if (!index) {
            throwDamagedRecord();
        }
        const Field& field = m_fields[*index];
        m_data.push_back({*index, number, field.type, adso.isKeyFigure(field), initialCell(field.type)});
    }
    for (const Name& key : adso.keyNames()) {
        const auto slot = std::ranges::find(m_data, key, [&](const Slot& data) { return m_fields[data.field].name; });
        if (slot == m_data.end()) {
            throwDamagedRecord();
        }
        m_keys.push_back(*slot);
        m_data.erase(slot);
    }
}

const Layout::Slot& Layout::slotOf(std::size_t field) const {
    const auto key = std::ranges::find(m_keys, field, &Slot::field);
    return key != m_keys.end() ? *key : *std::ranges::find(m_data, field, &Slot::field);
}

void Layout::pack(std::span<const Cell> row, PackedRow& out) const {
    std::size_t bound = 0;
    for (const Cell cell : row) {
        bound += cell.size() + maxVarintSize;
    }
    if (out.m_bytes.size() < bound) {
        out.m_bytes.resize(2 * bound);
    }
    char* const begin = out.m_bytes.data();
    char* end = begin;
    for (const Slot& slot : m_keys) {
        end = putCell(end, row[slot.field]);
        // A number tells its own size; text ends with a NUL, which sorts before any longer text.
        if (!slot.type.isExact()) {
            *end++ = '\0';
        }
    }
    out.m_keySize = static_cast<std::size_t>(end - begin);
    for (const Slot& slot : m_data) {
        end = putCell(putVarint(end, row[slot.field].size()), row[slot.field]);
    }
    out.m_size = static_cast<std::size_t>(end - begin);
}

void Layout::unpackKey(std::string_view key, std::span<Cell> row) const {
    for (const Slot& slot : m_keys) {
        if (slot.type.isExact()) {
            row[slot.field] = takeBytes(key, key.empty() ? 1 : exactSize(key.front()));
        } else {
            row[slot.field] = takeBytes(key, key.find('\0'));
            key.remove_prefix(1);
        }
    }
}

void Layout::unpackData(std::string_view data, std::span<Cell> row) const {
    for (const Slot& slot : m_data) {
        row[slot.field] = takeDataCell(data, slot);
    }
}

void Layout::negate(std::string_view data, std::string& out) const {
    out.clear();
    std::string negated;
    for (const Slot& slot : m_data) {
        Cell cell = takeDataCell(data, slot);
        if (slot.isKeyFigure) {
            negated.clear();
            appendNegated(negated, slot.type, cell);
            cell = negated;
        }
        appendDataCell(out, cell);
    }
}

QString Layout::describeKey(std::string_view key) const {
    std::vector<Cell> row(size());
    unpackKey(key, row);
    QStringList parts;
    for (const Slot& slot : m_keys) {
        parts << m_fields[slot.field].name.text() + '=' + textOf(slot.type, row[slot.field]);
    }
    return parts.join(", ");
}

} // namespace tributary
