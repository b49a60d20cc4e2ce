#include "model/providers/hierarchy.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/catalog/segments.h"
#include "model/store/row_groups.h"

#include <QHash>

namespace tributary {
namespace {

bool comesFirst(const HierarchyNode& one, const HierarchyNode& other) {
    const auto rank = [](const QString& id) {
        bool isNumber = false;
        const qulonglong number = id.toULongLong(&isNumber);
        return std::tuple(!isNumber, number, QStringView(id));
    };
    return rank(one.id) < rank(other.id);
}

using NodeWithParent = std::pair<HierarchyNode, QString>;

std::vector<NodeWithParent> storedNodes(const AdsoStore& store, const QString& name, const Job& job) {
    const auto place = [&](FieldId field) { return indexOf(store.adso().fields, field).value_or(0); };
    const std::size_t id = place(segment_field::node);
    const std::size_t parent = place(segment_field::parent);
    const std::size_t nodeName = place(segment_field::nodeName);
    const std::string key = name.toStdString();
    std::vector<NodeWithParent> nodes;
    GroupReader rows(store, 1);
    for (rows.start(std::array{Cell(key)}); rows.next(); job.checkStop()) {
        const std::span<const Cell> row = rows.row();
        const auto text = [&](std::size_t field) { return QString::fromUtf8(QByteArrayView(row[field])); };
        HierarchyNode node{.id = text(id), .name = text(nodeName)};
        // The compounding and the value end the row.
        if (node.name.isEmpty() || row.back() != store.layout().slotOf(row.size() - 1).initial) {
            const std::span<const Cell> cells = row.subspan(nodeName + 1);
            node.key = std::vector<std::string>(cells.begin(), cells.end());
        }
        nodes.emplace_back(std::move(node), text(parent));
    }
    return nodes;
}

} // namespace

QStringList hierarchyNames(Database& database, ObjectId infoObject) {
    const AdsoStore store(database, idOfSegment(infoObject, Segment::Hierarchy));
    QStringList names;
    if (store.activeRows() > 0) {
        const QString sql = QString("SELECT DISTINCT %1 FROM %2 ORDER BY 1")
                                .arg(store.active().primaryKey().front(), store.active().name());
        for (Statement rows = database.query(sql); rows.step();) {
            names << rows.text(0);
        }
    }
    return names;
}

Hierarchy readHierarchy(Database& database, ObjectId infoObject, const QString& name, const Job& job) {
    const AdsoStore store(database, idOfSegment(infoObject, Segment::Hierarchy));
    std::vector<NodeWithParent> stored =
        store.activeRows() > 0 ? storedNodes(store, name, job) : std::vector<NodeWithParent>();
    if (stored.empty()) {
        throw Error(Error::Code::NotFound, Tr::tr("There is no hierarchy %1.").arg(name), store.place());
    }
    std::ranges::sort(stored, comesFirst, &NodeWithParent::first);
    Hierarchy tree;
    QHash<QString, std::size_t> places;
    for (auto& [node, parent] : stored) {
        places.insert(node.id, tree.nodes.size());
        tree.nodes.push_back(std::move(node));
    }
    for (std::size_t index = 0; index < stored.size(); ++index) {
        const std::size_t parent = places.value(stored[index].second, index);
        if (parent == index) {
            tree.roots.push_back(index);
        } else {
            tree.nodes[index].parent = parent;
            tree.nodes[parent].children.push_back(index);
        }
    }
    return tree;
}

} // namespace tributary
