#include "model/query/selection.h"

#include "model/query/outline.h"
#include "model/store/adso_store.h"

namespace tributary::query {

Selection::Selection(KeyedField field, std::span<const Restriction> restrictions) : m_field(std::move(field)) {
    Filter inclusions;
    Filter exclusions;
    QStringList spellings;
    for (const Restriction& restriction : restrictions) {
        const Condition condition = withInitials(restriction.condition);
        m_hasInclusions = m_hasInclusions || !condition.exclude;
        if (restriction.hierarchy.isEmpty()) {
            m_conditions.push_back(condition);
            (condition.exclude ? exclusions : inclusions).push_back(condition);
        } else {
            m_nodes.push_back(restriction);
        }
        QString spelling = (condition.exclude ? "!" : "=") + keyword(condition.comparison);
        for (const QString& part : {condition.low, condition.high, restriction.hierarchy, restriction.node}) {
            spelling += ' ' + QString::number(part.size()) + ':' + part;
        }
        spellings << spelling;
    }
    spellings.sort();
    m_id = "selection " + m_field.field().name.text() + spellings.join(QString());
    m_inclusions = RowFilter(inclusions, std::span(m_field.key).last(1));
    m_exclusions = RowFilter(exclusions, std::span(m_field.key).last(1));
}

void Selection::readNodes(Database& database, const Job& job) {
    std::map<QString, Outline> outlines;
    for (const Restriction& node : m_nodes) {
        outlines.try_emplace(node.hierarchy, database, m_field, node.hierarchy, job)
            .first->second.collectKeys(node.node, node.condition.exclude ? m_excludedKeys : m_includedKeys);
    }
    if (hasNodes()) {
        const AdsoStore store(database, idOfSegment(m_field.hierarchyOwner, Segment::Hierarchy));
        m_id += '@' + QString::number(store.version());
    }
}

bool Selection::accepts(std::span<const Cell> key) const {
    const std::string joined = hasNodes() ? m_field.nodeKeyOf(key) : std::string();
    const bool isIncluded = !m_hasInclusions || (!m_inclusions.isEmpty() && m_inclusions.accepts(key.last(1))) ||
                            m_includedKeys.contains(joined);
    return isIncluded && m_exclusions.accepts(key.last(1)) && !m_excludedKeys.contains(joined);
}

} // namespace tributary::query
