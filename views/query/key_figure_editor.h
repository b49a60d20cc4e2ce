// The editor of a restricted or calculated key figure, over a preview of its value.
#pragma once

#include "views/editors/editor.h"
#include "views/query/design_scope.h"

namespace tributary {

class MeasurePanel;
class OfferList;
class ResultView;

class KeyFigureEditor : public Editor {
public:
    KeyFigureEditor(Document& document, ObjectId id);

private:
    void refresh() override;

    DesignScope m_scope;
    OfferList* m_offers = nullptr;
    MeasurePanel* m_measure = nullptr;
    ResultView* m_preview;
};

} // namespace tributary
