#include "views/flows/dtp_path_bar.h"

#include "model/base/tr.h"
#include "model/catalog/proposal.h"
#include "views/common/messages.h"

#include <QToolButton>

namespace tributary {
namespace {

QString wayText(const std::vector<Name>& via) {
    QStringList names;
    std::ranges::transform(via, std::back_inserter(names), &Name::text);
    return via.empty() ? Tr::tr("Directly") : Tr::tr("Via %1").arg(names.join(" → "));
}

} // namespace

DtpPathBar::DtpPathBar(Document& document, ObjectId dtp)
    : m_document(document), m_via(new QComboBox), m_stops(new QHBoxLayout) {
    m_via->setObjectName("via");
    m_via->setAccessibleName(Tr::tr("Path"));
    m_via->setPlaceholderText(Tr::tr("Choose one of the paths…"));
    m_via->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_via->setMinimumContentsLength(20);
    connect(m_via, &QComboBox::activated, this, [this, dtp](int index) {
        m_document.edit(dtp, Tr::tr("Change Path"),
                        [&](Object& object) { object.as<Dtp>()->via = m_ways.at(static_cast<std::size_t>(index)); });
    });
    m_stops->setSpacing(0);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    QLabel* caption = plainLabel(Tr::tr("Path"), TextStyle::Muted);
    caption->setWordWrap(false);
    layout->addWidget(caption);
    layout->addWidget(m_via);
    layout->addLayout(m_stops);
    layout->addStretch();
}

void DtpPathBar::present(const Dtp& dtp) {
    const Catalog& catalog = m_document.working();
    const std::vector<const Object*> path = catalog.pathOf(dtp);
    m_ways = waysBetween(catalog.endsOf(dtp), catalog);
    std::vector<Name> taken;
    for (const Object* transformation : std::span(path).subspan(path.empty() ? 0 : 1)) {
        taken.push_back(catalog.endsOf(*transformation->as<Transformation>()).source->name);
    }
    m_via->clear();
    for (const std::vector<Name>& way : m_ways) {
        m_via->addItem(wayText(way));
    }
    const auto current = std::ranges::find(m_ways, taken);
    m_via->setCurrentIndex(path.empty() || current == m_ways.end() ? -1 : static_cast<int>(current - m_ways.begin()));
    const bool offersChoice = m_ways.size() > 1 || (path.empty() && !m_ways.empty());
    m_via->setVisible(offersChoice);
    setVisible(offersChoice || path.size() > 1);
    showStops(path);
}

void DtpPathBar::showStops(const std::vector<const Object*>& path) {
    std::vector<std::pair<ObjectId, Name>> stops;
    for (const Object* transformation : path) {
        if (const Object* source = m_document.working().endsOf(*transformation->as<Transformation>()).source;
            !stops.empty()) {
            stops.emplace_back(source->id, source->name);
        }
        stops.emplace_back(transformation->id, transformation->name);
    }
    if (std::exchange(m_shown, stops) == stops) {
        return;
    }
    while (const std::unique_ptr<QLayoutItem> item{m_stops->takeAt(0)}) {
        delete item->widget();
    }
    for (const auto& [id, name] : stops) {
        if (id != stops.front().first) {
            m_stops->addWidget(plainLabel("→"));
        }
        auto* button = new QToolButton;
        button->setObjectName("stop-" + name.text());
        button->setIcon(iconOf(m_document.working().get(id).type()));
        button->setText(withoutMnemonic(name.text()));
        button->setToolTip(plainToolTip(m_document.labelOf(id)));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        button->setMinimumWidth(24); // A long way must not widen the window.
        connect(button, &QToolButton::clicked, this, [this, stop = id] { m_document.open(View::Editor, stop); });
        m_stops->addWidget(button);
    }
}

} // namespace tributary
