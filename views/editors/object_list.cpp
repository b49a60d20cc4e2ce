#include "views/editors/object_list.h"

#include "model/base/tr.h"
#include "model/catalog/info_object_edits.h"
#include "views/common/empty_state.h"
#include "views/common/icons.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace tributary {
namespace {

constexpr int fieldRole = Qt::UserRole + 1;

} // namespace

ObjectList::ObjectList(Document& document, ObjectId mentioned, const QString& headline, const QString& advice)
    : m_document(document),
      m_mentioned(mentioned),
      m_objects(new QTreeWidget),
      m_empty(new EmptyState(iconOf(document.working().get(mentioned).type()), headline, advice)) {
    const bool isArea = document.working().get(mentioned).type() == ObjectType::InfoArea;
    m_objects->setObjectName("objects");
    m_objects->setAccessibleName(isArea ? Tr::tr("Objects in this InfoArea") : Tr::tr("Where Used"));
    m_objects->setRootIsDecorated(false);
    m_objects->setUniformRowHeights(true);
    m_objects->setAlternatingRowColors(true);
    m_objects->setHeaderLabels({Tr::tr("Name"), Tr::tr("Type"), Tr::tr("Description"), Tr::tr("Fields")});
    m_objects->setColumnHidden(3, isArea);
    m_objects->header()->setDefaultSectionSize(fontMetrics().horizontalAdvance('n') * 26);
    connect(m_objects, &QTreeWidget::itemActivated, this, [&document](const QTreeWidgetItem* item) {
        document.open(View::Editor, item->data(0, Qt::UserRole).value<ObjectId>(),
                      Name(item->data(0, fieldRole).toString()));
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(m_objects);
    layout->addWidget(m_empty);
}

void ObjectList::refresh() {
    m_objects->clear();
    const Object& mentioned = m_document.working().get(m_mentioned);
    for (const Object* user : m_document.working().dependants(m_mentioned)) {
        QStringList fields;
        for (const Field& field : fieldsOf(*user)) {
            if (field.infoObject == mentioned.name) {
                fields << field.name.text();
            }
        }
        auto* item = new QTreeWidgetItem(m_objects, {user->name.text(), labelOf(user->type()),
                                                     m_document.textOf(user->descriptions), fields.join(", ")});
        item->setIcon(0, iconOf(user->type()));
        item->setData(0, Qt::UserRole, QVariant::fromValue(user->id));
        item->setData(0, fieldRole, fields.value(0));
    }
    m_objects->setVisible(size() > 0);
    m_empty->setVisible(size() == 0);
}

std::size_t ObjectList::size() const {
    return static_cast<std::size_t>(m_objects->topLevelItemCount());
}

} // namespace tributary
