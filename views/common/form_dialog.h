// A dialog that stays open, and says why, until its entries are good.
#pragma once

#include "model/base/error.h"

#include <QDialog>

#include <functional>

class QDialogButtonBox;
class QFileDialog;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace tributary {

class FormDialog : public QDialog {
public:
    /// It deletes itself when it closes.
    FormDialog(const QString& title, const QString& introduction, QWidget* parent);

    QFormLayout& form() const { return *m_form; }
    /// Adds a line with a Browse button beside it.
    void addPathRow(const QString& label, QLineEdit* line, std::function<void()> clicked);
    /// A file dialog that starts at the line's path and writes its answer there. Set it up, and open() it.
    QFileDialog* browse(QLineEdit* line);
    /// Adds the default button. `submit` calls accept(), at once or later, or throws an Error for the user to read.
    void onAccept(const QString& verb, std::function<void()> submit);
    /// Disables the buttons until accept() or showProblem().
    void awaitOutcome();
    void showProblem(const Error& error);
    void hideProblem();

private:
    QFormLayout* m_form;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
};

} // namespace tributary
