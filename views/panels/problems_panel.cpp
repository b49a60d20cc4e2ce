#include "views/panels/problems_panel.h"

#include "model/base/tr.h"
#include "views/common/empty_state.h"
#include "views/common/icons.h"
#include "views/common/messages.h"

#include <QHeaderView>
#include <QTreeView>

namespace tributary {

ProblemModel::ProblemModel(Document& document, QObject* parent) : QAbstractTableModel(parent), m_document(document) {
    connect(&document, &Document::problemsChanged, this, &ProblemModel::refresh);
    refresh();
}

void ProblemModel::refresh() {
    beginResetModel();
    m_problems = m_document.problems();
    std::ranges::stable_sort(m_problems, std::greater(), &Problem::severity);
    endResetModel();
}

int ProblemModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_problems.size());
}

int ProblemModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : Message + 1;
}

QVariant ProblemModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{Tr::tr("Object"), Tr::tr("Field"), Tr::tr("Problem")}.value(section);
}

QVariant ProblemModel::data(const QModelIndex& index, int role) const {
    const Object* object = index.isValid() ? m_document.working().find(problemAt(index.row()).object) : nullptr;
    if (object == nullptr) {
        return {};
    }
    const Problem& problem = problemAt(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return QStringList{object->name.text(), problem.field.text(), problem.message}.value(index.column());
    case Qt::ToolTipRole: return plainToolTip(labelOf(problem.severity) + ": " + problem.message);
    case Qt::DecorationRole:
        if (index.column() == FieldName) {
            return {};
        }
        return index.column() == ObjectName ? iconOf(object->type()) : iconOf(problem.severity);
    default: return {};
    }
}

ProblemsPanel::ProblemsPanel(Document& document, QWidget* parent) : QStackedWidget(parent) {
    auto* model = new ProblemModel(document, this);
    auto* list = new QTreeView;
    list->setObjectName("problems");
    list->setAccessibleName(Tr::tr("Problems"));
    list->setModel(model);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAllColumnsShowFocus(true);
    list->header()->setDefaultSectionSize(fontMetrics().horizontalAdvance('n') * 24);
    connect(list, &QTreeView::activated, this, [model, &document](const QModelIndex& index) {
        const Problem problem = model->problemAt(index.row());
        document.open(View::Editor, problem.object, problem.field);
    });
    addWidget(new EmptyState({}, Tr::tr("No problems"), Tr::tr("The model is checked as you edit.")));
    addWidget(list);
    const auto choosePage = [this, model] { setCurrentIndex(model->rowCount() > 0 ? 1 : 0); };
    connect(model, &QAbstractItemModel::modelReset, this, choosePage);
    choosePage();
}

} // namespace tributary
