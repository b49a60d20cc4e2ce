// The query designer: what the provider offers, the query's elements, and its result over the current element's
// properties.
#pragma once

#include "views/editors/editor.h"
#include "views/query/design_scope.h"
#include "views/query/query_edits.h"

namespace tributary {

class ElementPanel;
class ElementTree;
class OfferList;
class ResultView;

class QueryEditor : public Editor {
public:
    QueryEditor(Document& document, ObjectId id);
    ~QueryEditor() override;

    void reveal(const Name& field) override;

private:
    void refresh() override;
    const Query& query() const { return std::get<Query>(object()->definition); }
    QWidget* makeOfferSide();
    QWidget* makeOutlineSide();
    void addPlacingActions(ElementTree& tree);
    void addOutlineActions(QBoxLayout& bar);
    void presentCurrent();
    void presentKeyDate();

    void change(const QString& text, const std::function<void(Query&)>& modify, const QString& mergeKey = {});
    bool isKeyFigure(const DesignElement& element) const;
    bool fits(const DesignElement& element, DesignArea area) const;
    void place(const DesignElement& element, DesignArea area, std::size_t position = SIZE_MAX);
    void shift(int direction);
    void removeCurrent();
    void restrictField(const Name& field);
    void addElement(DesignArea area, const QString& stem, const Measure& measure = {});
    void changeKeyDate();

    DesignScope m_scope;
    OfferList* m_offers;
    ElementTree* m_outline;
    QComboBox* m_keyDate;
    ResultView* m_result;
    ElementPanel* m_properties;
    std::optional<DesignElement> m_next; ///< Becomes current with the next change.
    std::vector<QAction*> m_needElement;
    std::vector<std::function<void()>> m_enablers;
};

} // namespace tributary
