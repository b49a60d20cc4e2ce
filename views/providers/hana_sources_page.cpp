#include "views/providers/hana_sources_page.h"

#include "model/base/tr.h"
#include "model/catalog/readable.h"
#include "views/common/empty_state.h"
#include "views/common/messages.h"
#include "views/providers/field_links.h"
#include "views/providers/provider_editor.h"

#include <QAction>
#include <QListWidget>
#include <QStackedWidget>

namespace tributary {
namespace {

std::vector<Field> fieldsOfHanaSource(const HanaSource& source, const Catalog& catalog) {
    const Object* provider = catalog.provider(source.object, reportingTypes);
    return provider != nullptr ? plainFields(readableFields(*provider, catalog)) : std::vector<Field>();
}

} // namespace

HanaSourcesPage::HanaSourcesPage(Document& document, ObjectId artifact)
    : m_document(document),
      m_id(artifact),
      m_list(new QListWidget),
      m_details(new QStackedWidget),
      m_links(new FieldLinks(document, true)),
      m_formula(new QLineEdit) {
    auto* empty = new EmptyState(iconOf(Icon::Lineage), Tr::tr("No sources yet"),
                                 Tr::tr("Sources and their mappings tell the lineage what this artifact is built "
                                        "from. They deliver no data."));
    empty->addButton(Tr::tr("Add Source…"), [this] { addSource(); });
    m_details->addWidget(empty);
    m_details->addWidget(makeMappings());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(10);
    layout->addLayout(makeList(), 1);
    layout->addWidget(m_details, 4);
    setFocusProxy(m_list);
}

QLayout* HanaSourcesPage::makeList() {
    m_list->setObjectName("hanaSources");
    m_list->setAccessibleName(Tr::tr("Sources"));
    m_list->setIconSize({16, 16});
    m_list->setSpacing(1);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    connect(m_list, &QListWidget::currentRowChanged, this, &HanaSourcesPage::showSource);
    m_remove = localAction(m_list, "removeSource", Icon::Delete, Tr::tr("Remove Source"), QKeySequence::Delete, [this] {
        m_document.edit(m_id, Tr::tr("Remove Source"), [this](Object& object) {
            std::vector<HanaSource>& sources = std::get<HanaArtifact>(object.definition).sources;
            sources.erase(sources.begin() + m_list->currentRow());
        });
    });
    auto* bar = new QHBoxLayout;
    bar->setSpacing(2);
    addButton(*bar, localAction(m_list, "addSource", Icon::Add, Tr::tr("Add Source…"), Qt::Key_Insert,
                                [this] { addSource(); }));
    bar->addStretch();
    addButton(*bar, m_remove, Qt::ToolButtonIconOnly);
    auto* layout = new QVBoxLayout;
    layout->setSpacing(4);
    layout->addLayout(bar);
    layout->addWidget(m_list, 1);
    return layout;
}

QWidget* HanaSourcesPage::makeMappings() {
    m_links->addTool(
        Side::Target,
        localAction(this, "matchByName", Icon::Match, Tr::tr("Match by Name"), Qt::CTRL | Qt::Key_M, [this] {
            editSource(Tr::tr("Match by Name"), [this](HanaSource& changed) { matchByName(changed); });
        }));
    connect(m_links, &MappingView::currentChanged, this, &HanaSourcesPage::showFormula);
    connect(m_links, &MappingView::connected, this, [this](const Name& from, const Name& to) {
        editSource(Tr::tr("Connect %1 to %2").arg(from.text(), to.text()), [&](HanaSource& changed) {
            const HanaMapping mapping{.target = to, .source = from, .formula = m_formula->text()};
            if (std::ranges::count(changed.mappings, mapping) == 0) {
                changed.mappings.push_back(mapping);
            }
        });
    });
    connect(m_links, &FieldLinks::removalWanted, this, [this](const std::vector<Name>& targets) {
        editSource(Tr::tr("Disconnect"), [&](HanaSource& changed) {
            std::erase_if(changed.mappings,
                          [&](const HanaMapping& mapping) { return std::ranges::count(targets, mapping.target) > 0; });
        });
    });
    m_formula->setObjectName("hanaFormula");
    m_formula->setAccessibleName(Tr::tr("Formula"));
    m_formula->setPlaceholderText(Tr::tr("How HANA calculates the field, for the lineage only"));
    connect(m_formula, &QLineEdit::textEdited, this, [this](const QString& formula) {
        const Name target = m_links->current(Side::Target);
        const auto change = [&](HanaSource& changed) {
            for (HanaMapping& mapping : changed.mappings) {
                mapping.formula = mapping.target == target ? formula : mapping.formula;
            }
        };
        editSource(Tr::tr("Change Assignment"), change, "formula " + target.text());
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(plainLabel(Tr::tr("Formula"), TextStyle::Heading));
    row->addWidget(m_formula, 1);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_links, 1);
    layout->addLayout(row);
    return page;
}

const HanaArtifact& HanaSourcesPage::artifact() const {
    return std::get<HanaArtifact>(m_document.working().get(m_id).definition);
}

const HanaSource* HanaSourcesPage::source() const {
    const auto row = static_cast<std::size_t>(m_list->currentRow());
    return m_document.working().find(m_id) != nullptr && row < artifact().sources.size() ? &artifact().sources[row]
                                                                                         : nullptr;
}

void HanaSourcesPage::editSource(const QString& text, const std::function<void(HanaSource&)>& modify,
                                 const QString& mergeKey) {
    if (source() != nullptr) {
        const auto row = static_cast<std::size_t>(m_list->currentRow());
        m_document.edit(
            m_id, text, [&](Object& object) { modify(std::get<HanaArtifact>(object.definition).sources[row]); },
            mergeKey);
    }
}

void HanaSourcesPage::addSource() {
    askForProvider(m_document, m_id, reportingTypes, this, [this](const Object& provider) {
        HanaSource added{.object = m_document.working().referenceTo(provider)};
        matchByName(added);
        m_document.edit(m_id, Tr::tr("Add %1").arg(provider.name.text()),
                        [&](Object& object) { std::get<HanaArtifact>(object.definition).sources.push_back(added); });
        m_list->setCurrentRow(m_list->count() - 1);
    });
}

void HanaSourcesPage::matchByName(HanaSource& source) const {
    const std::vector<Field> offered = fieldsOfHanaSource(source, m_document.working());
    for (const Field& field : artifact().fields) {
        if (findField(offered, field.name) != nullptr &&
            std::ranges::count(source.mappings, field.name, &HanaMapping::target) == 0) {
            source.mappings.push_back({.target = field.name, .source = field.name});
        }
    }
}

void HanaSourcesPage::refresh() {
    const QSignalBlocker quiet(m_list);
    const int current = m_list->currentRow();
    m_list->clear();
    for (const HanaSource& each : artifact().sources) {
        const Object* object = m_document.working().resolve(each.object, reportingTypes);
        m_list->addItem(
            new QListWidgetItem(object != nullptr ? iconOf(object->type()) : iconOf(Icon::Error), each.object.text()));
    }
    m_list->setCurrentRow(std::min(std::max(current, 0), m_list->count() - 1));
    showSource();
}

void HanaSourcesPage::showSource() {
    const HanaSource* shown = source();
    m_remove->setEnabled(shown != nullptr);
    m_details->setCurrentIndex(shown != nullptr ? 1 : 0);
    if (shown == nullptr) {
        return;
    }
    std::vector<FieldLinks::Link> links;
    for (const HanaMapping& mapping : shown->mappings) {
        links.push_back({.target = mapping.target,
                         .inputs = {{.field = mapping.source}},
                         .text = mapping.formula.isEmpty() ? mapping.source.text() : mapping.formula});
    }
    m_links->present({.title = shown->object.text(), .fields = fieldsOfHanaSource(*shown, m_document.working())},
                     {.title = m_document.working().get(m_id).name.text(), .fields = artifact().fields}, links,
                     m_document.problemsOf(m_id));
}

void HanaSourcesPage::showFormula() {
    if (const HanaSource* shown = source()) {
        const auto found = std::ranges::find(shown->mappings, m_links->current(Side::Target), &HanaMapping::target);
        m_formula->setEnabled(found != shown->mappings.end());
        showText(*m_formula, found != shown->mappings.end() ? found->formula : QString());
    }
}

} // namespace tributary
