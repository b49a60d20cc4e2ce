#include "views/lineage/search_box.h"

#include <QCompleter>
#include <QFocusEvent>
#include <QLineEdit>
#include <QListView>
#include <QStringListModel>

namespace tributary {

SearchBox::SearchBox(const QString& none, const QIcon& icon) : m_entries(new QStringListModel({none}, this)) {
    setEditable(true);
    setModel(m_entries);
    setInsertPolicy(NoInsert);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(12);
    setMaxVisibleItems(20);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setMaximumWidth(48 * fontMetrics().averageCharWidth());
    lineEdit()->setPlaceholderText(none);
    lineEdit()->addAction(icon, QLineEdit::LeadingPosition);
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setFilterMode(Qt::MatchContains);
    for (QAbstractItemView* list : {view(), completer()->popup()}) {
        qobject_cast<QListView*>(list)->setUniformItemSizes(true);
    }
    showChoice();
}

void SearchBox::setEntries(const QStringList& entries, std::optional<std::size_t> chosen) {
    const QStringList all = QStringList{lineEdit()->placeholderText()} + entries;
    const int index = chosen ? static_cast<int>(*chosen) + 1 : 0;
    const bool newEntries = all != m_entries->stringList();
    if (newEntries) {
        m_entries->setStringList(all);
    }
    if (newEntries || index != currentIndex()) {
        setCurrentIndex(index);
        showChoice();
    }
}

void SearchBox::onChoice(QObject* context, const std::function<void(std::optional<std::size_t>)>& chosen) {
    const auto pick = [this, chosen](int index) {
        setCurrentIndex(index);
        showChoice();
        chosen(index > 0 ? std::optional<std::size_t>(index - 1) : std::nullopt);
    };
    // Queued, so that the completer has finished writing into the line.
    connect(this, &QComboBox::activated, context, pick, Qt::QueuedConnection);
    connect(lineEdit(), &QLineEdit::returnPressed, context, [this, pick] {
        const int found = findText(currentText(), Qt::MatchFixedString);
        const int index = found >= 0 ? found : findText(currentText(), Qt::MatchContains);
        if (index >= 0 && !completer()->popup()->currentIndex().isValid()) {
            pick(index);
        }
    });
}

void SearchBox::focusInEvent(QFocusEvent* event) {
    QComboBox::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason) {
        // After the click has placed the cursor, so that typing starts a new search.
        QMetaObject::invokeMethod(lineEdit(), &QLineEdit::selectAll, Qt::QueuedConnection);
    }
}

void SearchBox::showChoice() {
    setEditText(currentIndex() > 0 ? itemText(currentIndex()) : QString());
    lineEdit()->setCursorPosition(0);
}

} // namespace tributary
