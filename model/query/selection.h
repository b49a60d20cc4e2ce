// The restrictions on one characteristic: a value passes if it meets one inclusion and no exclusion.
#pragma once

#include "model/base/job.h"
#include "model/query/source.h"

#include <unordered_set>

namespace tributary::query {

class Selection {
public:
    /// Takes restrictions by values and by nodes. Throws Error::Code::BadValue.
    Selection(KeyedField field, std::span<const Restriction> restrictions);

    /// Equal for selections that are written alike.
    const QString& id() const { return m_id; }
    /// Those whose cells accepts() takes.
    std::span<const Field> fields() const { return std::span(m_field.key).last(hasNodes() ? m_field.key.size() : 1); }
    bool hasNodes() const { return !m_nodes.empty(); }
    /// All of it, unless it has nodes.
    const Filter& conditions() const { return m_conditions; }

    /// Needed before accepts(). The id then tells versions of the hierarchies apart.
    void readNodes(Database& database, const Job& job);
    bool accepts(std::span<const Cell> key) const;

private:
    KeyedField m_field;
    QString m_id;
    Filter m_conditions;
    std::vector<Restriction> m_nodes;
    bool m_hasInclusions = false;
    RowFilter m_inclusions;
    RowFilter m_exclusions;
    std::unordered_set<std::string> m_includedKeys;
    std::unordered_set<std::string> m_excludedKeys;
};

} // namespace tributary::query
