// Where a formula is written: the text with highlighting and completion, help on functions, and its result on sample
// records. It changes no document; its host does, on edited() or editingFinished().
#pragma once

#include "model/formula/formula.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QMenu;
class QTableView;

namespace tributary {

class CodeEdit;
class FormulaHighlighter;
class FormulaTrial;

class FormulaEditor : public QWidget {
    Q_OBJECT

public:
    explicit FormulaEditor(QWidget* parent = nullptr);
    ~FormulaEditor() override;

    QString text() const;
    /// Emits nothing, and leaves the cursor alone if the text is the same.
    void setText(const QString& text);
    /// The editor keeps the context, so its resolvers must stay valid. Other fields than before drop the samples.
    void setContext(FormulaContext context);
    /// After setContext(): a column for each of its fields. Without records, the user can type one.
    void setSamples(Batch samples);

Q_SIGNALS:
    /// After each change by the user.
    void edited(const QString& text);
    /// The focus has left the text after a change.
    void editingFinished();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QLayout* makeWritingSide();
    void makeTable();
    void listFields(QMenu& menu);
    void listFunctions(QMenu& menu);
    void insert(const QString& code);
    void tryOut();
    void showHelp();

    CodeEdit* m_code;
    FormulaHighlighter* m_highlighter;
    QLabel* m_error;
    QLabel* m_help;
    FormulaTrial* m_trial;
    QTableView* m_table;
    QBoxLayout* m_sides;
};

} // namespace tributary
