#include "views/editors/storage_page.h"

#include "model/base/tr.h"
#include "views/common/messages.h"
#include "views/editors/controls.h"

#include <QAction>
#include <QListWidget>
#include <QPlainTextEdit>

namespace tributary {
namespace {

/// Keeps the items that are there, and with them the selection and the item whose signal is being handled.
void setItemTexts(QListWidget& list, const QStringList& texts) {
    const QSignalBlocker quiet(list);
    while (list.count() > texts.size()) {
        delete list.takeItem(list.count() - 1);
    }
    for (int row = 0; row < texts.size(); ++row) {
        (row < list.count() ? list.item(row) : new QListWidgetItem(&list))->setText(texts[row]);
    }
}

QStringList textsOf(const std::vector<Name>& names) {
    QStringList texts;
    for (const Name& name : names) {
        texts << name.text();
    }
    return texts;
}

} // namespace

StoragePage::StoragePage(Edit edit)
    : m_edit(std::move(edit)),
      m_indexes(new QListWidget),
      m_indexFields(new QListWidget),
      m_partitionField(new QComboBox),
      m_bounds(new QPlainTextEdit),
      m_partitionCount(plainLabel({}, TextStyle::Muted)) {
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(24);
    layout->addLayout(makeIndexes(), 3);
    layout->addLayout(makePartitions(), 2);
}

QLayout* StoragePage::makeIndexes() {
    m_indexes->setObjectName("indexes");
    m_indexes->setAccessibleName(Tr::tr("Secondary indexes"));
    m_indexFields->setObjectName("indexFields");
    m_indexFields->setAccessibleName(Tr::tr("Fields of the index"));
    connect(m_indexes, &QListWidget::currentRowChanged, this, &StoragePage::showIndexFields);
    connect(m_indexFields, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        toggleIndexField(Name(item->text()), item->checkState() == Qt::Checked);
    });
    m_removeIndex = localAction(this, "removeIndex", Icon::Remove, Tr::tr("Remove"), {}, [this] {
        m_edit(Tr::tr("Remove Index"),
               [this](Adso& adso) { adso.indexes.erase(adso.indexes.begin() + m_indexes->currentRow()); }, {});
    });
    auto* buttons = new QHBoxLayout;
    addButton(*buttons, localAction(this, "addIndex", Icon::Add, Tr::tr("Add Index"), {}, [this] { addIndex(); }));
    addButton(*buttons, m_removeIndex);
    buttons->addStretch();
    auto* lists = new QHBoxLayout;
    lists->addWidget(m_indexes, 3);
    lists->addWidget(m_indexFields, 2);

    auto* layout = new QVBoxLayout;
    layout->setSpacing(6);
    layout->addWidget(plainLabel(Tr::tr("Secondary indexes"), TextStyle::Heading));
    layout->addWidget(plainLabel(Tr::tr("An index speeds up filters on fields outside the key, and slows activation "
                                        "down. Tick its fields in the order you want."),
                                 TextStyle::Muted));
    layout->addLayout(buttons);
    layout->addLayout(lists, 1);
    return layout;
}

QLayout* StoragePage::makePartitions() {
    m_partitionField->setObjectName("partitionField");
    m_partitionField->setAccessibleName(Tr::tr("Partition field"));
    m_bounds->setObjectName("bounds");
    m_bounds->setAccessibleName(Tr::tr("Partition bounds"));
    m_bounds->setTabChangesFocus(true);
    m_bounds->setPlaceholderText(Tr::tr("The first value of each further partition, one on a line, in rising order"));
    connect(m_partitionField, &QComboBox::activated, this, [this](int index) {
        const Partitions partitions{.field = Name(m_partitionField->currentText()), .bounds = typedBounds()};
        m_edit(Tr::tr("Change Partitions"),
               [&](Adso& adso) { adso.partitions = index == 0 ? std::nullopt : std::optional(partitions); }, {});
    });
    connect(m_bounds, &QPlainTextEdit::textChanged, this, [this] {
        if (m_adso.partitions) {
            const Partitions partitions{.field = m_adso.partitions->field, .bounds = typedBounds()};
            m_edit(Tr::tr("Change Partitions"), [&](Adso& adso) { adso.partitions = partitions; }, "bounds");
        }
    });
    auto* layout = new QVBoxLayout;
    layout->setSpacing(6);
    layout->addWidget(plainLabel(Tr::tr("Range partitions"), TextStyle::Heading));
    layout->addWidget(plainLabel(Tr::tr("Ranges of a key field. A filter on it reads only the ranges it needs, and a "
                                        "whole range can be dropped."),
                                 TextStyle::Muted));
    layout->addWidget(m_partitionField);
    layout->addWidget(m_bounds, 1);
    layout->addWidget(m_partitionCount);
    return layout;
}

void StoragePage::setAdso(const Adso& adso) {
    m_adso = adso;
    QStringList texts;
    for (const Index& index : adso.indexes) {
        texts << textsOf(index).join(", ");
    }
    setItemTexts(*m_indexes, texts);
    if (m_indexes->currentRow() < 0) {
        m_indexes->setCurrentRow(0);
    }
    showIndexFields();
    showPartitions();
}

void StoragePage::showIndexFields() {
    const int current = m_indexes->currentRow();
    m_removeIndex->setEnabled(current >= 0);
    m_indexFields->setEnabled(current >= 0);
    QStringList names;
    for (const Field& field : m_adso.fields) {
        names << field.name.text();
    }
    setItemTexts(*m_indexFields, names);
    const QSignalBlocker quiet(m_indexFields);
    const Index index = current < 0 ? Index() : m_adso.indexes.at(static_cast<std::size_t>(current));
    for (int row = 0; row < names.size(); ++row) {
        m_indexFields->item(row)->setCheckState(std::ranges::count(index, Name(names[row])) > 0 ? Qt::Checked
                                                                                                : Qt::Unchecked);
    }
}

void StoragePage::showPartitions() {
    const std::optional<Partitions>& partitions = m_adso.partitions;
    QStringList choices = textsOf(m_adso.keyNames());
    if (partitions && !choices.contains(partitions->field.text())) {
        choices << partitions->field.text();
    }
    m_partitionField->clear();
    m_partitionField->addItem(Tr::tr("No partitions"));
    m_partitionField->addItems(choices);
    m_partitionField->setCurrentIndex(partitions ? static_cast<int>(choices.indexOf(partitions->field.text())) + 1 : 0);
    const QStringList bounds = partitions ? partitions->bounds : QStringList();
    if (typedBounds() != bounds) {
        const QSignalBlocker quiet(m_bounds);
        m_bounds->setPlainText(bounds.join('\n'));
    }
    m_bounds->setEnabled(partitions.has_value());
    m_partitionCount->setText(Tr::tr("%Ln partition(s)", nullptr, static_cast<int>(bounds.size() + 1)));
    m_partitionCount->setVisible(partitions.has_value());
}

QStringList StoragePage::typedBounds() const {
    QStringList bounds;
    for (const QString& line : m_bounds->toPlainText().split('\n')) {
        bounds << line.trimmed();
    }
    bounds.removeAll(QString());
    return bounds;
}

void StoragePage::addIndex() {
    const auto unindexed = std::ranges::find_if(m_adso.fields, [this](const Field& field) {
        return !m_adso.isKey(field) && std::ranges::count(m_adso.indexes, Index{field.name}) == 0;
    });
    if (!m_adso.fields.empty()) {
        const Index index{(unindexed == m_adso.fields.end() ? m_adso.fields.back() : *unindexed).name};
        m_edit(Tr::tr("Add Index"), [&](Adso& adso) { adso.indexes.push_back(index); }, {});
        m_indexes->setCurrentRow(m_indexes->count() - 1);
    }
}

void StoragePage::toggleIndexField(const Name& field, bool included) {
    const auto change = [&](Adso& adso) {
        Index& index = adso.indexes.at(static_cast<std::size_t>(m_indexes->currentRow()));
        std::erase(index, field);
        if (included) {
            index.push_back(field);
        }
    };
    m_edit(Tr::tr("Change Index"), change, {});
}

} // namespace tributary
