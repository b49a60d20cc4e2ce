#include "views/navigator/navigator_model.h"

#include "model/base/tr.h"
#include "views/common/icons.h"
#include "views/common/messages.h"
#include "views/common/object_drag.h"
#include "views/editors/editor.h"

namespace tributary {
namespace {

QString groupTitle(ObjectType type) {
    switch (type) {
    case ObjectType::InfoArea: return Tr::tr("InfoAreas");
    case ObjectType::DataSource: return Tr::tr("DataSources");
    case ObjectType::Adso: return Tr::tr("ADSOs");
    case ObjectType::Transformation: return Tr::tr("Transformations");
    case ObjectType::Dtp: return Tr::tr("DTPs");
    case ObjectType::InfoObject: return Tr::tr("InfoObjects");
    case ObjectType::InfoSource: return Tr::tr("InfoSources");
    case ObjectType::OpenHub: return Tr::tr("Open Hub destinations");
    case ObjectType::ProcessChain: return Tr::tr("Process chains");
    case ObjectType::FiscalVariant: return Tr::tr("Fiscal year variants");
    case ObjectType::ClassicDso: return Tr::tr("Classic DataStore objects");
    case ObjectType::InfoCube: return Tr::tr("InfoCubes");
    case ObjectType::OpenOdsView: return Tr::tr("Open ODS views");
    case ObjectType::HanaArtifact: return Tr::tr("HANA artifacts");
    case ObjectType::CompositeProvider: return Tr::tr("CompositeProviders");
    case ObjectType::MultiProvider: return Tr::tr("MultiProviders");
    case ObjectType::InfoSet: return Tr::tr("InfoSets");
    case ObjectType::HybridProvider: return Tr::tr("HybridProviders");
    case ObjectType::AggregationLevel: return Tr::tr("Aggregation levels");
    case ObjectType::RestrictedKeyFigure: return Tr::tr("Restricted key figures");
    case ObjectType::CalculatedKeyFigure: return Tr::tr("Calculated key figures");
    case ObjectType::Query: return Tr::tr("Queries");
    case ObjectType::Workbook: return Tr::tr("Workbooks");
    case ObjectType::Calendar: return Tr::tr("Factory calendars");
    }
    return {};
}

} // namespace

NavigatorModel::NavigatorModel(Document& document, QObject* parent) : QAbstractItemModel(parent), m_document(document) {
    const auto findErrors = [this] {
        m_faulty.clear();
        for (const Problem& problem : m_document.problems()) {
            if (problem.isError()) {
                m_faulty.insert(problem.object);
            }
        }
        redraw();
    };
    connect(&document, &Document::changed, this, &NavigatorModel::follow);
    connect(&document, &Document::stored, this, &NavigatorModel::rebuild);
    connect(&document, &Document::languageChanged, this, &NavigatorModel::redraw);
    connect(&document, &Document::problemsChanged, this, findErrors);
    rebuild();
    findErrors();
}

void NavigatorModel::setSearch(const QString& text) {
    m_words = text.split(' ', Qt::SkipEmptyParts);
    arrange();
}

const Object* NavigatorModel::objectOf(ObjectId id) const {
    const Object* object = m_document.working().find(id);
    return object != nullptr ? object : m_document.deployed().find(id);
}

bool NavigatorModel::matches(const Object& object) const {
    return std::ranges::all_of(m_words, [&](const QString& word) {
        return object.name.text().contains(word, Qt::CaseInsensitive) ||
               std::ranges::any_of(object.descriptions,
                                   [&](const auto& entry) { return entry.second.contains(word, Qt::CaseInsensitive); });
    });
}

ObjectId NavigatorModel::bestMatch() const {
    auto found = std::ranges::find(m_nodes.begin() + 1, m_nodes.end(), Name(m_words.join(' ')), &Node::name);
    if (found == m_nodes.end()) {
        found = std::ranges::find_if(
            m_nodes, [this](const Node& node) { return objectOf(node.id) != nullptr && matches(*objectOf(node.id)); });
    }
    return found == m_nodes.end() ? ObjectId{} : found->id;
}

// Most edits move nothing in the tree, and typing must stay quick in a large project.
void NavigatorModel::follow(const Change& change) {
    const auto staysInPlace = [this](ObjectId id) {
        const auto found = m_nodeOf.find(id);
        const Object& object = m_document.working().get(id);
        return found != m_nodeOf.end() && m_nodes[found->second].name == object.name &&
               m_nodes[found->second].folder == folderOf(object);
    };
    if (!change.added.empty() || !change.removed.empty() || !std::ranges::all_of(change.changed, staysInPlace)) {
        rebuild();
        return;
    }
    for (const ObjectId id : change.changed) {
        if (const QModelIndex changed = indexOf(id); changed.isValid()) {
            Q_EMIT dataChanged(changed, changed);
        }
    }
}

void NavigatorModel::redraw() {
    if (rowCount() > 0) {
        Q_EMIT layoutAboutToBeChanged();
        Q_EMIT layoutChanged();
    }
}

void NavigatorModel::rebuild() {
    Catalog listed = m_document.working();
    for (const ObjectId id : m_document.drafts()) {
        if (m_document.working().find(id) == nullptr) {
            listed.takeFrom(m_document.deployed(), id);
        }
    }
    m_listed.clear();
    std::ranges::transform(listed.objects(), std::back_inserter(m_listed), &Object::id);
    arrange();
}

void NavigatorModel::arrange() {
    beginResetModel();
    m_nodes.assign(1, Node());
    m_nodeOf.clear();
    m_groups.clear();
    m_held.clear();
    std::vector<const Object*> shown;
    for (const ObjectId id : m_listed) {
        if (const Object* object = objectOf(id); matches(*object)) {
            shown.push_back(object);
            if (object->type() != ObjectType::InfoArea && object->type() != ObjectType::InfoObject) {
                ++m_held[object->infoArea];
            }
        }
    }
    for (const Object* object : shown) {
        std::set<ObjectId> above;
        place(*object, above);
    }
    endResetModel();
}

/// `above` holds the InfoAreas being placed, so that a loop among them ends.
std::size_t NavigatorModel::place(const Object& object, std::set<ObjectId>& above) {
    if (const auto placed = m_nodeOf.find(object.id); placed != m_nodeOf.end()) {
        return placed->second;
    }
    constexpr std::size_t mostUngrouped = 15;
    above.insert(object.id);
    const Name folder = folderOf(object);
    const auto areas = m_document.working().matches({.name = folder, .type = ObjectType::InfoArea});
    std::size_t parent = 0;
    if (!areas.empty() && !above.contains(areas.front()->id)) {
        parent = place(*areas.front(), above);
    }
    if (object.type() != ObjectType::InfoArea &&
        (parent == 0 || object.type() == ObjectType::InfoObject || m_held[folder] > mostUngrouped)) {
        parent = groupOf(object.type(), parent);
    }
    return m_nodeOf[object.id] = append(
               {.id = object.id, .type = object.type(), .name = object.name, .folder = folder, .parent = parent});
}

std::size_t NavigatorModel::groupOf(ObjectType type, std::size_t parent) {
    const auto [group, isNew] = m_groups.try_emplace({parent, type});
    if (isNew) {
        group->second = append({.type = type, .parent = parent});
    }
    return group->second;
}

std::size_t NavigatorModel::append(Node node) {
    std::vector<std::size_t>& siblings = m_nodes[node.parent].children;
    node.row = static_cast<int>(siblings.size());
    siblings.push_back(m_nodes.size());
    m_nodes.push_back(std::move(node));
    return m_nodes.size() - 1;
}

QModelIndex NavigatorModel::indexOf(ObjectId id) const {
    const auto found = m_nodeOf.find(ownerOf(id));
    return found == m_nodeOf.end() ? QModelIndex() : createIndex(m_nodes[found->second].row, 0, found->second);
}

QString NavigatorModel::keyAt(const QModelIndex& index) const {
    const Node& node = nodeAt(index);
    return keyword(node.type) +
           QString::number(static_cast<qint64>(node.id == ObjectId{} ? m_nodes[node.parent].id : node.id));
}

QModelIndex NavigatorModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, 0, nodeAt(parent).children[static_cast<std::size_t>(row)])
                                         : QModelIndex();
}

QModelIndex NavigatorModel::parent(const QModelIndex& child) const {
    const std::size_t parent = nodeAt(child).parent;
    return parent == 0 ? QModelIndex() : createIndex(m_nodes[parent].row, 0, parent);
}

int NavigatorModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(nodeAt(parent).children.size());
}

int NavigatorModel::columnCount(const QModelIndex& /*parent*/) const {
    return 1;
}

Qt::ItemFlags NavigatorModel::flags(const QModelIndex& index) const {
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsDragEnabled, idAt(index) != ObjectId{});
}

QMimeData* NavigatorModel::mimeData(const QModelIndexList& indexes) const {
    return dragOf(idAt(indexes.value(0)));
}

QVariant NavigatorModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Node& node = nodeAt(index);
    const Object* object = objectOf(node.id);
    if (object == nullptr) {
        return role == Qt::DisplayRole ? groupTitle(node.type) : QVariant();
    }
    const auto isDraft = [&] { return m_document.stateOf(node.id) != DraftState::Deployed; };
    switch (role) {
    case Qt::DisplayRole: return object->name.text();
    case Qt::DecorationRole: return iconOf(node.type);
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(m_document.working().find(node.id) == nullptr);
        return font;
    }
    case Qt::ToolTipRole: {
        QStringList lines{m_document.labelOf(node.id), m_document.textOf(object->descriptions),
                          isDraft() ? labelOf(m_document.stateOf(node.id)) : QString()};
        lines.removeAll(QString());
        return plainToolTip(lines.join('\n'));
    }
    case DescriptionRole: return m_document.textOf(object->descriptions);
    case DraftRole: return isDraft();
    case ErrorRole: return m_faulty.contains(node.id);
    default: return {};
    }
}

} // namespace tributary
