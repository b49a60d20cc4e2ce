// An axis as a tree: each characteristic cuts the groups of the one before it into slices.
#pragma once

#include "model/query/cube.h"
#include "model/query/outline.h"
#include "model/query/query_run.h"

namespace tributary::query {

/// A number and a group, which sort in that order.
class NumberedGroup {
public:
    NumberedGroup(std::uint32_t number, Group group) : m_bits((std::uint64_t{number} << 32U) | group) {}

    std::uint32_t number() const { return static_cast<std::uint32_t>(m_bits >> 32U); }
    Group group() const { return static_cast<Group>(m_bits); }
    auto operator<=>(const NumberedGroup&) const = default;

private:
    std::uint64_t m_bits;
};

void sortByNumber(std::vector<NumberedGroup>& numbered);

/// Calls `take(number, groups)` for each number, in order. The groups are kept in `room`.
template <typename Take>
void forEachNumber(std::vector<NumberedGroup>& numbered, std::vector<Group>& room, const Take& take) {
    sortByNumber(numbered);
    room.clear();
    room.reserve(numbered.size());
    for (std::size_t first = 0; first < numbered.size(); first = room.size()) {
        while (room.size() < numbered.size() && numbered[room.size()].number() == numbered[first].number()) {
            room.push_back(numbered[room.size()].group());
        }
        take(numbered[first].number(), std::span<const Group>(room).subspan(first));
    }
}

/// The values that a characteristic has in a cube, with their compounding, numbered in order.
class Values {
public:
    Values(const Cube& cube, const KeyedField& field);

    std::uint32_t count() const { return static_cast<std::uint32_t>(m_samples.size()); }
    std::uint32_t of(Group group) const { return m_numbers[group]; }
    std::vector<Cell> keyOf(std::uint32_t value) const;

private:
    std::vector<const Dimension*> m_key;
    std::vector<std::uint32_t> m_numbers;
    std::vector<Group> m_samples;
};

/// A characteristic on an axis. Its members are numbered in the order in which they show.
class Level {
public:
    Level(const Cube& cube, KeyedField field, bool hasTotal);
    void showHierarchy(Outline outline, Expansion expansion);

    bool hasTotal() const { return m_hasTotal; }
    const KeyedField& field() const { return m_field; }
    /// Appends the group once for each member that shows it.
    void place(Group group, std::vector<NumberedGroup>& places) const;
    /// None for a text node and for "Not assigned".
    std::vector<Cell> keyOf(std::uint32_t member) const;
    /// Without its text.
    Member describe(std::uint32_t member) const;

private:
    // With a hierarchy, node n is member 2n, and what is posted to the node itself 2n + 1.
    std::uint32_t notAssigned() const { return static_cast<std::uint32_t>(2 * m_outline->nodes().size()); }
    bool isOpen(const QString& node, int level) const;

    KeyedField m_field;
    Values m_values;
    bool m_hasTotal;
    std::shared_ptr<const Outline> m_outline;
    Expansion m_expansion;
    std::vector<std::vector<std::uint32_t>> m_membersOfValues;
};

class Slices {
public:
    /// At the last level it is a combination of members. Before that, it is the total of the next characteristic.
    struct Slice {
        std::uint32_t parent = 0; ///< The first slice has all groups, and is its own parent.
        std::uint32_t level = 0;
        std::uint32_t member = 0; ///< Of the characteristic `level - 1`.
        std::uint32_t size = 0;
        std::size_t first = 0;
    };

    /// Throws Error::Code::Refused once more than `limit` slices show.
    Slices(std::vector<Level> levels, std::span<const Group> groups, std::size_t limit, const Job& job);

    const std::vector<Level>& levels() const { return m_levels; }
    /// Each before its children.
    const std::vector<Slice>& all() const { return m_slices; }
    /// Those that show, each after its children.
    const std::vector<std::uint32_t>& shown() const { return m_shown; }
    std::span<const Group> groupsOf(std::uint32_t slice) const {
        return std::span(m_groups).subspan(m_slices[slice].first, m_slices[slice].size);
    }
    /// A member for each level down to the slice's own.
    std::vector<std::uint32_t> membersOf(std::uint32_t slice) const;

private:
    void cut(Slice slice, std::span<const Group> groups, const Job& job);

    std::vector<Level> m_levels;
    std::size_t m_limit;
    std::vector<Slice> m_slices;
    std::vector<std::uint32_t> m_shown;
    std::vector<Group> m_groups;
};

} // namespace tributary::query
