#include "app/window/tab_area.h"

#include "app/window/tab_factory.h"
#include "model/base/tr.h"
#include "views/common/icons.h"
#include "views/common/messages.h"
#include "views/editors/editor.h"

#include <QMouseEvent>
#include <QTabBar>
#include <QToolButton>

namespace tributary {

TabArea::TabArea(Document& document) : m_document(document) {
    setObjectName("tabs");
    setDocumentMode(true);
    setMovable(true);
    tabBar()->installEventFilter(this);
    tabBar()->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    connect(&document, &Document::openRequested, this, qOverload<View, ObjectId, const Name&>(&TabArea::open));
    connect(&document, &Document::changed, this, &TabArea::refresh);
    connect(&document, &Document::stored, this, &TabArea::refresh);
}

Tab* TabArea::open(View view, ObjectId id, const Name& field) {
    if (view == View::Editor || view == View::Lineage) {
        id = ownerOf(id);
    }
    const Object* object = m_document.working().find(id);
    if (object == nullptr) {
        return nullptr;
    }
    Tab* tab = open(tabKey(view, id), [&] { return makeTab(m_document, view, *object); });
    turnTab(tab, view, id);
    if (tab != nullptr && !field.isEmpty()) {
        tab->reveal(field);
    }
    return tab;
}

Tab* TabArea::open(const QString& key, const std::function<Tab*()>& make) {
    Tab* tab = m_byKey[key];
    if (indexOf(tab) < 0) {
        tab = make();
        if (tab == nullptr) {
            return nullptr;
        }
        m_byKey[key] = tab;
        auto* close = new QToolButton;
        close->setIcon(iconOf(Icon::Cancel));
        close->setIconSize({12, 12});
        close->setFixedSize(18, 18);
        close->setAutoRaise(true);
        close->setFocusPolicy(Qt::NoFocus);
        close->setToolTip(Tr::tr("Close Tab"));
        connect(close, &QToolButton::clicked, this, [this, tab] { closeTab(indexOf(tab)); });
        connect(tab, &Tab::titleChanged, this, &TabArea::refresh);
        tabBar()->setTabButton(addTab(tab, {}), QTabBar::RightSide, close);
        refresh();
    }
    setCurrentWidget(tab);
    tab->setFocus();
    return tab;
}

void TabArea::closeTab(int index) {
    finishTyping();
    discard(index);
}

void TabArea::discard(int index) {
    if (Tab* tab = tabAt(index)) {
        removeTab(index);
        tab->deleteLater(); // One of its own signals may have led here.
    }
}

void TabArea::step(int direction) {
    if (count() > 0) {
        setCurrentIndex((currentIndex() + direction + count()) % count());
    }
}

void TabArea::refresh() {
    for (int index = count() - 1; index >= 0; --index) {
        const Tab* tab = tabAt(index);
        if (tab->objectId() != ObjectId{} && tab->object() == nullptr) {
            discard(index);
            continue;
        }
        const bool unsaved = dynamic_cast<const Editor*>(tab) != nullptr && m_document.isModified(tab->objectId());
        const QString title =
            fontMetrics().elidedText(tab->title(), Qt::ElideMiddle, fontMetrics().averageCharWidth() * 40);
        setTabText(index, withoutMnemonic(title) + (unsaved ? "*" : ""));
        setTabIcon(index, tab->icon());
        setTabToolTip(index, plainToolTip(m_document.labelOf(tab->objectId())));
    }
}

bool TabArea::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* mouse = event->type() == QEvent::MouseButtonRelease ? dynamic_cast<QMouseEvent*>(event) : nullptr;
    if (mouse != nullptr && mouse->button() == Qt::MiddleButton) {
        closeTab(tabBar()->tabAt(mouse->position().toPoint()));
        return true;
    }
    return false;
}

} // namespace tributary
