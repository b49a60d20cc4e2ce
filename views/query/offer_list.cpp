#include "views/query/offer_list.h"

#include "model/base/tr.h"
#include "views/query/element_tree.h"

namespace tributary {

OfferList::OfferList(Document& document, std::function<void(const Reference&)> providerChosen)
    : m_provider(new ObjectBox(document, reportingTypes)),
      m_search(new QLineEdit),
      m_tree(new ElementTree("offers", Tr::tr("Characteristics and key figures"))) {
    m_provider->setObjectName("provider");
    m_provider->setAccessibleName(Tr::tr("Provider"));
    m_provider->setToolTip(Tr::tr("Provider"));
    connect(m_provider, &QComboBox::activated, this,
            [this, chosen = std::move(providerChosen)] { chosen(Reference(m_provider->reference())); });
    m_search->setObjectName("searchOffers");
    m_search->setPlaceholderText(Tr::tr("Search"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->addAction(iconOf(Icon::Search), QLineEdit::LeadingPosition);
    connect(m_search, &QLineEdit::textChanged, this, &OfferList::list);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (const QTreeWidgetItem* first = m_tree->topLevelItem(0)) {
            m_tree->setCurrentItem(first->child(0));
            m_tree->setFocus();
        }
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_provider);
    column->addWidget(m_search);
    column->addWidget(m_tree, 1);
}

void OfferList::present(const DesignScope& scope) {
    m_provider->setReference(scope.provider());
    if (scope.offers() != m_offers) {
        m_offers = scope.offers();
        list();
    }
}

const Offer* OfferList::current() const {
    return itemNamed(m_offers, m_tree->currentElement().value_or(DesignElement()).name);
}

void OfferList::list() {
    using Kind = Offer::Kind;
    const QString search = m_search->text().trimmed();
    std::vector<ElementLine> lines;
    for (const auto& [kind, heading] :
         {std::pair(Kind::KeyFigure, Tr::tr("Key figures")), std::pair(Kind::Restricted, Tr::tr("Restricted")),
          std::pair(Kind::Calculated, Tr::tr("Calculated")), std::pair(Kind::Characteristic, Tr::tr("Characteristics")),
          std::pair(Kind::Navigation, Tr::tr("Navigation attributes"))}) {
        lines.push_back({.text = heading, .isHeading = true});
        for (const Offer& offer : m_offers) {
            if (offer.kind == kind && (offer.name.text().contains(search, Qt::CaseInsensitive) ||
                                       offer.title.contains(search, Qt::CaseInsensitive))) {
                lines.push_back({.element = {.name = offer.name},
                                 .text = offer.name.text(),
                                 .remark = offer.title,
                                 .icon = iconOf(kind)});
            }
        }
        if (lines.back().isHeading) {
            lines.pop_back();
        }
    }
    m_tree->setLines(lines);
}

} // namespace tributary
