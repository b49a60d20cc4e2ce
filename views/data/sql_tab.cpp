#include "views/data/sql_tab.h"

#include "model/base/tr.h"
#include "model/catalog/readable.h"
#include "model/catalog/sql_names.h"
#include "model/routine/routine_names.h"
#include "views/code/sql_edit.h"
#include "views/common/empty_state.h"
#include "views/common/icons.h"
#include "views/common/messages.h"
#include "views/data/grid_view.h"
#include "views/data/sql_result.h"
#include "views/editors/field_list.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QSplitter>
#include <QToolBar>
#include <QTreeWidget>

namespace tributary {
namespace {

QTreeWidgetItem* addName(QTreeWidgetItem* parent, const QString& text, const QString& sql, const QIcon& icon) {
    auto* item = new QTreeWidgetItem(parent, {text});
    item->setData(0, Qt::UserRole, sql);
    item->setIcon(0, icon);
    return item;
}

/// A provider's tables and fields, listed when its entry is first opened.
void listParts(QTreeWidgetItem* item, const Catalog& catalog) {
    const Object* object = catalog.find(static_cast<ObjectId>(item->data(0, Qt::UserRole + 1).toLongLong()));
    if (object == nullptr || item->childCount() > 0) {
        return;
    }
    const std::vector<SqlTableName> names = sqlNamesOf(catalog, *object);
    for (const SqlTableName& name : names) {
        if (!name.schema.isEmpty()) {
            addName(item, name.text(), name.schema + '.' + sqlSpelling(name.name), iconOf(Icon::Data));
        }
    }
    if (names.empty()) {
        return;
    }
    const Object& provider = *findSqlSource(catalog, names.front())->stored;
    const Adso adso = provider.shape();
    for (const Field& field : plainFields(readableFields(provider, catalog), ReadableField::Kind::Own)) {
        addName(item, field.name.text(), sqlSpelling(field.name.text()),
                adso.isKey(field) ? iconOf(Icon::Key) : QIcon())
            ->setToolTip(0, field.type.text());
    }
}

} // namespace

SqlTab::SqlTab(Document& document, QWidget* parent)
    : Tab(document, {}, parent),
      m_editor(new CodeEdit),
      m_tables(new QTreeWidget),
      m_result(new SqlResultModel(this)),
      m_grid(new GridView),
      m_outcome(plainLabel()) {
    m_grid->setAccessibleName(Tr::tr("Result"));
    m_grid->setModel(m_result);
    connect(m_grid->copyAction(), &QAction::triggered, this,
            [this] { QApplication::clipboard()->setText(clipboardText(m_result->textsOf(m_grid->selectedCells()))); });

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(makeEditor());
    splitter->addWidget(m_grid);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({350, 650});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeTools());
    layout->addWidget(splitter, 1);
    setFocusProxy(m_editor);

    connect(&document, &Document::stored, this, &SqlTab::listTables);
    listTables();
    showMessage(Tr::tr("Write a SELECT and run it"),
                Tr::tr("An ADSO's name gives what reporting sees. Its tables are active.NAME, inbound.NAME and "
                       "changelog.NAME.\nQueries only read, and the first %1 rows are shown.")
                    .arg(countText(SqlResult::maxRows)));
}

QWidget* SqlTab::makeTools() {
    auto* tools = new QToolBar;
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tools->setIconSize({16, 16});
    QAction* start = tools->addAction(iconOf(Icon::Run), Tr::tr("Run"), this, &SqlTab::run);
    start->setObjectName("runSql");
    start->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    start->setToolTip(
        Tr::tr("Run the selected text, or all of it (%1)").arg(start->shortcut().toString(QKeySequence::NativeText)));
    m_cancel = tools->addAction(iconOf(Icon::Cancel), Tr::tr("Cancel"), this, [this] {
        if (m_query.isPending()) {
            m_query.get()->cancel();
        }
    });
    m_cancel->setObjectName("cancelSql");
    m_cancel->setShortcut(Qt::Key_Escape);
    m_cancel->setEnabled(false);
    for (QAction* action : tools->actions()) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        addAction(action);
    }
    m_outcome->setObjectName("sqlOutcome");
    m_outcome->setIndent(12);
    tools->addWidget(m_outcome);
    return tools;
}

QWidget* SqlTab::makeEditor() {
    m_editor->setObjectName("sqlText");
    m_editor->setAccessibleName(Tr::tr("SQL"));
    editSql(*m_editor, [this] { return SqlContext{&document().deployed()}; });
    m_tables->setObjectName("sqlNames");
    m_tables->setHeaderLabel(Tr::tr("Tables and fields"));
    m_tables->setToolTip(Tr::tr("Double-click a name to insert it"));
    m_tables->setUniformRowHeights(true);
    m_tables->setExpandsOnDoubleClick(false);
    connect(m_tables, &QTreeWidget::itemExpanded, this,
            [this](QTreeWidgetItem* item) { listParts(item, document().deployed()); });
    connect(m_tables, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        const bool startsQuery = m_editor->document()->isEmpty() && item->parent() == nullptr;
        m_editor->insertPlainText((startsQuery ? "SELECT * FROM " : "") + item->data(0, Qt::UserRole).toString());
        m_editor->setFocus();
    });
    auto* splitter = new QSplitter;
    splitter->addWidget(m_editor);
    splitter->addWidget(m_tables);
    splitter->setSizes({720, 280});
    return splitter;
}

QString SqlTab::title() const {
    return Tr::tr("SQL Console");
}

QIcon SqlTab::icon() const {
    return iconOf(Icon::Sql);
}

void SqlTab::listTables() {
    m_tables->clear();
    for (const Object* object : document().deployed().objects()) {
        if (!sqlNamesOf(document().deployed(), *object).empty()) {
            QTreeWidgetItem* item = addName(m_tables->invisibleRootItem(), object->name.text(),
                                            sqlSpelling(object->name.text()), iconOf(object->type()));
            item->setData(0, Qt::UserRole + 1, static_cast<qlonglong>(object->id));
            item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        }
    }
    const QTreeWidgetItem* first = m_tables->topLevelItem(0);
    m_editor->setPlaceholderText("SELECT * FROM " + (first != nullptr ? first->text(0) : "…"));
}

void SqlTab::run() {
    const QTextCursor cursor = m_editor->textCursor();
    const QString sql = cursor.hasSelection() ? cursor.selection().toPlainText() : m_editor->code();
    m_query = document().jobs().read(
        {}, this, [project = document().project(), sql](const Job& job) { return SqlResult::of(project, sql, job); },
        [this](SqlResult result) { showResult(std::move(result)); },
        [this](const Error& error) { showMessage(Tr::tr("The query cannot run"), error.text()); });
    m_cancel->setEnabled(true);
    m_outcome->setText(Tr::tr("Running…"));
    connect(m_query.get(), &Task::finished, this, [this, task = m_query.get()] {
        m_cancel->setEnabled(m_query.isPending());
        if (task == m_query.get() && task->state() == Task::State::Cancelled) {
            showMessage(Tr::tr("The query was cancelled"), {});
        }
    });
}

void SqlTab::showResult(SqlResult result) {
    const int rows = static_cast<int>(result.rows.size());
    const QString count =
        result.isCut ? Tr::tr("Only the first %Ln row(s)", nullptr, rows) : Tr::tr("%Ln row(s)", nullptr, rows);
    m_outcome->setText(count + " · " + Tr::tr("%1 ms").arg(countText(result.milliseconds)));
    m_result->setResult(std::move(result));
    m_grid->fitColumns();
    m_grid->emptyState().setText(Tr::tr("The query found no rows"), {});
    m_grid->emptyState().setVisible(rows == 0);
}

void SqlTab::showMessage(const QString& headline, const QString& advice) {
    m_outcome->clear();
    m_result->setResult({});
    m_grid->emptyState().setText(headline, advice);
    m_grid->emptyState().show();
}

} // namespace tributary
