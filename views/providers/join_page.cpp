#include "views/providers/join_page.h"

#include "model/base/tr.h"
#include "views/common/messages.h"
#include "views/editors/controls.h"
#include "views/providers/field_links.h"
#include "views/providers/scenario_view.h"

#include <QAction>

namespace tributary {

JoinPage::JoinPage(Document& document)
    : m_at{.document = &document},
      m_kind(new QComboBox),
      m_meaning(plainLabel({}, TextStyle::Muted)),
      m_links(new FieldLinks(document, false)) {
    m_kind->setObjectName("joinKind");
    m_kind->setAccessibleName(Tr::tr("Join type"));
    m_kind->addItems({labelOf(PartKind::InnerJoin), labelOf(PartKind::LeftJoin)});
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(plainLabel(Tr::tr("Join type"), TextStyle::Heading));
    row->addWidget(m_kind);
    makeTools(*row);
    row->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_links, 1);
    layout->addLayout(row);
    layout->addWidget(m_meaning);
    setFocusProxy(m_links);

    connect(m_kind, &QComboBox::activated, this, [this](int index) {
        m_at.edit(Tr::tr("Change Join Type"), [&](CompositeEdit& edit) {
            edit.at(m_at.path).kind = index == 0 ? PartKind::InnerJoin : PartKind::LeftJoin;
        });
    });
    connect(m_links, &MappingView::connected, this, [this](const Name& left, const Name& right) {
        m_at.edit(Tr::tr("Connect %1 to %2").arg(left.text(), right.text()), [&](CompositeEdit& edit) {
            if (std::vector<JoinCondition>& on = edit.at(m_at.path).on;
                std::ranges::count(on, JoinCondition{left, right}) == 0) {
                on.push_back({left, right});
            }
        });
    });
    connect(m_links, &FieldLinks::removalWanted, this, [this](const std::vector<Name>& rights) {
        m_at.edit(Tr::tr("Disconnect"), [&](CompositeEdit& edit) {
            std::erase_if(edit.at(m_at.path).on,
                          [&](const JoinCondition& on) { return std::ranges::count(rights, on.right) > 0; });
        });
    });
}

void JoinPage::makeTools(QBoxLayout& row) {
    const auto propose = [this] {
        if (!m_at.edit(Tr::tr("Propose Conditions"),
                       [this](CompositeEdit& edit) { edit.proposeConditions(m_at.path); })) {
            showNote(this, Tr::tr("No further fields match by name."),
                     Tr::tr("Drag from a field on the left to a field on the right to join on them."));
        }
    };
    m_links->addTool(Side::Target, localAction(this, "proposeConditions", Icon::Match, Tr::tr("Propose Conditions"),
                                               Qt::CTRL | Qt::Key_M, propose));
    addButton(row, localAction(this, "swapSides", Icon::Refresh, Tr::tr("Swap Sides"), {}, [this] {
                  m_at.edit(Tr::tr("Swap Sides"), [this](CompositeEdit& edit) { edit.swapSides(m_at.path); });
              }));
}

void JoinPage::present(const PartCursor& at) {
    m_at = at;
    const CompositePart& join = *at.part();
    const auto endOf = [&](const CompositePart& side) {
        return FieldLinks::End{.title = captionOf(side),
                               .fields = fieldsOfPart(at.composite(), side, at.catalog()),
                               .keys = keysOfPart(side, at.catalog())};
    };
    std::vector<FieldLinks::Link> links;
    for (const auto& [left, right] : join.on) {
        links.push_back({.target = right, .inputs = {{.field = left}}});
    }
    m_links->present(endOf(join.parts.front()), endOf(join.parts.back()), links, {});
    m_kind->setCurrentIndex(join.kind == PartKind::InnerJoin ? 0 : 1);
    m_meaning->setText(join.kind == PartKind::InnerJoin
                           ? Tr::tr("Keeps the rows that have a match on the other side. No key figure counts twice.")
                           : Tr::tr("Keeps all rows of the left side, with or without a match. No key figure counts "
                                    "twice."));
}

} // namespace tributary
