#include "views/data/table_page.h"

#include "model/base/counts.h"
#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/common/empty_state.h"
#include "views/common/icons.h"
#include "views/common/messages.h"
#include "views/data/filter_header.h"
#include "views/data/grid_view.h"
#include "views/data/row_editing.h"
#include "views/document/job_strip.h"
#include "views/editors/field_list.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSettings>
#include <QToolBar>

namespace tributary {
namespace {

/// What the change log's colours mean.
class ImageLegend : public QWidget {
public:
    QSize sizeHint() const override {
        int width = 0;
        for (const RecordMode mode : modes) {
            width += widthOf(mode) + gap;
        }
        return {width, fontMetrics().height() + 4};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QRect chip(QPoint(0, (height() - sizeHint().height()) / 2), sizeHint());
        for (const RecordMode mode : modes) {
            chip.setWidth(widthOf(mode));
            painter.setPen(Qt::NoPen);
            painter.setBrush(washOf(colorOf(mode), 0.2F));
            painter.drawRoundedRect(chip, 4, 4);
            painter.setPen(palette().color(QPalette::Text));
            painter.drawText(chip, Qt::AlignCenter, labelOf(mode));
            chip.translate(chip.width() + gap, 0);
        }
    }

private:
    static constexpr int gap = 6;
    static constexpr std::array modes{RecordMode::New, RecordMode::Before, RecordMode::After, RecordMode::Reverse};

    int widthOf(RecordMode mode) const { return fontMetrics().horizontalAdvance(labelOf(mode)) + (2 * gap); }
};

} // namespace

TablePage::TablePage(Document& document, ObjectId adso, Table table, int windowRows)
    : m_document(document),
      m_choice{.adso = adso, .table = table},
      m_model(new RowModel(document, this, windowRows)),
      m_grid(new GridView),
      m_header(new FilterHeader(m_grid)),
      m_scrollBar(new QScrollBar),
      m_editing(new RowEditing(document, adso, *m_model, m_grid)),
      m_count(plainLabel()),
      m_tools(new QToolBar),
      m_texts(new QComboBox) {
    setObjectName(keyword(table));
    setFocusProxy(m_grid);
    m_grid->setAccessibleName(labelOf(table));
    m_grid->setHorizontalHeader(m_header);
    m_header->setSortIndicatorShown(true); // Taking the header has switched it off.
    m_grid->setModel(m_model);
    m_grid->setItemDelegate(m_editing);
    m_nextStep = m_grid->emptyState().addButton({}, [this] { m_step->trigger(); });

    auto* rows = new QHBoxLayout;
    rows->addWidget(m_grid);
    rows->addWidget(m_scrollBar);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(rows, 1);
    layout->addLayout(makeFooter());

    connectTexts();
    connectScrolling();
    addEditActions();
    connect(m_grid->copyAction(), &QAction::triggered, this, &TablePage::copy);
    connect(m_header, &FilterHeader::filtersEdited, this, &TablePage::choose);
    connect(m_header, &QHeaderView::sortIndicatorChanged, this, &TablePage::choose);
    connect(m_model, &RowModel::opened, this, [this] {
        adoptColumns();
        followGrid();
        showState();
    });
    showState();
}

QLayout* TablePage::makeFooter() {
    m_count->setObjectName("rowCount");
    m_tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_tools->setIconSize({16, 16});
    m_showAll = m_tools->addAction(iconOf(Icon::Cancel), Tr::tr("Show All Rows"), this, &TablePage::showAll);
    m_showAll->setObjectName("showAllRows");
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(8, 1, 2, 1);
    footer->setSpacing(10);
    footer->addStrut(fontMetrics().height() + 14);
    footer->addWidget(m_count);
    footer->addWidget(m_tools);
    footer->addWidget(new JobStrip(m_document.jobs(), m_model), 100);
    footer->addStretch(1);
    if (m_choice.table == Table::ChangeLog) {
        footer->addWidget(new ImageLegend);
    }
    footer->addWidget(m_texts);
    return footer;
}

void TablePage::connectTexts() {
    static constexpr const char* setting = "grid/texts";
    m_texts->setObjectName("textDisplay");
    m_texts->setAccessibleName(Tr::tr("Keys or texts"));
    m_texts->setToolTip(Tr::tr("How values with texts are shown. Sorting and filters always go by the key."));
    m_texts->addItems({Tr::tr("Key"), Tr::tr("Text"), Tr::tr("Key and text")});
    m_texts->hide();
    const TextDisplay last =
        fromKeyword<TextDisplay>(QSettings().value(setting).toString()).value_or(TextDisplay::Both);
    m_texts->setCurrentIndex(static_cast<int>(last));
    m_model->setTextDisplay(last);
    connect(m_texts, &QComboBox::activated, this, [this](int index) {
        QSettings().setValue(setting, keyword(static_cast<TextDisplay>(index)));
        m_model->setTextDisplay(static_cast<TextDisplay>(index));
    });
    connect(m_model, &RowModel::textsChanged, this, [this] {
        m_texts->setVisible(m_model->hasTexts());
        m_grid->fitColumns();
    });
}

void TablePage::connectScrolling() {
    m_scrollBar->setObjectName("rowScroller");
    m_grid->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const QScrollBar* inner = m_grid->verticalScrollBar();
    connect(m_scrollBar, &QScrollBar::valueChanged, this, &TablePage::scrollTo);
    connect(inner, &QScrollBar::rangeChanged, this, &TablePage::followGrid);
    connect(inner, &QScrollBar::valueChanged, this, &TablePage::followGrid);
    // Queued, since the view may be in the middle of moving its cursor.
    connect(inner, &QScrollBar::valueChanged, this, [this] { scrollTo(m_scrollBar->value()); }, Qt::QueuedConnection);
    connect(m_grid, &GridView::endWanted, this, [this](bool last) {
        scrollTo(last ? m_model->totalRows() : 0);
        if (!m_grid->currentIndex().isValid()) {
            m_grid->setCurrentIndex(m_model->index(0, 0));
        }
    });
    connect(m_grid->horizontalScrollBar(), &QScrollBar::valueChanged, m_header, &FilterHeader::placeLines);
}

void TablePage::addEditActions() {
    m_addRow = m_tools->addAction(iconOf(Icon::Add), Tr::tr("Add Row…"), m_editing, &RowEditing::addRow);
    m_addRow->setObjectName("addRow");
    m_addRow->setShortcut(Qt::Key_Insert);
    m_deleteRows = m_tools->addAction(iconOf(Icon::Remove), Tr::tr("Delete Rows…"), this, [this] {
        m_editing->deleteRows(m_grid->selectedCells().top(), m_grid->selectedCells().height());
    });
    m_deleteRows->setObjectName("deleteRows");
    m_deleteRows->setShortcut(QKeySequence::Delete);
    for (QAction* action : {m_addRow, m_deleteRows}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        m_grid->addAction(action);
    }
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TablePage::showState);
}

void TablePage::scrollTo(std::int64_t tableRow) {
    if (m_scrolling) {
        return;
    }
    {
        const QScopedValueRollback guard(m_scrolling, true);
        const std::int64_t before = m_model->firstRow();
        m_model->slideTo(tableRow);
        if (m_model->firstRow() != before) {
            m_grid->doItemsLayout();
        }
        m_grid->verticalScrollBar()->setValue(static_cast<int>(tableRow - m_model->firstRow()));
    }
    followGrid();
}

void TablePage::followGrid() {
    if (m_scrolling) {
        return;
    }
    const QScopedValueRollback guard(m_scrolling, true);
    const QScrollBar* inner = m_grid->verticalScrollBar();
    const auto fitted = [](std::int64_t row) { return static_cast<int>(std::min<std::int64_t>(row, INT_MAX)); };
    m_scrollBar->setRange(0, fitted(m_model->totalRows() - m_model->rowCount() + inner->maximum()));
    m_scrollBar->setPageStep(inner->pageStep());
    m_scrollBar->setValue(fitted(m_model->firstRow() + inner->value()));
    m_scrollBar->setVisible(m_scrollBar->maximum() > 0);
}

void TablePage::refresh(std::int64_t rowCount) {
    m_rowCount = rowCount;
    reopen();
}

void TablePage::setAdvice(Advice advice) {
    m_advice = std::move(advice);
    showState();
}

void TablePage::showRequest(Tsn request) {
    m_choice.request = request;
    choose();
}

void TablePage::followRequests(const std::vector<Request>& requests) {
    if (m_choice.request && std::ranges::count(requests, *m_choice.request, &Request::tsn) == 0) {
        m_choice.request.reset();
        choose();
    }
}

void TablePage::reveal(const Name& field) {
    if (const auto column = indexOf(m_model->fields(), field)) {
        m_grid->setCurrentIndex(m_model->index(std::max(0, m_grid->rowAt(0)), static_cast<int>(*column)));
    }
}

void TablePage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (m_outdated) {
        reopen();
    }
}

TableChoice TablePage::choice() const {
    TableChoice choice = m_choice;
    const CellLocale locale;
    const Object* deployed = m_document.deployed().find(m_choice.adso);
    for (int column = 0; std::cmp_less(column, m_columns.size()); ++column) {
        // Remodelling may have dropped the field since it was shown.
        const Name& name = m_columns[static_cast<std::size_t>(column)];
        const Field* field =
            deployed == nullptr ? nullptr : findField(isReserved(name) ? technicalFields() : deployed->fields(), name);
        if (field == nullptr) {
            continue;
        }
        std::ranges::copy(locale.conditions(*field, m_header->filterText(column)), std::back_inserter(choice.filter));
        if (column == m_header->sortIndicatorSection()) {
            choice.sort = {.field = name, .descending = m_header->sortIndicatorOrder() == Qt::DescendingOrder};
        }
    }
    return choice;
}

bool TablePage::isNarrowed() const {
    const auto isFiltered = [this](int column) { return !m_header->filterText(column).trimmed().isEmpty(); };
    return m_choice.request || std::ranges::any_of(std::views::iota(0, static_cast<int>(m_columns.size())), isFiltered);
}

void TablePage::reopen() {
    constexpr std::int64_t quickRows = 200000;
    m_outdated = !isVisible();
    if (m_outdated) {
        return;
    }
    try {
        const TableChoice wanted = choice();
        const bool slow = m_rowCount > quickRows && (wanted.sort || !wanted.filter.empty());
        m_model->open(wanted, slow ? Tr::tr("Sort and filter %1").arg(m_document.labelOf(wanted.adso)) : QString());
    } catch (const Error& error) {
        m_model->fail(error.text());
    }
    showState();
}

void TablePage::choose() {
    m_grid->clearSelection();
    scrollTo(0);
    reopen();
}

void TablePage::showAll() {
    m_choice.request.reset();
    m_header->clearFilters();
    if (!m_model->failure().isEmpty()) {
        m_header->setSortIndicator(-1, Qt::AscendingOrder);
    }
    choose();
}

void TablePage::adoptColumns() {
    std::vector<Name> columns;
    QStringList names;
    for (const Field& field : m_model->fields()) {
        columns.push_back(field.name);
        names << field.name.text();
    }
    if (columns != m_columns) {
        const bool hadColumns = !std::exchange(m_columns, columns).empty();
        m_header->setColumns(names);
        m_columnsFit = false;
        if (hadColumns) {
            m_header->setSortIndicator(-1, Qt::AscendingOrder);
            reopen();
        }
    }
    if (!m_columnsFit) {
        m_grid->fitColumns();
        m_columnsFit = m_model->totalRows() > 0;
    }
    // Qt would measure only the first and the last numbers of the window.
    m_grid->verticalHeader()->setMinimumWidth(fontMetrics().horizontalAdvance(countText(m_model->totalRows())) + 20);
}

void TablePage::showState() {
    const int shown = plural(m_model->totalRows());
    QString count = isNarrowed() ? Tr::tr("%1 of %2 rows").arg(countText(shown), countText(m_rowCount))
                                 : Tr::tr("%Ln row(s)", nullptr, shown);
    if (m_choice.request) {
        count += " · " + Tr::tr("request %1").arg(textOf(*m_choice.request));
    }
    if (const int selected = m_grid->selectedCells().height(); selected > 1) {
        count += " · " + Tr::tr("%1 selected").arg(countText(selected));
    }
    m_count->setText(m_model->isOpening() ? Tr::tr("Reading…") : count);
    m_showAll->setVisible(isNarrowed() || !m_model->failure().isEmpty());
    m_addRow->setVisible(m_model->isEditable());
    m_deleteRows->setVisible(m_model->isEditable());
    m_deleteRows->setEnabled(m_model->isEditable() && !m_grid->selectedCells().isEmpty());
    if (!m_model->isOpening()) {
        showEmptyState();
    }
}

void TablePage::showEmptyState() {
    EmptyState& state = m_grid->emptyState();
    state.setVisible(m_model->totalRows() == 0 && (!m_columns.empty() || !m_model->failure().isEmpty()));
    QAction* step = m_showAll;
    if (!m_model->failure().isEmpty()) {
        state.setText(Tr::tr("The rows cannot be shown"), m_model->failure());
    } else if (isNarrowed()) {
        state.setText(Tr::tr("No rows match"), conditionHelp());
    } else {
        state.setText(Tr::tr("This table is empty"), m_advice.text);
        step = m_model->isEditable() ? m_addRow : m_advice.action;
    }
    m_step = step;
    m_nextStep->setVisible(step != nullptr);
    m_nextStep->setText(step != nullptr ? step->text() : QString());
}

void TablePage::copy() {
    const QRect cells = m_grid->selectedCells();
    // A selection that touches an edge of the window may have been meant to go on.
    const std::int64_t last = m_model->firstRow() + cells.bottom();
    const bool cut = (cells.top() == 0 && m_model->firstRow() > 0) ||
                     (cells.bottom() + 1 == m_model->rowCount() && last + 1 < m_model->totalRows());
    const auto spell = [locale = CellLocale()](const FieldType& type, Cell cell) { return locale.plain(type, cell); };
    m_model->read(cells, spell,
                  [this, cut, first = m_model->firstRow() + cells.top()](const std::vector<QStringList>& rows) {
                      QApplication::clipboard()->setText(clipboardText(rows));
                      if (cut) {
                          showNote(this,
                                   Tr::tr("Only rows %1 to %2 were copied.")
                                       .arg(countText(first + 1), countText(first + std::ssize(rows))),
                                   Tr::tr("The command “tributary show” writes a whole table as CSV."));
                      }
                  });
}

} // namespace tributary
