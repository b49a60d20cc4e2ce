// One of a characteristic's hierarchies as a tree, with the texts of its values.
#pragma once

#include "views/document/document.h"

#include <QAbstractItemModel>
#include <QIcon>

class QComboBox;
class QLabel;
class QTreeView;

namespace tributary {

class EmptyState;
struct ShownHierarchy;

class HierarchyModel : public QAbstractItemModel {
public:
    explicit HierarchyModel(QObject* parent);

    void show(std::shared_ptr<const ShownHierarchy> hierarchy);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const std::vector<std::size_t>& childrenOf(std::optional<std::size_t> node) const;

    std::shared_ptr<const ShownHierarchy> m_shown;
    QIcon m_textIcon;
    QIcon m_valueIcon;
};

class HierarchyPage : public QWidget {
public:
    /// `load` is offered while there is no hierarchy.
    HierarchyPage(Document& document, ObjectId infoObject, QAction* load);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// A hidden page reads when it is next shown.
    void refresh();
    void adopt(const std::shared_ptr<const ShownHierarchy>& hierarchy);

    Document& m_document;
    ObjectId m_infoObject;
    HierarchyModel* m_model;
    QWidget* m_content;
    QComboBox* m_names;
    QLabel* m_count;
    QTreeView* m_tree;
    EmptyState* m_empty;
    std::shared_ptr<const ShownHierarchy> m_shown;
    bool m_outdated = true;
    LatestTask m_reading;
};

} // namespace tributary
