// The open tabs. Edits live in the document, so closing a tab loses nothing.
#pragma once

#include "views/document/tab.h"

#include <QTabWidget>

namespace tributary {

class TabArea : public QTabWidget {
    Q_OBJECT

public:
    explicit TabArea(Document& document);

    /// Shows that view of an object, and in it the field. Null where there is no such view.
    Tab* open(View view, ObjectId id, const Name& field = {});
    /// Shows the tab that was opened under this key, or else the one that `make` returns, which may be null.
    Tab* open(const QString& key, const std::function<Tab*()>& make);

    Tab* currentTab() const { return qobject_cast<Tab*>(currentWidget()); }
    void closeTab(int index);
    /// Goes to the next or, with -1, the previous tab.
    void step(int direction);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Tab* tabAt(int index) const { return qobject_cast<Tab*>(widget(index)); }
    void discard(int index);
    void refresh();

    Document& m_document;
    std::map<QString, QPointer<Tab>> m_byKey;
};

} // namespace tributary
