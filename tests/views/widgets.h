// Drives widgets as a user does: by mouse and keys.
#pragma once

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QTest>

namespace tributary::testing {

/// The descendant with this object name; a visible one wins. The test ends if there is none.
template <typename Widget>
Widget& child(const QObject& parent, const QString& name = {}) {
    Widget* found = nullptr;
    for (QObject* each : parent.findChildren<QObject*>(name)) {
        const auto* widget = qobject_cast<QWidget*>(each);
        if (auto* typed = dynamic_cast<Widget*>(each); typed != nullptr) {
            if (widget == nullptr || widget->isVisible()) {
                return *typed;
            }
            found = found != nullptr ? found : typed;
        }
    }
    if (found == nullptr) {
        qFatal("no widget named '%s'", qPrintable(name));
    }
    return *found;
}

/// Shows the window with the focus in it, and checks every item model in it from now on.
[[nodiscard]] inline bool showChecked(QWidget& window) {
    for (const QAbstractItemView* view : window.findChildren<QAbstractItemView*>()) {
        if (!view->model()->inherits("QListModel") && !view->model()->inherits("QTreeModel")) { // Those are Qt's own.
            new QAbstractItemModelTester(view->model(), &window);
        }
    }
    window.resize(1000, 600);
    window.show();
    window.activateWindow();
    return QTest::qWaitForWindowActive(&window);
}

inline void click(const QObject& parent, const QString& name) {
    auto& button = child<QAbstractButton>(parent, name);
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
}

/// Replaces the text, without pressing Enter.
inline void retype(QLineEdit& edit, const QString& text) {
    edit.setFocus();
    edit.selectAll();
    QTest::keyClick(&edit, Qt::Key_Delete);
    QTest::keyClicks(&edit, text);
}

/// Picks the entry that starts with the text from the box's list.
inline void choose(QComboBox& box, const QString& text) {
    box.setFocus();
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(box.findText(text, Qt::MatchStartsWith), 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
}

inline QPoint centreOf(const QAbstractItemView& view, int row, int column) {
    return view.visualRect(view.model()->index(row, column)).center();
}

inline void clickCell(QAbstractItemView& view, int row, int column) {
    view.scrollTo(view.model()->index(row, column));
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, centreOf(view, row, column));
}

/// Opens the cell's editor and types, without pressing Enter.
inline void typeInCell(QAbstractItemView& view, int row, int column, const QString& text) {
    view.setFocus();
    view.setCurrentIndex(view.model()->index(row, column));
    QTest::keyClick(&view, Qt::Key_F2);
    retype(child<QLineEdit>(view), text);
}

/// Drags from a row of one table to a row of another.
inline void dragRow(QAbstractItemView& from, int fromRow, const QAbstractItemView& to, int toRow) {
    const QPoint end = from.viewport()->mapFromGlobal(to.viewport()->mapToGlobal(centreOf(to, toRow, 0)));
    QTest::mousePress(from.viewport(), Qt::LeftButton, {}, centreOf(from, fromRow, 0));
    QTest::mouseMove(from.viewport(), end);
    QTest::mouseRelease(from.viewport(), Qt::LeftButton, {}, end);
}

/// The texts of one column, joined by commas.
inline QString columnText(const QAbstractItemModel& model, int column, const QModelIndex& parent = {}) {
    QStringList texts;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        texts << model.index(row, column, parent).data().toString();
    }
    return texts.join(',');
}

} // namespace tributary::testing
