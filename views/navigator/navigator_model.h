// The project's objects as a tree of InfoAreas. What lies in none, or in a crowded one, is grouped by type.
// Deleted drafts stay listed.
#pragma once

#include "views/document/document.h"

#include <QAbstractItemModel>

#include <set>

namespace tributary {

class NavigatorModel : public QAbstractItemModel {
public:
    enum Role : std::uint16_t {
        DescriptionRole = Qt::UserRole,
        DraftRole, ///< Whether the object differs from its deployed version.
        ErrorRole,
    };

    NavigatorModel(Document& document, QObject* parent);

    /// Keeps the objects that have every word in their name or in a description.
    void setSearch(const QString& text);
    bool isSearching() const { return !m_words.isEmpty(); }
    /// The first listed object that meets the search; one whose name is the search wins.
    ObjectId bestMatch() const;
    std::size_t nodeCount() const { return m_nodes.size() - 1; }

    /// None for a group.
    ObjectId idAt(const QModelIndex& index) const { return nodeAt(index).id; }
    /// For a segment, its InfoObject's.
    QModelIndex indexOf(ObjectId id) const;
    /// Whether the folder starts closed: InfoObjects are many, and seldom what one looks for.
    bool startsClosed(const QModelIndex& index) const { return nodeAt(index).type == ObjectType::InfoObject; }
    /// Tells folders apart across rebuilds.
    QString keyAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    struct Node {
        ObjectId id{};
        ObjectType type = ObjectType::InfoArea;
        Name name{};
        Name folder{};
        std::size_t parent = 0;
        int row = 0;
        std::vector<std::size_t> children{};
    };

    const Node& nodeAt(const QModelIndex& index) const { return m_nodes[index.isValid() ? index.internalId() : 0]; }
    const Object* objectOf(ObjectId id) const;
    bool matches(const Object& object) const;
    void follow(const Change& change);
    void rebuild();
    void arrange();
    std::size_t place(const Object& object, std::set<ObjectId>& above);
    std::size_t groupOf(ObjectType type, std::size_t parent);
    std::size_t append(Node node);
    void redraw();

    Document& m_document;
    QStringList m_words;
    std::vector<ObjectId> m_listed; ///< All objects in order, so that a search need not sort them.
    std::vector<Node> m_nodes;      ///< The first is the root.
    std::map<ObjectId, std::size_t> m_nodeOf;
    std::map<std::pair<std::size_t, ObjectType>, std::size_t> m_groups;
    std::map<Name, std::size_t> m_held; ///< How many objects each InfoArea lists, without InfoAreas and InfoObjects.
    std::set<ObjectId> m_faulty;
};

} // namespace tributary
