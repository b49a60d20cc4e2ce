#include "views/data/hierarchy_page.h"

#include "model/base/counts.h"
#include "model/base/tr.h"
#include "model/providers/hierarchy.h"
#include "model/providers/texts.h"
#include "model/store/catalog_tables.h"
#include "model/store/connection.h"
#include "views/common/cell_locale.h"
#include "views/common/empty_state.h"
#include "views/common/messages.h"
#include "views/editors/controls.h"

#include <QAction>
#include <QHeaderView>
#include <QTreeView>

namespace tributary {

struct ShownHierarchy {
    QStringList names{};
    QString name{};
    Hierarchy tree{};
    std::vector<std::array<QString, 3>> cells{}; ///< For each node: its value or name, its text, its id.
};

namespace {

std::shared_ptr<const ShownHierarchy> readForShowing(const ProjectFile& project, ObjectId id, const QString& wanted,
                                                     const Language& language, const Job& job) {
    Reader reader(project, job);
    ShownHierarchy shown{.names = hierarchyNames(reader, id)};
    if (shown.names.isEmpty()) {
        return std::make_shared<const ShownHierarchy>();
    }
    shown.name = shown.names.contains(wanted) ? wanted : shown.names.front();
    shown.tree = readHierarchy(reader, id, shown.name, job);
    const InfoObject definition = std::get<InfoObject>(readDeployed(reader, id).definition);
    std::optional<TextReader> texts;
    if (definition.texts) {
        texts.emplace(reader, id, TextChoice{.language = language});
    }
    const CellLocale locale;
    for (const HierarchyNode& node : shown.tree.nodes) {
        job.checkStop();
        QStringList parts;
        for (std::size_t part = 0; part < node.key.size(); ++part) {
            const bool isValue = part == definition.compounding.size();
            parts << locale.plain(isValue ? definition.type : definition.compounding[part].type, node.key[part]);
        }
        const std::vector<Cell> key(node.key.begin(), node.key.end());
        const QString text = texts ? QString::fromUtf8(QByteArrayView(texts->textOf(key))) : QString();
        shown.cells.push_back(key.empty() ? std::array{node.name, QString(), node.id}
                                          : std::array{parts.join('/'), text.isEmpty() ? node.name : text, node.id});
    }
    return std::make_shared<const ShownHierarchy>(std::move(shown));
}

} // namespace

HierarchyModel::HierarchyModel(QObject* parent)
    : QAbstractItemModel(parent),
      m_shown(std::make_shared<const ShownHierarchy>()),
      m_textIcon(iconOf(ObjectType::InfoArea)),
      m_valueIcon(iconOf(ObjectType::InfoObject)) {}

void HierarchyModel::show(std::shared_ptr<const ShownHierarchy> hierarchy) {
    beginResetModel();
    m_shown = std::move(hierarchy);
    endResetModel();
}

const std::vector<std::size_t>& HierarchyModel::childrenOf(std::optional<std::size_t> node) const {
    return node ? m_shown->tree.nodes[*node].children : m_shown->tree.roots;
}

QModelIndex HierarchyModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    const auto& siblings =
        childrenOf(parent.isValid() ? std::optional<std::size_t>(parent.internalId()) : std::nullopt);
    return createIndex(row, column, siblings[static_cast<std::size_t>(row)]);
}

QModelIndex HierarchyModel::parent(const QModelIndex& index) const {
    const auto node = index.isValid() ? m_shown->tree.nodes[index.internalId()].parent : std::nullopt;
    if (!node) {
        return {};
    }
    const std::vector<std::size_t>& siblings = childrenOf(m_shown->tree.nodes[*node].parent);
    return createIndex(static_cast<int>(std::ranges::lower_bound(siblings, *node) - siblings.begin()), 0, *node);
}

int HierarchyModel::rowCount(const QModelIndex& parent) const {
    const auto node = parent.isValid() ? std::optional<std::size_t>(parent.internalId()) : std::nullopt;
    return parent.column() > 0 ? 0 : static_cast<int>(childrenOf(node).size());
}

int HierarchyModel::columnCount(const QModelIndex& /*parent*/) const {
    return 3;
}

QVariant HierarchyModel::data(const QModelIndex& index, int role) const {
    if (index.isValid() && role == Qt::DisplayRole) {
        return m_shown->cells[index.internalId()].at(static_cast<std::size_t>(index.column()));
    }
    if (index.column() == 0 && role == Qt::DecorationRole) {
        return m_shown->tree.nodes[index.internalId()].key.empty() ? m_textIcon : m_valueIcon;
    }
    return {};
}

QVariant HierarchyModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    return role == Qt::DisplayRole ? QStringList{Tr::tr("Node"), Tr::tr("Text"), "NODEID"}.value(section) : QVariant();
}

HierarchyPage::HierarchyPage(Document& document, ObjectId infoObject, QAction* load)
    : m_document(document),
      m_infoObject(infoObject),
      m_model(new HierarchyModel(this)),
      m_content(new QWidget),
      m_names(new QComboBox),
      m_count(plainLabel()),
      m_tree(new QTreeView),
      m_empty(new EmptyState(iconOf(Icon::Data), {}, {})) {
    m_names->setObjectName("hierarchyName");
    m_names->setAccessibleName(Tr::tr("Hierarchy"));
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_tree->setObjectName("hierarchyTree");
    m_tree->setAccessibleName(Tr::tr("Hierarchy"));
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setUniformRowHeights(true);
    m_tree->setModel(m_model);
    m_tree->header()->setDefaultSectionSize(40 * fontMetrics().averageCharWidth());
    m_empty->addButton(load->text(), [load] { load->trigger(); });
    m_empty->hide();
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(8, 3, 8, 3);
    footer->setSpacing(10);
    footer->addWidget(plainLabel(Tr::tr("Hierarchy")));
    footer->addWidget(m_names);
    footer->addWidget(m_count, 1);
    auto* content = new QVBoxLayout(m_content);
    content->setContentsMargins({});
    content->setSpacing(0);
    content->addWidget(m_tree, 1);
    content->addLayout(footer);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_content);
    layout->addWidget(m_empty);
    setFocusProxy(m_tree);
    connect(m_names, &QComboBox::activated, this, &HierarchyPage::refresh);
    connect(&document, &Document::dataChanged, this, &HierarchyPage::refresh);
    connect(&document, &Document::languageChanged, this, &HierarchyPage::refresh);
}

void HierarchyPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (m_outdated) {
        refresh();
    }
}

void HierarchyPage::refresh() {
    m_outdated = !isVisible();
    if (m_outdated) {
        return;
    }
    m_reading = m_document.jobs().read(
        {}, this,
        std::bind_front(readForShowing, m_document.project(), m_infoObject, m_names->currentText(),
                        m_document.language()),
        [this](const std::shared_ptr<const ShownHierarchy>& hierarchy) { adopt(hierarchy); },
        [this](const Error& error) {
            adopt(std::make_shared<const ShownHierarchy>());
            m_empty->setText(Tr::tr("The data cannot be read"), error.text());
        });
}

void HierarchyPage::adopt(const std::shared_ptr<const ShownHierarchy>& hierarchy) {
    constexpr std::size_t mostExpanded = 500;
    const std::size_t nodes = hierarchy->tree.nodes.size();
    m_names->clear();
    m_names->addItems(hierarchy->names);
    m_names->setCurrentText(hierarchy->name);
    m_count->setText(Tr::tr("%Ln node(s)", nullptr, plural(nodes)));
    m_empty->setText(Tr::tr("No hierarchy is loaded"),
                     Tr::tr("Load a file with the columns NODEID and PARENTID, NODENAME for text nodes, and the "
                            "characteristic for leaves. HIENM names the hierarchy."));
    m_content->setVisible(nodes > 0);
    m_empty->setVisible(nodes == 0);
    // A change of other data must not fold the tree.
    if (m_shown == nullptr || m_shown->cells != hierarchy->cells || m_shown->tree != hierarchy->tree) {
        m_shown = hierarchy;
        m_model->show(hierarchy);
        if (nodes <= mostExpanded) {
            m_tree->expandAll();
        }
    }
}

} // namespace tributary
