// How an ADSO's rows are packed into a key and data. Data cells lie in slot order, which is the order in which the
// fields were first stored, so renaming, reordering and adding fields leave stored rows as they are.
#pragma once

#include "model/catalog/adso.h"
#include "model/store/record.h"

namespace tributary {

/// Room for one packed row.
class PackedRow {
public:
    std::string_view key() const { return {m_bytes.data(), m_keySize}; }
    std::string_view data() const { return {m_bytes.data() + m_keySize, m_size - m_keySize}; }

private:
    friend class Layout;
    std::string m_bytes;
    std::size_t m_keySize = 0;
    std::size_t m_size = 0;
};

/// Fields are counted, and rows hold their cells, in declared order.
class Layout {
public:
    struct Slot {
        std::size_t field;
        std::size_t number; ///< Names the field's column in the active table.
        FieldType type;
        bool isKeyFigure;
        std::string initial;
    };

    /// Fields that `slots` lacks follow those that it has.
    Layout(const Adso& adso, const std::vector<FieldId>& slots);

    const std::vector<Field>& fields() const { return m_fields; }
    std::size_t size() const { return m_fields.size(); }
    const std::vector<FieldId>& slotOrder() const { return m_slotOrder; }
    /// In key order.
    const std::vector<Slot>& keySlots() const { return m_keys; }
    const std::vector<Slot>& dataSlots() const { return m_data; }
    const Slot& slotOf(std::size_t field) const;

    void pack(std::span<const Cell> row, PackedRow& out) const;
    void unpackKey(std::string_view key, std::span<Cell> row) const;
    /// A field that was added after the data was stored is initial.
    void unpackData(std::string_view data, std::span<Cell> row) const;
    void unpack(const Record& record, std::span<Cell> row) const {
        unpackKey(record.key, row);
        unpackData(record.data, row);
    }
    /// Replaces `out` with the data, its key figures negated.
    void negate(std::string_view data, std::string& out) const;

    /// "DOC=4711, ITEM=10", for messages.
    QString describeKey(std::string_view key) const;

private:
    std::vector<Field> m_fields;
    std::vector<FieldId> m_slotOrder;
    std::vector<Slot> m_keys;
    std::vector<Slot> m_data;
};

inline void appendDataCell(std::string& data, Cell cell) {
    std::array<char, maxVarintSize> size{};
    data.append(size.data(), static_cast<std::size_t>(putVarint(size.data(), cell.size()) - size.data())).append(cell);
}

} // namespace tributary
