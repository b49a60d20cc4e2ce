// The lineage of the working model, as a picture that follows every edit.
#pragma once

#include "model/lineage/excerpt.h"
#include "model/lineage/layout.h"
#include "views/document/tab.h"

class QLabel;
class QStackedWidget;

namespace tributary {

class GraphView;
class NodeItem;
class SearchBox;

class LineageTab : public Tab {
    Q_OBJECT

public:
    explicit LineageTab(Document& document, LayoutProgram program = {}, QWidget* parent = nullptr);
    ~LineageTab() override;

    /// Shows one object's flow; for an id that is no node, the whole project. A DTP stands for its transformation.
    void focusOn(ObjectId id);

    QString title() const override;
    QIcon icon() const override;
    /// Traces a field of the object in focus.
    void reveal(const Name& field) override;

Q_SIGNALS:
    void drawn();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeTools();
    void addContextActions();
    void trace(std::optional<FieldChoice> field);

    // A picture takes three steps: the excerpt in a job, its items here, and their layout in a job.
    void refresh();
    void measure(Excerpt excerpt);
    void draw();
    void drawLinks(const std::vector<NodeItem*>& nodes);
    void listObjects();
    void listFields();
    QString hint() const;
    void showNote();

    LayoutProgram m_program;
    Focus m_focus;
    bool m_outdated = true;
    bool m_refocused = true;
    Excerpt m_excerpt;
    std::vector<std::unique_ptr<NodeItem>> m_measured;
    LayoutTask m_laidOut; ///< What m_layout answers.
    GraphLayout m_layout;
    std::vector<ObjectId> m_listedObjects;
    QStringList m_objectEntries; ///< Kept until the model or the language changes.
    std::vector<FieldChoice> m_listedFields;
    GraphView* m_view;
    QStackedWidget* m_pages;
    SearchBox* m_objectBox;
    SearchBox* m_fieldBox;
    QLabel* m_note;
    QAction* m_withFields = nullptr;
    LatestTask m_task;
};

} // namespace tributary
