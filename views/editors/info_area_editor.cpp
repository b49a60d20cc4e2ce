#include "views/editors/info_area_editor.h"

#include "model/base/tr.h"
#include "views/common/empty_state.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace tributary {

InfoAreaEditor::InfoAreaEditor(Document& document, ObjectId id)
    : Editor(document, id),
      m_contents(new QTreeWidget),
      m_empty(new EmptyState(iconOf(ObjectType::InfoArea), Tr::tr("This InfoArea is empty"),
                             Tr::tr("Choose it as the InfoArea in an object's editor, or create an object from its "
                                    "menu in the navigator."))) {
    m_contents->setAccessibleName(Tr::tr("Objects in this InfoArea"));
    m_contents->setRootIsDecorated(false);
    m_contents->setUniformRowHeights(true);
    m_contents->setAlternatingRowColors(true);
    m_contents->setHeaderLabels({Tr::tr("Name"), Tr::tr("Type"), Tr::tr("Description")});
    m_contents->header()->setDefaultSectionSize(fontMetrics().horizontalAdvance('n') * 26);
    connect(m_contents, &QTreeWidget::itemActivated, this, [&document](const QTreeWidgetItem* item) {
        document.open(View::Editor, item->data(0, Qt::UserRole).value<ObjectId>());
    });
    body().addWidget(m_contents);
    body().addWidget(m_empty);
    refresh();
}

void InfoAreaEditor::refresh() {
    m_contents->clear();
    for (const Object* held : document().working().dependants(objectId())) {
        auto* item = new QTreeWidgetItem(
            m_contents, {held->name.text(), labelOf(held->type()), document().textOf(held->descriptions)});
        item->setIcon(0, iconOf(held->type()));
        item->setData(0, Qt::UserRole, QVariant::fromValue(held->id));
    }
    m_contents->setVisible(m_contents->topLevelItemCount() > 0);
    m_empty->setVisible(m_contents->topLevelItemCount() == 0);
}

} // namespace tributary
