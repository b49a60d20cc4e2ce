// One provider of a composite: its fields with lines to the output fields, over the chosen field's assignment.
#pragma once

#include "views/providers/part_cursor.h"

class QComboBox;
class QLineEdit;

namespace tributary {

class FieldBox;
class FieldLinks;
class FormulaEditor;
class StatusLine;

class AssignmentPage : public QWidget {
public:
    explicit AssignmentPage(Document& document);

    /// The cursor is at a provider, and the problems are that part's.
    void present(const PartCursor& at, std::vector<Problem> problems);
    void reveal(const Name& field);

private:
    void makeTools();
    QLayout* makeAssignmentRow();
    void showAssignment();
    void showFormula(const QString& formula, const Field& target);
    void readSamples();
    void chooseKind(int index);
    void assign(const std::optional<RuleLogic>& logic, bool isTyping = false);
    Name target() const;

    PartCursor m_at;
    std::vector<Field> m_sources;
    std::vector<Problem> m_problems;
    FieldLinks* m_links;
    QComboBox* m_kind;
    FieldBox* m_source;
    QLineEdit* m_value;
    FormulaEditor* m_formula;
    StatusLine* m_problem;
    std::pair<PartPath, Name> m_shown;
    std::map<RuleKind, RuleLogic> m_setAside; ///< Looking through the kinds must not cost what was written.
    std::pair<Reference, std::vector<Field>> m_sampled;
    LatestTask m_sampling;
};

} // namespace tributary
