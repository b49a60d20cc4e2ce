// A text box for code: fixed-width font, a completion popup, and a wavy line under an error.
#pragma once

#include <QIcon>
#include <QPlainTextEdit>

#include <functional>
#include <vector>

class QCompleter;
class QStandardItemModel;

namespace tributary {

struct Completion {
    QString name{};      ///< What is listed, and matched against the word being typed.
    QString detail{};    ///< Shown beside it: a type, a description.
    QString insertion{}; ///< Replaces the word; the name, if empty. After "()" the cursor goes between them.
    QIcon icon{};
};

enum class CodeStyle : std::uint8_t { Keyword, Function, Field, Text, Number, Comment };
/// For highlighters. It suits the current palette.
QTextCharFormat formatOf(CodeStyle style);

/// Any QSyntaxHighlighter that is a child of document() runs again when the palette changes.
class CodeEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    /// Gives what may stand where the word at this position starts; nothing inside a comment, say.
    using Completions = std::function<std::vector<Completion>(int position)>;

    explicit CodeEdit(QWidget* parent = nullptr);

    /// The text as typed; toPlainText() would change no-break spaces.
    QString code() const;
    /// Does not emit edited(), and leaves cursor and undo history alone if the text is the same.
    void setCode(const QString& code);

    /// The popup opens while a word is typed, and on Ctrl+Space.
    void setCompletions(Completions completions);
    /// Characters that belong to words besides letters, digits and the underscore.
    void setWordCharacters(const QString& characters);
    /// Puts the text at the cursor, as if it had been completed.
    void insertCode(const QString& code);

    /// Underlines the range, or the character before an empty one, until the text changes. The message is its tooltip.
    void showError(int position, int length, const QString& message);
    void clearError();

Q_SIGNALS:
    /// The user has changed the text.
    void edited();
    /// The focus has left after such a change.
    void editingFinished();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QTextCursor wordBeforeCursor() const;
    QTextCursor typedPartOf(const QString& insertion) const;
    void offerCompletions(bool asked);
    void noteChange();

    QCompleter* m_completer;
    QStandardItemModel* m_offers;
    Completions m_completions;
    QString m_wordCharacters;
    QString m_known; ///< Tells edits from highlighting, which also counts as a change of the document.
    QString m_error;
    bool m_unfinished = false;
};

} // namespace tributary
