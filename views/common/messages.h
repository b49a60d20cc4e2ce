// Messages, questions, labels and tooltips in which users' text stays text, whatever markup it looks like.
// The boxes are modal but return at once: no event loop runs inside a call, so nothing changes under the caller.
#pragma once

#include "model/base/error.h"

#include <QLabel>
#include <QMessageBox>

#include <functional>

namespace tributary {

/// For setToolTip() and Qt::ToolTipRole. It wraps, and keeps line breaks.
QString plainToolTip(const QString& text);
/// For menus, tabs and buttons, where & would mark a shortcut.
QString withoutMnemonic(QString text);

enum class TextStyle : std::uint8_t {
    Normal,
    Muted,   ///< An explanation; it wraps.
    Heading, ///< Of a section.
    Title,   ///< Of a page.
};
QLabel* plainLabel(const QString& text = {}, TextStyle style = TextStyle::Normal, QWidget* parent = nullptr);

/// A box that deletes itself when it closes; add buttons and open() it. Long details get a scrolling pane.
QMessageBox* messageBox(QWidget* parent, QMessageBox::Icon icon, const QString& headline, const QString& details);
void showNote(QWidget* parent, const QString& headline, const QString& details = {});
void showError(QWidget* parent, const QString& headline, const Error& error);

struct Question {
    QString headline{};      ///< "Delete all data of ORDERS?"
    QString details{};       ///< What will happen.
    QString accept{};        ///< The verb on the button: "Delete".
    bool destructive = true; ///< Makes Cancel the default button.
};
/// Calls one of the two later; neither if `parent` is destroyed first.
void confirm(QWidget* parent, const Question& question, std::function<void()> accepted,
             std::function<void()> declined = {});

/// Commits the cell or line that is still being typed. Call it before saving, running or closing.
void finishTyping();

} // namespace tributary
