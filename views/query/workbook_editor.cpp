#include "views/query/workbook_editor.h"

#include "model/base/tr.h"
#include "model/project/querying.h"
#include "views/common/empty_state.h"
#include "views/document/job_strip.h"
#include "views/query/result_view.h"

#include <QAction>
#include <QHeaderView>
#include <QTreeWidget>

namespace tributary {

WorkbookEditor::WorkbookEditor(Document& document, ObjectId id)
    : Editor(document, id),
      m_add(new ObjectBox(document, {ObjectType::Query})),
      m_list(new QTreeWidget),
      m_empty(new EmptyState(iconOf(ObjectType::Workbook), Tr::tr("No queries yet"),
                             Tr::tr("Add the queries whose results the workbook holds. Each gets a sheet."))) {
    m_needQueries = {
        localAction(this, "writeWorkbook", Icon::Export, Tr::tr("Write Workbook…"), {}, [this] { write(); })};
    addHeaderAction(m_needQueries.front());
    addHeaderView(View::Lineage);
    m_list->setObjectName("queries");
    m_list->setAccessibleName(Tr::tr("Queries"));
    m_list->setRootIsDecorated(false);
    m_list->setAlternatingRowColors(true);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->setHeaderLabels({Tr::tr("Query"), Tr::tr("Description"), Tr::tr("Provider"), Tr::tr("Variables")});
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    connect(m_list, &QTreeWidget::itemActivated, this, [&document](const QTreeWidgetItem* item) {
        document.open(View::Editor, item->data(0, Qt::UserRole).value<ObjectId>());
    });
    body().addLayout(makeButtons());
    body().addWidget(m_list, 1);
    body().addWidget(m_empty, 1);
    body().addWidget(new JobStrip(document.jobs(), this));
    refresh();
}

QLayout* WorkbookEditor::makeButtons() {
    m_add->setObjectName("addQuery");
    m_add->setPlaceholderText(Tr::tr("Add a query…"));
    m_add->setAccessibleName(m_add->placeholderText());
    m_add->setMinimumContentsLength(28);
    m_add->setExcluded([this](const Object& query) {
        return object() != nullptr && std::ranges::count(queries(), query.name, &Reference::name) > 0;
    });
    connect(m_add, &QComboBox::activated, this, [this] {
        const Reference added = m_add->reference();
        change(Tr::tr("Add %1").arg(added.text()), m_list->topLevelItemCount(),
               [&](std::vector<Reference>& list) { list.push_back(added); });
    });
    const auto remove = [this] {
        if (const int row = currentRow(); row >= 0) {
            change(Tr::tr("Remove %1").arg(m_list->currentItem()->text(0)), row,
                   [row](std::vector<Reference>& list) { list.erase(list.begin() + row); });
        }
    };
    auto* bar = new QHBoxLayout;
    bar->setSpacing(2);
    bar->addWidget(m_add);
    for (QAction* action :
         {localAction(m_list, "moveUp", Icon::Up, Tr::tr("Move Up"), Qt::ALT | Qt::Key_Up, [this] { shift(-1); }),
          localAction(m_list, "moveDown", Icon::Down, Tr::tr("Move Down"), Qt::ALT | Qt::Key_Down,
                      [this] { shift(1); }),
          localAction(m_list, "removeQuery", Icon::Remove, Tr::tr("Remove"), QKeySequence::Delete, remove)}) {
        addButton(*bar, action);
        m_needQueries.push_back(action);
    }
    bar->addStretch();
    return bar;
}

void WorkbookEditor::refresh() {
    const int row = currentRow();
    m_list->clear();
    for (const Reference& reference : queries()) {
        auto* item = new QTreeWidgetItem(m_list, QStringList{reference.text()});
        const Object* found = document().working().resolve(reference, {ObjectType::Query});
        item->setIcon(0, found != nullptr ? iconOf(ObjectType::Query) : iconOf(Icon::Error));
        if (found == nullptr) {
            item->setText(1, Tr::tr("The project has no such query."));
            continue;
        }
        const auto& query = std::get<Query>(found->definition);
        QStringList variables;
        for (const Variable& variable : query.variables) {
            variables << variable.name.text();
        }
        item->setData(0, Qt::UserRole, QVariant::fromValue(found->id));
        item->setText(1, document().textOf(found->descriptions));
        item->setText(2, query.provider.text());
        item->setText(3, variables.join(", "));
    }
    m_list->setCurrentItem(m_list->topLevelItem(std::min(std::max(row, 0), m_list->topLevelItemCount() - 1)));
    m_list->setVisible(!queries().empty());
    m_empty->setVisible(queries().empty());
    m_add->setReference({});
    for (QAction* action : m_needQueries) {
        action->setEnabled(!queries().empty());
    }
}

int WorkbookEditor::currentRow() const {
    return m_list->currentIndex().row();
}

void WorkbookEditor::change(const QString& text, int newRow,
                            const std::function<void(std::vector<Reference>&)>& modify) {
    editAs<AnalysisWorkbook>(text, [&](AnalysisWorkbook& workbook) { modify(workbook.queries); });
    m_list->setCurrentItem(m_list->topLevelItem(std::min(newRow, m_list->topLevelItemCount() - 1)));
}

void WorkbookEditor::shift(int direction) {
    const int from = currentRow();
    const int to = from + direction;
    if (from >= 0 && to >= 0 && to < m_list->topLevelItemCount()) {
        change(Tr::tr("Move Query"), to,
               [&](std::vector<Reference>& list) { std::iter_swap(list.begin() + from, list.begin() + to); });
    }
}

void WorkbookEditor::write(const QString& path) {
    document().whenDeployed({objectId()}, this, [this, path] { askForVariables(path); });
}

void WorkbookEditor::askForVariables(const QString& path) {
    if (object() == nullptr) {
        return;
    }
    std::vector<PromptedVariable> variables;
    for (const Reference& reference : queries()) {
        const Object* found = document().deployed().resolve(reference, {ObjectType::Query});
        const Query query = found != nullptr ? std::get<Query>(found->definition) : Query();
        for (const Variable& variable : query.variables) {
            if (std::ranges::none_of(variables,
                                     [&](const auto& each) { return each.variable.name == variable.name; })) {
                variables.push_back(PromptedVariable::of(variable, query, DesignScope(document(), query.provider)));
            }
        }
    }
    const auto goOn = [this, path, variables,
                       file = Name::proposedFor(object()->name.text()).text()](const VariableValues& values) {
        // Where the user leaves a default alone, each query keeps its own.
        m_variables = values;
        for (const PromptedVariable& each : variables) {
            if (!each.variable.defaults.isEmpty() && each.valuesIn(values) == each.variable.defaults) {
                m_variables.erase(each.variable.name);
            }
        }
        if (path.isEmpty()) {
            chooseResultFile(this, document().project().resolve(file), {"xlsx"},
                             [this](const QString& chosen) { writeTo(chosen); });
        } else {
            writeTo(path);
        }
    };
    if (variables.empty()) {
        goOn({});
    } else {
        promptForVariables(this, variables, m_variables, Tr::tr("Write"), goOn);
    }
}

void WorkbookEditor::writeTo(const QString& path) {
    if (object() == nullptr) {
        return;
    }
    document().jobs().read(
        Tr::tr("Export %1").arg(object()->name.text()), this,
        [project = document().project(), workbook = AnalysisWorkbook{queries()}, variables = m_variables,
         language = document().language(),
         path](const Job& job) { writeWorkbook(project, workbook, variables, language, path, job); },
        [this, path] {
            const QString summary = Tr::tr("Wrote %1.").arg(path);
            Q_EMIT document().noticed(summary);
            return summary;
        });
}

} // namespace tributary
