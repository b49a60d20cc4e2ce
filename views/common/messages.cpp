#include "views/common/messages.h"

#include "views/common/colors.h"

#include <QApplication>
#include <QPainter>
#include <QPointer>
#include <QPushButton>

namespace tributary {
namespace {

/// Follows the palette when it changes, which a colour set once would not.
class MutedLabel : public QLabel {
public:
    using QLabel::QLabel;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setPen(colorOf(Tone::Muted));
        painter.drawText(contentsRect(), static_cast<int>(alignment()) | (wordWrap() ? Qt::TextWordWrap : 0), text());
    }
};

QString shortened(const QString& details) {
    constexpr int maxLines = 14;
    constexpr int maxCharacters = 1400;
    const QString start = details.section('\n', 0, maxLines - 1).left(maxCharacters);
    return start.size() < details.size() ? start + "\n…" : details;
}

} // namespace

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

QLabel* plainLabel(const QString& text, TextStyle style, QWidget* parent) {
    QLabel* label = style == TextStyle::Muted ? new MutedLabel(parent) : new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(style == TextStyle::Muted);
    if (style == TextStyle::Heading || style == TextStyle::Title) {
        QFont font = label->font();
        font.setWeight(QFont::DemiBold);
        font.setPointSizeF(font.pointSizeF() * (style == TextStyle::Title ? 1.35 : 1.0));
        label->setFont(font);
    }
    return label;
}

QMessageBox* messageBox(QWidget* parent, QMessageBox::Icon icon, const QString& headline, const QString& details) {
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(QGuiApplication::applicationDisplayName());
    box->setIcon(icon);
    box->setTextFormat(Qt::PlainText);
    box->setText(headline);
    const QString shown = shortened(details);
    // The informative text ignores the text format and guesses, so it gets escaped markup.
    box->setInformativeText(plainToolTip(shown));
    if (auto* label = box->findChild<QLabel*>("qt_msgbox_informativelabel")) {
        label->setTextFormat(Qt::RichText);
        // A list reads best with each entry on one line.
        const int letter = label->fontMetrics().horizontalAdvance('n');
        const int listWidth = shown.contains('\n') ? label->fontMetrics().size(0, shown).width() + (3 * letter) : 0;
        label->setMinimumWidth(std::clamp(listWidth, 56 * letter, 84 * letter));
    }
    if (auto* label = box->findChild<QLabel*>("qt_msgbox_label"); label != nullptr && !shown.isEmpty()) {
        QFont bold = label->font();
        bold.setWeight(QFont::DemiBold);
        label->setFont(bold);
    }
    if (shown != details) {
        box->setDetailedText(details);
    }
    return box;
}

void showNote(QWidget* parent, const QString& headline, const QString& details) {
    messageBox(parent, QMessageBox::Information, headline, details)->open();
}

void showError(QWidget* parent, const QString& headline, const Error& error) {
    messageBox(parent, QMessageBox::Warning, headline, error.text())->open();
}

void confirm(QWidget* parent, const Question& question, std::function<void()> accepted,
             std::function<void()> declined) {
    QMessageBox* box = messageBox(parent, question.destructive ? QMessageBox::Warning : QMessageBox::Question,
                                  question.headline, question.details);
    QPushButton* accept = box->addButton(question.accept, QMessageBox::AcceptRole);
    QPushButton* cancel = box->addButton(QMessageBox::Cancel);
    box->setDefaultButton(question.destructive ? cancel : accept);
    QObject::connect(box, &QDialog::finished, box,
                     [box, accept, accepted = std::move(accepted), declined = std::move(declined)] {
                         if (const auto& answer = box->clickedButton() == accept ? accepted : declined) {
                             answer();
                         }
                     });
    box->open();
}

void finishTyping() {
    const QPointer<QWidget> focus = QApplication::focusWidget();
    if (focus.isNull()) {
        return;
    }
    // Line edits and cell editors commit when they lose the focus; a cell editor then closes.
    const QPointer<QWidget> around = focus->parentWidget();
    focus->clearFocus();
    if (const QPointer<QWidget> next = !focus.isNull() && focus->isVisible() ? focus : around; !next.isNull()) {
        next->setFocus();
    }
}

} // namespace tributary
