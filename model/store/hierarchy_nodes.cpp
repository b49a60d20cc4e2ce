// How the records of a load become the nodes of one hierarchy, which must be a tree.
#include "model/base/tr.h"
#include "model/catalog/segments.h"
#include "model/store/master_data.h"
#include "model/values/format.h"

namespace tributary {
namespace {

class LoadedNodes {
public:
    explicit LoadedNodes(const AdsoStore& store)
        : m_store(store),
          m_layout(store.layout()),
          m_hierarchy(indexOf(m_layout.fields(), segment_field::hierarchy).value_or(0)),
          m_id(indexOf(m_layout.fields(), segment_field::node).value_or(0)),
          m_parent(indexOf(m_layout.fields(), segment_field::parent).value_or(0)) {}

    void keep(const Record& record) {
        Node node = nodeOf(record, nullptr);
        const Cell id = node.row[m_id];
        m_nodes.emplace(id, std::move(node));
    }

    void apply(const LoadedRecord& record) {
        Node node = nodeOf({.key = record.key, .data = record.data}, &record);
        const Cell id = node.row[m_id];
        const auto old = m_nodes.find(id);
        if (record.mode == RecordMode::Delete || record.mode == RecordMode::Reverse) {
            m_nodes.erase(id);
            return;
        }
        if (id.empty()) {
            refuse(node, Tr::tr("A node of the hierarchy %1 has no NODEID.").arg(inQuotes(node.row[m_hierarchy])));
        }
        if (old != m_nodes.end() && record.origin.request == 0 && old->second.record != nullptr) {
            refuse(node, Tr::tr("The node %1 comes twice in the hierarchy %2.")
                             .arg(inQuotes(id), inQuotes(node.row[m_hierarchy])));
        }
        for (const Layout::Slot& slot : m_layout.dataSlots()) {
            const auto update = record.load->updates.find(m_layout.fields()[slot.field].id);
            if (update == record.load->updates.end() || update->second == Update::None) {
                node.row[slot.field] = old != m_nodes.end() ? old->second.row[slot.field] : Cell(slot.initial);
            }
        }
        m_nodes.insert_or_assign(id, std::move(node));
    }

    RowGroup rowsOfTree() {
        RowGroup rows;
        PackedRow packed;
        for (auto& [id, start] : m_nodes) {
            Node* node = &start;
            for (; node != nullptr && node->reachedFrom == nullptr; node = parentOf(*node)) {
                node->reachedFrom = &start;
            }
            if (node != nullptr && node->reachedFrom == &start) {
                refuse(*node, Tr::tr("The node %1 of the hierarchy %2 is its own ancestor.")
                                  .arg(inQuotes(node->row[m_id]), inQuotes(node->row[m_hierarchy])));
            }
            m_layout.pack(start.row, packed);
            rows.emplace(packed.key(), packed.data());
        }
        return rows;
    }

private:
    struct Node {
        std::vector<Cell> row;
        const LoadedRecord* record = nullptr; ///< Null for a stored node.
        const Node* reachedFrom = nullptr;    ///< Where the first walk towards the root that met it began.
    };

    Node nodeOf(const Record& packed, const LoadedRecord* record) const {
        Node node{.row = std::vector<Cell>(m_layout.size()), .record = record};
        m_layout.unpack(packed, node.row);
        return node;
    }

    Node* parentOf(const Node& node) {
        const Cell id = node.row[m_parent];
        const auto parent = m_nodes.find(id);
        if (meansNoParent(id) && (parent == m_nodes.end() || &parent->second == &node)) {
            return nullptr;
        }
        if (parent == m_nodes.end()) {
            refuse(node, Tr::tr("The node %1 has the parent %2, which the hierarchy %3 lacks.")
                             .arg(inQuotes(node.row[m_id]), inQuotes(id), inQuotes(node.row[m_hierarchy])));
        }
        return &parent->second;
    }

    [[noreturn]] void refuse(const Node& node, const QString& message) const {
        Place place = m_store.place();
        if (node.record != nullptr && node.record->origin.request == 0) {
            place.file = node.record->load->source;
            place.line = node.record->origin.position;
        }
        throw Error(Error::Code::BadValue, message, place);
    }

    const AdsoStore& m_store;
    const Layout& m_layout;
    std::size_t m_hierarchy;
    std::size_t m_id;
    std::size_t m_parent;
    std::map<Cell, Node> m_nodes;
};

} // namespace

RowGroup withNodes(const AdsoStore& store, const RowGroup& kept, std::span<const LoadedRecord> records) {
    LoadedNodes nodes(store);
    for (const auto& [key, data] : kept) {
        nodes.keep({.key = key, .data = data});
    }
    for (const LoadedRecord& record : records) {
        if (record.mode != RecordMode::Before) {
            nodes.apply(record);
        }
    }
    return nodes.rowsOfTree();
}

} // namespace tributary
