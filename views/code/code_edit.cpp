#include "views/code/code_edit.h"

#include "views/common/colors.h"
#include "views/common/messages.h"

#include <QCompleter>
#include <QFontDatabase>
#include <QHeaderView>
#include <QScrollBar>
#include <QStandardItemModel>
#include <QSyntaxHighlighter>
#include <QToolTip>
#include <QTreeView>

namespace tributary {
namespace {

constexpr int mostOffers = 200;
constexpr int widestPopup = 560;

/// Names that start with the word come first, then those that have it further in.
std::vector<Completion> matching(std::vector<Completion> all, const QString& word) {
    std::erase_if(all, [&](const Completion& each) { return !each.name.contains(word, Qt::CaseInsensitive); });
    std::ranges::stable_sort(all, {}, [&](const Completion& each) {
        return !each.name.startsWith(word, Qt::CaseInsensitive) ? 2 : each.name.size() > word.size() ? 1 : 0;
    });
    all.resize(std::min<std::size_t>(all.size(), mostOffers));
    return all;
}

} // namespace

QTextCharFormat formatOf(CodeStyle style) {
    QTextCharFormat format;
    switch (style) {
    case CodeStyle::Keyword: format.setFontWeight(QFont::Bold); [[fallthrough]];
    case CodeStyle::Function: format.setForeground(colorOf(ObjectType::Transformation)); break;
    case CodeStyle::Field: format.setForeground(colorOf(Tone::Info)); break;
    case CodeStyle::Text: format.setForeground(colorOf(Tone::Good)); break;
    case CodeStyle::Number: format.setForeground(colorOf(ObjectType::Dtp)); break;
    case CodeStyle::Comment: format.setForeground(colorOf(Tone::Muted)); break;
    }
    return format;
}

CodeEdit::CodeEdit(QWidget* parent)
    : QPlainTextEdit(parent), m_completer(new QCompleter(this)), m_offers(new QStandardItemModel(0, 2, this)) {
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    setTabChangesFocus(true);

    auto* popup = new QTreeView;
    popup->setObjectName("completions");
    popup->setHeaderHidden(true);
    popup->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    popup->setRootIsDecorated(false);
    popup->setUniformRowHeights(true);
    popup->setAllColumnsShowFocus(true);
    m_completer->setModel(m_offers);
    m_completer->setPopup(popup);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(9);
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this, [this](const QModelIndex& index) {
        const QString insertion = index.siblingAtColumn(0).data(Qt::UserRole).toString();
        setTextCursor(typedPartOf(insertion));
        insertCode(insertion);
    });
    connect(this, &QPlainTextEdit::textChanged, this, &CodeEdit::noteChange);
}

QString CodeEdit::code() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

void CodeEdit::setCode(const QString& code) {
    if (code == m_known) {
        return;
    }
    m_completer->popup()->hide();
    clearError();
    {
        const QSignalBlocker blocker(this);
        setPlainText(code);
        m_known = this->code();
        m_unfinished = false;
    }
    moveCursor(hasFocus() ? QTextCursor::End : QTextCursor::Start);
    viewport()->update();
}

void CodeEdit::setCompletions(Completions completions) {
    m_completions = std::move(completions);
}

void CodeEdit::setWordCharacters(const QString& characters) {
    m_wordCharacters = characters;
}

void CodeEdit::insertCode(const QString& code) {
    QTextCursor cursor = textCursor();
    const bool isCall = code.endsWith("()");
    const bool hasParenthesis = document()->characterAt(cursor.selectionEnd()) == u'(';
    cursor.insertText(isCall && hasParenthesis ? code.chopped(2) : code);
    if (isCall) {
        cursor.movePosition(hasParenthesis ? QTextCursor::NextCharacter : QTextCursor::PreviousCharacter);
    }
    setTextCursor(cursor);
}

void CodeEdit::showError(int position, int length, const QString& message) {
    const int size = static_cast<int>(m_known.size());
    const int end = std::clamp(position + length, 0, size);
    int start = std::clamp(position, 0, end);
    while (start > 0 && QStringView(m_known).sliced(start, end - start).trimmed().isEmpty()) {
        --start;
    }
    QTextEdit::ExtraSelection mark{.cursor = QTextCursor(document()), .format = {}};
    mark.cursor.setPosition(start);
    mark.cursor.setPosition(end, QTextCursor::KeepAnchor);
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.format.setUnderlineColor(colorOf(Tone::Bad));
    mark.format.setBackground(washOf(colorOf(Tone::Bad), 0.1F));
    setExtraSelections({mark});
    m_error = message;
}

void CodeEdit::clearError() {
    setExtraSelections({});
    m_error.clear();
}

bool CodeEdit::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        for (QSyntaxHighlighter* highlighter : document()->findChildren<QSyntaxHighlighter*>()) {
            highlighter->rehighlight();
        }
    }
    return QPlainTextEdit::event(event);
}

bool CodeEdit::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip || extraSelections().isEmpty()) {
        return QPlainTextEdit::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QTextCursor mark = extraSelections().constFirst().cursor;
    const int position = cursorForPosition(help->pos()).position();
    const bool onError = position >= mark.selectionStart() && position <= mark.selectionEnd();
    QToolTip::showText(help->globalPos(), onError ? plainToolTip(m_error) : QString(), this);
    return true;
}

void CodeEdit::keyPressEvent(QKeyEvent* event) {
    const bool offering = m_completer->popup()->isVisible();
    const int key = event->key();
    if (offering && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab || key == Qt::Key_Backtab ||
                     key == Qt::Key_Escape)) {
        event->ignore(); // The completer then acts on it.
        return;
    }
    if (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
        offerCompletions(true);
        return;
    }
    const QString before = m_known;
    QPlainTextEdit::keyPressEvent(event);
    const bool typed = !event->text().isEmpty() && event->text().front().isPrint();
    if (m_known != before && (typed || offering)) {
        offerCompletions(false);
    } else if (key != Qt::Key_Shift) {
        m_completer->popup()->hide();
    }
}

void CodeEdit::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && std::exchange(m_unfinished, false)) {
        Q_EMIT editingFinished();
    }
}

QTextCursor CodeEdit::wordBeforeCursor() const {
    QTextCursor cursor = textCursor();
    cursor.clearSelection();
    int start = cursor.position();
    for (; start > 0; --start) {
        const QChar character = document()->characterAt(start - 1);
        if (!character.isLetterOrNumber() && character != u'_' && !m_wordCharacters.contains(character)) {
            break;
        }
    }
    cursor.setPosition(start, QTextCursor::KeepAnchor);
    return cursor;
}

/// The word before the cursor, or more where a name such as /BIC/ZQTY has been begun.
QTextCursor CodeEdit::typedPartOf(const QString& insertion) const {
    QTextCursor cursor = wordBeforeCursor();
    const QStringView before = QStringView(m_known).left(cursor.anchor());
    const qsizetype word = cursor.anchor() - cursor.position();
    for (qsizetype size = insertion.size(); word > 0 && size > word; --size) {
        if (before.endsWith(QStringView(insertion).left(size), Qt::CaseInsensitive)) {
            cursor.setPosition(cursor.anchor() - static_cast<int>(size), QTextCursor::KeepAnchor);
            break;
        }
    }
    return cursor;
}

void CodeEdit::offerCompletions(bool asked) {
    auto* popup = static_cast<QTreeView*>(m_completer->popup());
    QTextCursor cursor = wordBeforeCursor();
    const QString word = cursor.selectedText();
    const bool wanted = asked || std::ranges::any_of(word, [](QChar character) { return character.isLetter(); });
    const std::vector<Completion> offers = wanted && m_completions && !isReadOnly()
                                               ? matching(m_completions(cursor.position()), word)
                                               : std::vector<Completion>();
    const auto insertionOf = [](const Completion& offer) {
        return offer.insertion.isEmpty() ? offer.name : offer.insertion;
    };
    // A finished word needs no popup, which would only take the next Enter.
    const QString best = offers.empty() ? QString() : insertionOf(offers.front());
    if (offers.empty() || (!asked && typedPartOf(best).selectedText().compare(best, Qt::CaseInsensitive) == 0)) {
        popup->hide();
        return;
    }
    m_offers->setRowCount(0);
    for (const Completion& offer : offers) {
        auto* name = new QStandardItem(offer.icon, offer.name);
        name->setData(insertionOf(offer), Qt::UserRole);
        name->setFont(font());
        auto* detail = new QStandardItem(offer.detail);
        detail->setForeground(colorOf(Tone::Muted));
        m_offers->appendRow({name, detail});
    }
    cursor.clearSelection();
    QRect place = cursorRect(cursor).translated(viewport()->pos());
    const QAbstractItemView* view = popup;
    const int nameWidth = view->sizeHintForColumn(0) + 12;
    popup->setColumnWidth(0, nameWidth);
    place.setWidth(std::min(nameWidth + view->sizeHintForColumn(1) + 12, widestPopup) +
                   popup->verticalScrollBar()->sizeHint().width());
    m_completer->complete(place);
    popup->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void CodeEdit::noteChange() {
    QString now = code();
    if (now == m_known) {
        return;
    }
    m_known = std::move(now);
    m_unfinished = true;
    clearError();
    Q_EMIT edited();
}

} // namespace tributary
