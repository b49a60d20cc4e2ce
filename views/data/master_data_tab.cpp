#include "views/data/master_data_tab.h"

#include "model/base/tr.h"
#include "model/catalog/segments.h"
#include "views/common/empty_state.h"
#include "views/common/icons.h"
#include "views/data/data_tab.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QRadioButton>
#include <QStackedWidget>

namespace tributary {

MasterDataTab::MasterDataTab(Document& document, ObjectId infoObject)
    : Tab(document, infoObject),
      m_choices(new QButtonGroup(this)),
      m_stack(new QStackedWidget),
      m_none(new EmptyState(iconOf(Icon::Data), Tr::tr("This InfoObject has no master data"),
                            Tr::tr("Give it attributes, texts or hierarchies in its editor."))) {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 8, 10, 0);
    bar->setSpacing(16);
    for (const Segment segment : allValues<Segment>()) {
        auto* button = new QRadioButton(labelOf(segment));
        button->setObjectName(keyword(segment));
        m_choices->addButton(button, static_cast<int>(segment));
        bar->addWidget(button);
    }
    bar->addStretch();
    m_stack->addWidget(m_none);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_stack, 1);
    connect(m_choices, &QButtonGroup::idClicked, this, [this](int id) { showSegment(static_cast<Segment>(id)); });
    connect(&document, &Document::changed, this, &MasterDataTab::refresh);
    connect(&document, &Document::stored, this, &MasterDataTab::refresh);
    refresh();
}

// A segment that a draft has dropped keeps its data until the draft is deployed.
void MasterDataTab::refresh() {
    std::vector<Segment> offered;
    for (const Segment segment : allValues<Segment>()) {
        const ObjectId id = idOfSegment(objectId(), segment);
        const bool exists = document().working().find(id) != nullptr || document().deployed().find(id) != nullptr;
        m_choices->button(static_cast<int>(segment))->setVisible(exists);
        if (exists) {
            offered.push_back(segment);
        }
    }
    if (offered.empty()) {
        m_stack->setCurrentWidget(m_none);
    } else if (current() == nullptr || std::ranges::count(offered, static_cast<Segment>(m_choices->checkedId())) == 0) {
        showSegment(offered.front());
    }
}

void MasterDataTab::showSegment(Segment segment) {
    DataTab*& page = m_segments[segment];
    if (page == nullptr) {
        page = new DataTab(document(), idOfSegment(objectId(), segment));
        page->showView(m_view);
        m_stack->addWidget(page);
    }
    m_choices->button(static_cast<int>(segment))->setChecked(true);
    m_stack->setCurrentWidget(page);
    setFocusProxy(page);
}

DataTab* MasterDataTab::current() const {
    return qobject_cast<DataTab*>(m_stack->currentWidget());
}

void MasterDataTab::showView(View view, ObjectId id) {
    m_view = view;
    if (const auto segment = segmentOf(id)) {
        showSegment(*segment);
    }
    for (const auto& [segment, page] : m_segments) {
        page->showView(view);
    }
}

QString MasterDataTab::title() const {
    return Tr::tr("%1 Data").arg(Tab::title());
}

QIcon MasterDataTab::icon() const {
    return iconOf(Icon::Data);
}

void MasterDataTab::reveal(const Name& field) {
    if (current() != nullptr) {
        current()->reveal(field);
    }
}

} // namespace tributary
