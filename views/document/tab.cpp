#include "views/document/tab.h"

#include "views/common/icons.h"

namespace tributary {

Tab::Tab(Document& document, ObjectId id, QWidget* parent) : QWidget(parent), m_document(document), m_id(id) {}

QString Tab::title() const {
    return object() == nullptr ? QString() : object()->name.text();
}

QIcon Tab::icon() const {
    return object() == nullptr ? QIcon() : iconOf(object()->type());
}

void Tab::reveal(const Name& /*field*/) {}

} // namespace tributary
