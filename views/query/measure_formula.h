// Where the formula of a key figure is written, with completion, help on functions, and its first error underlined.
#pragma once

#include "views/query/design_scope.h"

class QLabel;
class QMenu;

namespace tributary {

class CodeEdit;
class FormulaHighlighter;
struct Completion;

class MeasureFormula : public QWidget {
public:
    /// The scope must outlive it.
    MeasureFormula(const DesignScope& scope, std::function<void(const QString&)> edited);

    /// `elements` are the key figures of the query, and `self` is the one that has this formula.
    void present(const QString& formula, const std::vector<QueryKeyFigure>& elements, const Name& self);
    void insertName(const Name& name);

private:
    std::vector<Completion> keyFigures() const;
    void addInsertion(QMenu& menu, const QString& text, const QString& code, const QString& tip);
    void listInsertions(QMenu& menu);
    void showHint();

    const DesignScope& m_scope;
    std::vector<QueryKeyFigure> m_elements;
    Name m_self;
    QString m_error;
    CodeEdit* m_code;
    FormulaHighlighter* m_highlighter;
    QLabel* m_hint;
};

} // namespace tributary
