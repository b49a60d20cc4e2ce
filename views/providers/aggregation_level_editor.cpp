#include "views/providers/aggregation_level_editor.h"

#include "model/base/tr.h"
#include "model/catalog/provider_proposal.h"
#include "model/catalog/readable.h"
#include "views/common/messages.h"
#include "views/providers/provider_rows.h"

#include <QHeaderView>
#include <QSplitter>
#include <QTreeWidget>

namespace tributary {

AggregationLevelEditor::AggregationLevelEditor(Document& document, ObjectId id)
    : ProviderEditor(document, id),
      m_provider(makeProviderBox(document, id, reportingTypes)),
      m_fields(new QTreeWidget) {
    m_fields->setObjectName("chosenFields");
    m_fields->setAccessibleName(Tr::tr("Fields"));
    m_fields->setHeaderLabels({Tr::tr("Field"), Tr::tr("Role"), Tr::tr("Description")});
    m_fields->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_fields->setRootIsDecorated(false);
    m_fields->setUniformRowHeights(true);
    m_fields->setAlternatingRowColors(true);
    connect(m_provider, &QComboBox::activated, this, &AggregationLevelEditor::chooseProvider);
    connect(m_fields, &QTreeWidget::itemChanged, this, &AggregationLevelEditor::toggle);

    auto* splitter = new QSplitter;
    auto* left = new QVBoxLayout(new QWidget(splitter));
    left->setContentsMargins({});
    left->addWidget(captioned(Tr::tr("Provider"), m_provider));
    left->addWidget(plainLabel(Tr::tr("Tick the fields to keep. Key figures are aggregated over all others, and bring "
                                      "their currency or unit along."),
                               TextStyle::Muted));
    left->addWidget(m_fields, 1);
    splitter->addWidget(new ProviderRows(document, id, ProviderRows::Version::Draft));
    splitter->setHandleWidth(10);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({450, 550});
    body().addWidget(splitter, 1);
    setFocusProxy(m_fields);
    refresh();
}

void AggregationLevelEditor::chooseProvider() {
    const Object* provider = m_provider->object();
    if (provider == nullptr) {
        return;
    }
    const Catalog& catalog = document().working();
    document().edit(objectId(), Tr::tr("Change Source"), [&](Object& changed) {
        auto& level = std::get<AggregationLevel>(changed.definition);
        level.provider = m_provider->reference();
        std::erase_if(level.chosen, [fields = readableFields(*provider, catalog)](const Name& name) {
            return findReadable(fields, name) == nullptr;
        });
        if (level.chosen.empty()) {
            buildOn(changed, *provider, catalog);
        }
    });
}

void AggregationLevelEditor::toggle(const QTreeWidgetItem* item) {
    // Characteristics go before the key figures, as in a result.
    const auto isKeyFigure = [this](const Name& name) {
        const QList<QTreeWidgetItem*> found = m_fields->findItems(name.text(), Qt::MatchFixedString);
        return !found.isEmpty() && found.front()->data(0, Qt::UserRole).toBool();
    };
    const Name field(item->text(0));
    editAs<AggregationLevel>(Tr::tr("Choose Fields"), [&](AggregationLevel& level) {
        std::erase(level.chosen, field);
        if (item->checkState(0) == Qt::Checked) {
            level.chosen.insert(
                isKeyFigure(field) ? level.chosen.end() : std::ranges::find_if(level.chosen, isKeyFigure), field);
        }
    });
}

void AggregationLevelEditor::refresh() {
    const auto& level = std::get<AggregationLevel>(object()->definition);
    const Catalog& catalog = document().working();
    m_provider->setReference(level.provider);
    const Object* provider = m_provider->object();
    std::vector<Field> fields =
        provider != nullptr ? plainFields(readableFields(*provider, catalog)) : std::vector<Field>();
    const std::size_t offered = fields.size();
    for (const Name& name : level.chosen) {
        if (findField(fields, name) == nullptr) {
            fields.push_back({.name = name});
        }
    }
    const std::vector<ReadableField> kept = readableFields(*object(), catalog);
    const QSignalBlocker quiet(m_fields);
    // Rows are hidden, not deleted: one of them may be reporting its tick.
    const int rows = std::max(m_fields->topLevelItemCount(), static_cast<int>(fields.size()));
    for (int row = 0; row < rows; ++row) {
        const auto index = static_cast<std::size_t>(row);
        QTreeWidgetItem* item =
            row < m_fields->topLevelItemCount() ? m_fields->topLevelItem(row) : new QTreeWidgetItem(m_fields);
        const Field field = index < fields.size() ? fields[index] : Field();
        const ReadableField* found = findReadable(kept, field.name);
        item->setHidden(index >= fields.size());
        item->setSizeHint(1,
                          {fontMetrics().horizontalAdvance(Tr::tr("Characteristic")) + 20, fontMetrics().height() + 8});
        item->setText(0, field.name.text());
        item->setText(1, field.isKeyFigure() ? Tr::tr("Key figure") : Tr::tr("Characteristic"));
        item->setText(2, descriptionBesideName(document(), field));
        item->setIcon(0, index < offered ? QIcon() : iconOf(Icon::Error));
        item->setData(0, Qt::UserRole, field.isKeyFigure());
        item->setCheckState(0, std::ranges::count(level.chosen, field.name) > 0              ? Qt::Checked
                               : found != nullptr && found->kind == ReadableField::Kind::Own ? Qt::PartiallyChecked
                                                                                             : Qt::Unchecked);
    }
}

void AggregationLevelEditor::reveal(const Name& field) {
    m_fields->setCurrentItem(m_fields->findItems(field.text(), Qt::MatchFixedString).value(0));
}

} // namespace tributary
