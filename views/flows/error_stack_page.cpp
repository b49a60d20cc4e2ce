#include "views/flows/error_stack_page.h"

#include "model/base/tr.h"
#include "views/common/empty_state.h"
#include "views/common/messages.h"
#include "views/data/grid_view.h"
#include "views/editors/controls.h"
#include "views/flows/error_stack_model.h"
#include "views/flows/record_grid.h"
#include "views/flows/typing_delegate.h"

#include <QAction>
#include <QApplication>
#include <QScrollBar>

namespace tributary {

ErrorStackPage::ErrorStackPage(Document& document, ObjectId dtp, std::function<void()> post,
                               std::function<void(std::int64_t)> counted)
    : m_document(document),
      m_id(dtp),
      m_counted(std::move(counted)),
      m_model(new ErrorStackModel(std::bind_front(&ErrorStackPage::store, this), this)),
      m_grid(makeRecordGrid("errorRecords", Tr::tr("Error stack"), m_model)) {
    m_grid->setItemDelegate(new TypingDelegate(m_grid));
    connect(m_grid, &QAbstractItemView::activated, this, &ErrorStackPage::goToFault);
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ErrorStackPage::showState);
    m_post = localAction(this, "postAgain", Icon::Run, Tr::tr("Post Again"), {}, std::move(post));
    m_post->setToolTip(Tr::tr("Run all these records through the transformations. What fails again stays here."));
    m_delete = localAction(m_grid, "deleteRecords", Icon::Delete, Tr::tr("Delete Records…"), QKeySequence::Delete,
                           [this] { askToDelete(); });
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    addButton(*buttons, m_post);
    addButton(*buttons, m_delete);
    buttons->addSpacing(8);
    QLabel* hint = plainLabel(Tr::tr("Type over a value to correct it: dates as YYYYMMDD, decimals with a point."),
                              TextStyle::Muted);
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    buttons->addWidget(hint, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(buttons);
    layout->addWidget(m_grid, 1);
    setFocusProxy(m_grid);
    connect(&document, &Document::dataChanged, this, &ErrorStackPage::refresh);
    refresh();
}

void ErrorStackPage::setSwitchedOn(bool on) {
    m_isOn = on;
    showState();
}

void ErrorStackPage::setBusy(bool busy) {
    m_isBusy = busy;
    showState();
}

void ErrorStackPage::showEvent(QShowEvent* /*event*/) {
    readRecords();
}

void ErrorStackPage::refresh() {
    m_isStale = true;
    m_counting = m_document.jobs().read(
        {}, this,
        [project = m_document.project(), id = m_id](const Job& job) { return countErrorStack(project, id, job); },
        [this](std::int64_t count) {
            m_count = count;
            m_counted(count);
            showState();
        },
        [](const Error& /*error*/) {}); // Reading the records says why.
    if (isVisible()) {
        readRecords();
    }
}

void ErrorStackPage::readRecords() {
    if (!m_isStale || m_unstored > 0) {
        return;
    }
    m_isStale = false;
    m_failure.clear();
    if (m_document.deployed().find(m_id) == nullptr) {
        m_reading.drop();
        showStack(std::make_shared<ErrorStack>());
        return;
    }
    m_reading = m_document.jobs().read(
        {}, this,
        [project = m_document.project(), id = m_id](const Job& job) {
            return freedInBackground(readErrorStack(project, id, job));
        },
        [this](std::shared_ptr<ErrorStack> stack) { showStack(std::move(stack)); },
        [this](const Error& error) {
            m_failure = error.text();
            showStack(std::make_shared<ErrorStack>());
        });
}

void ErrorStackPage::showStack(std::shared_ptr<ErrorStack> stack) {
    const bool moves = !m_model->hasShapeOf(*stack);
    if (moves && QApplication::focusWidget() != m_grid && m_grid->isAncestorOf(QApplication::focusWidget())) {
        finishTyping(); // The cell's editor would close with its row.
    }
    if (m_unstored > 0) {
        m_isStale = true;
        return;
    }
    const bool wasEmpty = m_model->rowCount() == 0;
    const QModelIndex current = m_grid->currentIndex();
    const int scrolled = m_grid->verticalScrollBar()->value();
    m_model->setStack(std::move(stack));
    if (moves && wasEmpty) {
        m_grid->fitColumns();
        m_grid->setColumnWidth(ErrorStackModel::Message, fontMetrics().averageCharWidth() * 64);
    }
    if (moves) {
        m_grid->setCurrentIndex(m_model->index(std::min(std::max(current.row(), 0), m_model->rowCount() - 1),
                                               std::max(current.column(), 0)));
        m_grid->verticalScrollBar()->setValue(scrolled);
    }
    showState();
}

void ErrorStackPage::showState() {
    const bool isEmpty = m_model->rowCount() == 0;
    m_post->setEnabled(!isEmpty && !m_isBusy);
    m_delete->setEnabled(!isEmpty && !m_isBusy && m_grid->selectionModel()->hasSelection());
    EmptyState& state = m_grid->emptyState();
    state.setVisible(isEmpty);
    if (!m_failure.isEmpty()) {
        state.setText(Tr::tr("The error stack cannot be read"), m_failure);
    } else if (m_count > 0) {
        state.setText(Tr::tr("Reading the error stack…"), {});
    } else {
        state.setText(Tr::tr("No records wait here"),
                      m_isOn ? Tr::tr("Bad records of a run are set aside here, to be corrected and posted again.")
                             : Tr::tr("The error stack is off, so a bad record fails its request. Switch it on under "
                                      "Processing."));
    }
}

void ErrorStackPage::store(ErrorId record, const Name& field, const QString& text) {
    m_reading.drop();
    ++m_unstored;
    const Task* task = m_document.jobs().write(
        {}, this,
        [project = m_document.project(), id = m_id, record, field, text](const Job& job) {
            editErrorRecord(project, id, record, field, text, job);
        },
        [] {}, [this](const Error& error) { showError(window(), Tr::tr("The correction was not stored."), error); });
    connect(task, &Task::finished, this, [this, task] {
        --m_unstored;
        // After a change, the document says so in a moment.
        if (task->state() != Task::State::Done) {
            refresh();
        }
    });
}

void ErrorStackPage::askToDelete() {
    const QRect cells = m_grid->selectedCells();
    std::vector<ErrorId> records;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        records.push_back(m_model->idAt(row));
    }
    const auto count = static_cast<int>(records.size());
    confirm(this,
            {.headline = Tr::tr("Delete %Ln record(s) from the error stack?", nullptr, count),
             .details = Tr::tr("They will not reach the target, and a delta does not fetch them again. This cannot be "
                               "undone."),
             .accept = Tr::tr("Delete")},
            [this, records, count] {
                m_document.jobs().write(
                    Tr::tr("Delete from the error stack of %1").arg(m_document.labelOf(m_id)), this,
                    [project = m_document.project(), id = m_id, records](const Job& job) {
                        deleteErrorRecords(project, id, records, job);
                    },
                    [count] { return Tr::tr("Deleted %Ln record(s).", nullptr, count); });
            });
}

void ErrorStackPage::goToFault(const QModelIndex& index) {
    const int column = index.column() == ErrorStackModel::Message ? m_model->faultyColumn(index.row()) : -1;
    if (column >= 0) {
        m_grid->setCurrentIndex(index.siblingAtColumn(column));
        m_grid->edit(m_grid->currentIndex());
    }
}

} // namespace tributary
