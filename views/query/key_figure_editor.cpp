#include "views/query/key_figure_editor.h"

#include "model/base/tr.h"
#include "views/query/element_tree.h"
#include "views/query/measure_panel.h"
#include "views/query/offer_list.h"
#include "views/query/result_tab.h"
#include "views/query/result_view.h"

#include <QSplitter>

namespace tributary {

KeyFigureEditor::KeyFigureEditor(Document& document, ObjectId id)
    : Editor(document, id), m_scope(document), m_preview(new ResultView(document)) {
    addHeaderView(View::Lineage);
    m_offers = new OfferList(document, [this](const Reference& provider) {
        editAs<ReusableKeyFigure>(Tr::tr("Change Provider"),
                                  [&](ReusableKeyFigure& edited) { edited.provider = provider; });
    });
    m_measure = new MeasurePanel(m_scope, [this](const QString& text, const Measure& measure, const QString& mergeKey) {
        editAs<ReusableKeyFigure>(text, [&](ReusableKeyFigure& edited) { edited.measure = measure; }, mergeKey);
    });
    ElementTree& tree = m_offers->tree();
    tree.setDefaultAction(localAction(&tree, "useOffer", Icon::Add, Tr::tr("Use in the Key Figure"), {}, [this] {
        if (const Offer* offer = m_offers->current()) {
            m_measure->use(Offer(*offer));
        }
    }));
    auto* rows = new QSplitter(Qt::Vertical);
    auto* sides = new QSplitter;
    rows->addWidget(m_measure);
    rows->addWidget(m_preview);
    rows->setSizes({150, 280});
    sides->addWidget(m_offers);
    sides->addWidget(rows);
    sides->setSizes({250, 700});
    for (QSplitter* splitter : {rows, sides}) {
        splitter->setChildrenCollapsible(false);
        splitter->setStretchFactor(1, 1);
    }
    body().addWidget(sides, 1);
    refresh();
}

void KeyFigureEditor::refresh() {
    const Object& shown = *object();
    const auto& keyFigure = std::get<ReusableKeyFigure>(shown.definition);
    m_scope = DesignScope(document(), keyFigure.provider, objectId());
    m_offers->present(m_scope);
    m_measure->present(keyFigure.measure, {}, {});
    Query preview{.provider = keyFigure.provider};
    placeElement(preview, {DesignArea::KeyFigures, shown.name});
    declareVariables(preview, document().working(), m_scope.knownVariables());
    m_preview->setQuery(preview, shown.name, resultTitleOf(shown, document()));
}

} // namespace tributary
