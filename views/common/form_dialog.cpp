#include "views/common/form_dialog.h"

#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/common/messages.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace tributary {

FormDialog::FormDialog(const QString& title, const QString& introduction, QWidget* parent)
    : QDialog(parent),
      m_form(new QFormLayout),
      m_problem(plainLabel()),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_problem->setObjectName("problem");
    m_problem->setWordWrap(true);
    m_problem->hide();
    QLabel* lead = plainLabel(introduction, TextStyle::Muted);
    lead->setMinimumWidth(72 * fontMetrics().averageCharWidth());
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setSpacing(12);
    m_form->setSpacing(8);
    layout->addWidget(lead);
    layout->addLayout(m_form);
    layout->addWidget(m_problem);
    layout->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // The buttons were made first, so they would get the focus and take what is typed.
    QTimer::singleShot(0, this, [this] {
        for (QWidget* next = m_buttons->nextInFocusChain(); m_buttons->isAncestorOf(focusWidget()) && next != m_buttons;
             next = next->nextInFocusChain()) {
            if (next != this && !m_buttons->isAncestorOf(next) && next->isVisible() && next->isEnabled() &&
                (next->focusPolicy() & Qt::TabFocus) != 0) {
                next->setFocus();
                if (auto* line = qobject_cast<QLineEdit*>(next)) {
                    line->selectAll();
                }
            }
        }
    });
}

void FormDialog::onAccept(const QString& verb, std::function<void()> submit) {
    QPushButton* button = m_buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    button->setObjectName("accept");
    button->setDefault(true);
    connect(button, &QPushButton::clicked, this, [this, submit = std::move(submit)] {
        hideProblem();
        try {
            submit();
        } catch (const Error& error) {
            showProblem(error);
        }
    });
}

void FormDialog::showProblem(const Error& error) {
    QPalette colors = m_problem->palette();
    colors.setColor(QPalette::WindowText, colorOf(Tone::Bad));
    m_problem->setPalette(colors);
    m_problem->setText(error.text());
    m_problem->show();
    m_buttons->setEnabled(true);
}

void FormDialog::awaitOutcome() {
    m_buttons->setEnabled(false);
}

void FormDialog::hideProblem() {
    m_problem->hide();
}

void FormDialog::addPathRow(const QString& label, QLineEdit* line, std::function<void()> clicked) {
    auto* button = new QPushButton(Tr::tr("Browse…"));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, line, std::move(clicked));
    auto* row = new QHBoxLayout;
    row->addWidget(line, 1);
    row->addWidget(button);
    auto* caption = new QLabel(label);
    caption->setBuddy(line);
    m_form->addRow(caption, row);
}

QFileDialog* FormDialog::browse(QLineEdit* line) {
    auto* dialog = new QFileDialog(this, windowTitle(), line->text());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QFileDialog::fileSelected, line, &QLineEdit::setText);
    return dialog;
}

} // namespace tributary
