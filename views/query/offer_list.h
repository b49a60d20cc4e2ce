// The provider of a query or key figure, over a searchable list of what it offers.
#pragma once

#include "views/editors/controls.h"
#include "views/query/design_scope.h"

namespace tributary {

class ElementTree;

class OfferList : public QWidget {
public:
    OfferList(Document& document, std::function<void(const Reference&)> providerChosen);

    void present(const DesignScope& scope);
    ElementTree& tree() const { return *m_tree; }
    /// Null on a heading.
    const Offer* current() const;

private:
    void list();

    ObjectBox* m_provider;
    QLineEdit* m_search;
    ElementTree* m_tree;
    std::vector<Offer> m_offers;
};

} // namespace tributary
