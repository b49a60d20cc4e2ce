#include "views/navigator/navigator.h"

#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/common/empty_state.h"
#include "views/common/icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace tributary {
namespace {

/// The name, then the description in a quiet colour, and at the right edge a mark for errors or a draft.
class NavigatorDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, std::max(option.fontMetrics.height(), 16) + 7};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& given, const QModelIndex& index) const override {
        QStyleOptionViewItem option = given;
        initStyleOption(&option, index);
        const QStyle* style = option.widget->style();
        QRect rest = style->subElementRect(QStyle::SE_ItemViewItemText, &option, option.widget).adjusted(3, 0, -4, 0);
        const QString name = std::exchange(option.text, {});
        style->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);

        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QColor ink = option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (index.data(NavigatorModel::DraftRole).toBool()) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(selected ? ink : colorOf(Tone::Info));
            painter->drawEllipse(QPointF(rest.right() - 5, QRectF(rest).center().y()), 3, 3);
            rest.adjust(0, 0, -14, 0);
        }
        if (index.data(NavigatorModel::ErrorRole).toBool()) {
            iconOf(Icon::Error)
                .paint(painter, QRect(rest.right() - 13, rest.top(), 14, rest.height()), Qt::AlignCenter,
                       selected ? QIcon::Selected : QIcon::Normal);
            rest.adjust(0, 0, -18, 0);
        }
        painter->setFont(option.font);
        const auto write = [&](const QString& text, const QColor& color) {
            painter->setPen(color);
            painter->drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine,
                              option.fontMetrics.elidedText(text, Qt::ElideRight, rest.width()));
            rest.adjust(option.fontMetrics.horizontalAdvance(text) + 8, 0, 0, 0);
        };
        write(name, ink);
        if (rest.width() > 30) {
            write(index.data(NavigatorModel::DescriptionRole).toString(), selected ? ink : colorOf(Tone::Muted));
        }
        painter->restore();
    }
};

} // namespace

Navigator::Navigator(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_model(new NavigatorModel(document, this)),
      m_search(new QLineEdit),
      m_tree(new QTreeView),
      m_empty(new EmptyState({}, {}, {})) {
    m_search->setObjectName("search");
    m_search->setPlaceholderText(Tr::tr("Search names and descriptions"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->addAction(iconOf(Icon::Search), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_model->setSearch(text);
        select(m_model->isSearching() ? m_model->bestMatch() : current());
    });
    connect(m_search, &QLineEdit::returnPressed, this, &Navigator::openCurrent);
    makeTree();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(m_search);
    layout->addWidget(m_tree, 1);
    layout->addWidget(m_empty, 1);
    restoreTree();
}

void Navigator::makeTree() {
    m_tree->setObjectName("objects");
    m_tree->setAccessibleName(Tr::tr("Objects"));
    m_tree->setModel(m_model);
    m_tree->setItemDelegate(new NavigatorDelegate(this));
    m_tree->setHeaderHidden(true);
    m_tree->setDragDropMode(QAbstractItemView::DragOnly);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(14);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tree, &QTreeView::activated, this, &Navigator::openCurrent);
    connect(m_tree, &QWidget::customContextMenuRequested, this,
            [this](QPoint position) { Q_EMIT menuRequested(m_tree->viewport()->mapToGlobal(position)); });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, &Navigator::currentChanged);
    const auto remember = [this](const QModelIndex& folder) {
        if (!m_restoring && !m_model->isSearching()) {
            m_expanded[m_model->keyAt(folder)] = m_tree->isExpanded(folder);
        }
    };
    connect(m_tree, &QTreeView::expanded, this, remember);
    connect(m_tree, &QTreeView::collapsed, this, remember);
    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, this, [this] {
        m_kept = current();
        m_scrolled = m_tree->verticalScrollBar()->value();
    });
    connect(m_model, &QAbstractItemModel::modelReset, this, &Navigator::restoreTree);
}

void Navigator::restoreTree() {
    m_restoring = true;
    restoreFolders({});
    m_restoring = false;
    m_tree->setCurrentIndex(m_model->indexOf(m_kept));
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(m_scrolled);

    m_tree->setVisible(m_model->rowCount() > 0);
    m_empty->setVisible(m_model->rowCount() == 0);
    if (m_model->isSearching()) {
        m_empty->setText(Tr::tr("Nothing found"), Tr::tr("Try fewer or shorter words."));
    } else {
        m_empty->setText(Tr::tr("No objects yet"), Tr::tr("The project's objects will be listed here."));
    }
    Q_EMIT currentChanged();
}

void Navigator::restoreFolders(const QModelIndex& parent) {
    constexpr std::size_t mostShownOpen = 200;
    for (int row = 0; row < m_model->rowCount(parent); ++row) {
        if (const QModelIndex folder = m_model->index(row, 0, parent); m_model->hasChildren(folder)) {
            const auto chosen = m_expanded.find(m_model->keyAt(folder));
            if (m_model->isSearching() || (chosen != m_expanded.end() ? chosen->second
                                                                      : m_model->nodeCount() <= mostShownOpen &&
                                                                            !m_model->startsClosed(folder))) {
                m_tree->expand(folder);
            }
            restoreFolders(folder);
        }
    }
}

ObjectId Navigator::current() const {
    return m_model->idAt(m_tree->currentIndex());
}

void Navigator::select(ObjectId id) {
    if (const QModelIndex index = m_model->indexOf(id); index.isValid()) {
        m_tree->setCurrentIndex(index);
        m_tree->scrollTo(index);
    }
}

void Navigator::startSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void Navigator::openCurrent() {
    if (m_document.working().find(current()) != nullptr) {
        m_document.open(View::Editor, current());
    }
}

bool Navigator::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && (key->key() == Qt::Key_Down || key->key() == Qt::Key_Up)) {
        QApplication::sendEvent(m_tree, event);
        return true;
    }
    if (key != nullptr && key->key() == Qt::Key_Escape) {
        m_search->clear();
        return true;
    }
    return false;
}

} // namespace tributary
