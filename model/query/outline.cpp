#include "model/query/outline.h"

#include "model/base/tr.h"
#include "model/providers/hierarchy.h"
#include "model/store/layout.h"
#include "model/values/format.h"
#include "model/values/spelling.h"

namespace tributary::query {
namespace {

std::vector<Cell> cellsOf(const Outline::Node& node) {
    return {node.key.begin(), node.key.end()};
}

/// None where the field cannot hold the node's value, even without its leading zeros.
std::vector<std::string> keyInTypesOf(const KeyedField& field, std::vector<std::string> key) {
    for (std::size_t part = 0; part < std::min(key.size(), field.ownerTypes.size()); ++part) {
        if (const FieldType& type = field.key[part].type; type != field.ownerTypes[part]) {
            std::string text;
            appendText(text, field.ownerTypes[part], std::exchange(key[part], {}));
            const std::size_t zeros = isDigits(text) ? std::min(text.find_first_not_of('0'), text.size() - 1) : 0;
            if (!succeeded(parseCell(key[part], type, text)) &&
                !succeeded(parseCell(key[part], type, text.substr(zeros)))) {
                return {};
            }
        }
    }
    return key;
}

} // namespace

Outline::Outline(Database& database, KeyedField field, QString name, const Job& job)
    : m_field(std::move(field)), m_name(std::move(name)) {
    if (m_field.hierarchyOwner == ObjectId{}) {
        throw Error(Error::Code::NotFound,
                    Tr::tr("%1 has no InfoObject with hierarchies, or the provider lacks its compounding.")
                        .arg(m_field.field().name.text()));
    }
    const Hierarchy tree = readHierarchy(database, m_field.hierarchyOwner, m_name, job);
    std::vector<std::pair<std::size_t, std::optional<std::uint32_t>>> waiting;
    for (const std::size_t root : tree.roots | std::views::reverse) {
        waiting.emplace_back(root, std::nullopt);
    }
    while (!waiting.empty()) {
        const auto [index, parent] = waiting.back();
        waiting.pop_back();
        const HierarchyNode& stored = tree.nodes[index];
        const auto position = static_cast<std::uint32_t>(m_nodes.size());
        Node node{.id = stored.id, .label = stored.name, .parent = parent, .end = position + 1};
        node.level = parent ? m_nodes[*parent].level + 1 : 0;
        node.key = keyInTypesOf(m_field, stored.key);
        if (!node.key.empty()) {
            node.label = m_field.textOf(cellsOf(node));
            m_byKey[m_field.nodeKeyOf(cellsOf(node))].push_back(position);
        }
        ++m_labelCounts[node.label];
        m_nodes.push_back(std::move(node));
        for (const std::size_t child : stored.children | std::views::reverse) {
            waiting.emplace_back(child, position);
        }
    }
    for (const Node& node : m_nodes | std::views::reverse) {
        if (node.parent) {
            m_nodes[*node.parent].end = std::max(m_nodes[*node.parent].end, node.end);
        }
    }
}

std::span<const std::uint32_t> Outline::nodesWith(std::span<const Cell> key) const {
    const auto found = m_byKey.find(m_field.nodeKeyOf(key));
    return found != m_byKey.end() ? std::span(found->second) : std::span<const std::uint32_t>();
}

void Outline::collectKeys(const QString& reference, std::unordered_set<std::string>& keys) const {
    const bool isLabel = m_labelCounts.contains(reference);
    std::uint32_t end = 0;
    for (std::uint32_t position = 0; position < m_nodes.size(); ++position) {
        const Node& node = m_nodes[position];
        if (isLabel ? node.label == reference : node.label + '@' + node.id == reference) {
            end = std::max(end, node.end);
        }
        if (position < end && !node.key.empty()) {
            keys.insert(m_field.nodeKeyOf(cellsOf(node)));
        }
    }
    if (end == 0) {
        throw Error(Error::Code::NotFound, Tr::tr("The hierarchy %1 has no node %2.").arg(m_name, reference),
                    {.field = m_field.field().name.text()});
    }
}

Member Outline::memberOf(std::uint32_t node) const {
    const Node& own = m_nodes[node];
    Member member{.key = own.label, .level = own.level, .canExpand = hasChildren(node), .node = own.id};
    if (!member.canExpand && !own.key.empty()) {
        member.selection = m_field.selectionOf(cellsOf(own));
        return member;
    }
    member.kind = Member::Kind::Node;
    member.selection.push_back({.condition = {.field = m_field.field().name},
                                .hierarchy = m_name,
                                .node = m_labelCounts[own.label] == 1 ? own.label : own.label + '@' + own.id});
    return member;
}

} // namespace tributary::query
