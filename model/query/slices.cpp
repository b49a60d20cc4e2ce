#include "model/query/slices.h"

#include "model/base/tr.h"

#include <numeric>

namespace tributary::query {
namespace {

/// No node has it as its id, since trailing blanks do not count.
constexpr auto notAssignedId = " ";

} // namespace

void sortByNumber(std::vector<NumberedGroup>& numbered) {
    std::uint32_t largest = 0;
    for (const NumberedGroup each : numbered) {
        largest = std::max(largest, each.number());
    }
    if (largest >= numbered.size()) {
        std::ranges::sort(numbered);
        return;
    }
    // With few numbers, counting them is quicker.
    std::vector<std::size_t> starts(std::size_t{largest} + 2);
    for (const NumberedGroup each : numbered) {
        ++starts[each.number() + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const NumberedGroup each : std::vector(numbered)) {
        numbered[starts[each.number()]++] = each;
    }
}

Values::Values(const Cube& cube, const KeyedField& field) {
    for (const Field& part : field.key) {
        m_key.push_back(&cube.dimensionOf(part));
    }
    m_numbers = m_key.front()->codes;
    for (const Dimension* next : std::span(m_key).subspan(1)) {
        std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs;
        pairs.reserve(cube.size);
        for (Group group = 0; group < cube.size; ++group) {
            pairs.emplace_back(m_numbers[group], next->codes[group]);
        }
        std::ranges::sort(pairs);
        pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
        for (Group group = 0; group < cube.size; ++group) {
            const auto place = std::ranges::lower_bound(pairs, std::pair(m_numbers[group], next->codes[group]));
            m_numbers[group] = static_cast<std::uint32_t>(place - pairs.begin());
        }
    }
    m_samples.resize(m_numbers.empty() ? 0 : std::ranges::max(m_numbers) + 1);
    for (Group group = 0; group < cube.size; ++group) {
        m_samples[m_numbers[group]] = group;
    }
}

std::vector<Cell> Values::keyOf(std::uint32_t value) const {
    std::vector<Cell> key;
    key.reserve(m_key.size());
    for (const Dimension* part : m_key) {
        key.emplace_back(part->values[part->codes[m_samples[value]]]);
    }
    return key;
}

Level::Level(const Cube& cube, KeyedField field, bool hasTotal)
    : m_field(std::move(field)), m_values(cube, m_field), m_hasTotal(hasTotal) {}

bool Level::isOpen(const QString& node, int level) const {
    return (level < m_expansion.levels) != m_expansion.toggled.contains(node);
}

void Level::showHierarchy(Outline outline, Expansion expansion) {
    m_outline = std::make_shared<const Outline>(std::move(outline));
    m_expansion = std::move(expansion);
    const std::vector<Outline::Node>& nodes = m_outline->nodes();
    // For each node the nearest that shows, going up from itself, and whether its children show.
    std::vector<std::uint32_t> nearest(nodes.size());
    std::vector<bool> showsChildren(nodes.size());
    for (std::uint32_t node = 0; node < nodes.size(); ++node) {
        const std::optional<std::uint32_t> parent = nodes[node].parent;
        nearest[node] = !parent || showsChildren[*parent] ? node : nearest[*parent];
        showsChildren[node] = nearest[node] == node && isOpen(nodes[node].id, nodes[node].level);
    }
    m_membersOfValues.resize(m_values.count());
    for (std::uint32_t value = 0; value < m_values.count(); ++value) {
        std::vector<std::uint32_t>& members = m_membersOfValues[value];
        for (const std::uint32_t own : m_outline->nodesWith(m_values.keyOf(value))) {
            if (showsChildren[own] && m_outline->hasChildren(own)) {
                members.push_back((2 * own) + 1);
            }
            for (std::optional<std::uint32_t> node = nearest[own]; node; node = nodes[*node].parent) {
                members.push_back(2 * *node);
            }
        }
        if (members.empty()) {
            members.push_back(notAssigned());
            if (isOpen(notAssignedId, 0)) {
                members.push_back(notAssigned() + 1 + value);
            }
        }
        std::ranges::sort(members);
        members.erase(std::ranges::unique(members).begin(), members.end());
    }
}

void Level::place(Group group, std::vector<NumberedGroup>& places) const {
    if (!m_outline) {
        places.emplace_back(m_values.of(group), group);
        return;
    }
    for (const std::uint32_t member : m_membersOfValues[m_values.of(group)]) {
        places.emplace_back(member, group);
    }
}

std::vector<Cell> Level::keyOf(std::uint32_t member) const {
    if (!m_outline || member > notAssigned()) {
        return m_values.keyOf(m_outline ? member - notAssigned() - 1 : member);
    }
    if (member == notAssigned()) {
        return {};
    }
    const std::vector<std::string>& key = m_outline->nodes()[member / 2].key;
    return {key.begin(), key.end()};
}

Member Level::describe(std::uint32_t member) const {
    if (m_outline && member == notAssigned()) {
        return {.kind = Member::Kind::NotAssigned,
                .key = Tr::tr("Not assigned"),
                .canExpand = true,
                .isExpanded = isOpen(notAssignedId, 0),
                .node = notAssignedId};
    }
    const bool isInTree = m_outline && member < notAssigned();
    if (isInTree && member % 2 == 0) {
        Member node = m_outline->memberOf(member / 2);
        node.isExpanded = node.canExpand && isOpen(node.node, node.level);
        return node;
    }
    const std::vector<Cell> key = keyOf(member);
    const int level = isInTree ? m_outline->nodes()[member / 2].level + 1 : m_outline ? 1 : 0;
    return {.key = m_field.textOf(key), .level = level, .selection = m_field.selectionOf(key)};
}

Slices::Slices(std::vector<Level> levels, std::span<const Group> groups, std::size_t limit, const Job& job)
    : m_levels(std::move(levels)), m_limit(limit) {
    cut({}, groups, job);
}

void Slices::cut(Slice slice, std::span<const Group> groups, const Job& job) {
    job.checkStop();
    const auto own = static_cast<std::uint32_t>(m_slices.size());
    slice.first = m_groups.size();
    slice.size = static_cast<std::uint32_t>(groups.size());
    m_slices.push_back(slice);
    m_groups.insert(m_groups.end(), groups.begin(), groups.end());
    if (slice.level < m_levels.size()) {
        std::vector<NumberedGroup> places;
        for (const Group group : groups) {
            m_levels[slice.level].place(group, places);
        }
        std::vector<Group> room;
        forEachNumber(places, room, [&](std::uint32_t member, std::span<const Group> part) {
            cut({.parent = own, .level = slice.level + 1, .member = member}, part, job);
        });
    }
    if (slice.level == m_levels.size() || m_levels[slice.level].hasTotal()) {
        m_shown.push_back(own);
    }
    if (m_shown.size() > m_limit) {
        throw Error(Error::Code::Refused,
                    Tr::tr("The result has more than %L1 cells. Add a filter, or show fewer characteristics.")
                        .arg(Pivot::maxCells));
    }
}

std::vector<std::uint32_t> Slices::membersOf(std::uint32_t slice) const {
    std::vector<std::uint32_t> members(m_slices[slice].level);
    for (; slice != 0; slice = m_slices[slice].parent) {
        members[m_slices[slice].level - 1] = m_slices[slice].member;
    }
    return members;
}

} // namespace tributary::query
