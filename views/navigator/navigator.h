// The tree of the project's objects, under a search field.
#pragma once

#include "views/navigator/navigator_model.h"

class QLineEdit;
class QTreeView;

namespace tributary {

class EmptyState;

class Navigator : public QWidget {
    Q_OBJECT

public:
    explicit Navigator(Document& document, QWidget* parent = nullptr);

    /// None while a group or nothing is selected.
    ObjectId current() const;
    void select(ObjectId id);
    void startSearch();
    QTreeView& tree() const { return *m_tree; }

Q_SIGNALS:
    void currentChanged();
    void menuRequested(const QPoint& globalPosition);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeTree();
    void restoreTree();
    void restoreFolders(const QModelIndex& parent);
    void openCurrent();

    Document& m_document;
    NavigatorModel* m_model;
    QLineEdit* m_search;
    QTreeView* m_tree;
    EmptyState* m_empty;
    std::map<QString, bool> m_expanded; ///< The folders that the user has opened or closed.
    ObjectId m_kept{};
    int m_scrolled = 0;
    bool m_restoring = false;
};

} // namespace tributary
