// The editor of a CompositeProvider, a MultiProvider, an InfoSet or a HybridProvider: its scenario, beside the details
// of the chosen part.
#pragma once

#include "views/providers/part_cursor.h"
#include "views/providers/provider_editor.h"

class QStackedWidget;

namespace tributary {

class AssignmentPage;
class EmptyState;
class JoinPage;
class ScenarioView;
class StatusLine;

class CompositeEditor : public ProviderEditor {
public:
    CompositeEditor(Document& document, ObjectId id);

    void reveal(const Name& field) override;

private:
    void refresh() final;
    QWidget* makeScenarioPage();
    QLayout* makePartButtons();
    PartCursor place() const;
    ObjectTypes partTypes() const;
    const Object* providerFor(const Object& dragged) const;
    void findPartProblems();
    void showPart();

    void askForPart();
    void askForReplacement();
    void addProvider(const PartPath& path, const Object& provider);
    void wrap(PartKind kind, const QString& text);
    void removePart();

    QTabWidget* m_pages = nullptr;
    ScenarioView* m_scenario;
    QStackedWidget* m_details;
    EmptyState* m_explanation;
    AssignmentPage* m_assignments;
    JoinPage* m_join;
    StatusLine* m_problem;
    QAction* m_remove = nullptr;
    QAction* m_replace = nullptr;
    QAction* m_openProvider = nullptr;
    std::vector<QAction*> m_wrapping;
    std::pair<Composite, std::vector<Problem>> m_checked;
    std::map<PartPath, std::vector<Problem>> m_problems;
    LatestTask m_checking;
};

} // namespace tributary
