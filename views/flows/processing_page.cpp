#include "views/flows/processing_page.h"

#include "model/base/tr.h"
#include "views/common/messages.h"
#include "views/flows/field_boxes.h"

#include <QCheckBox>
#include <QListWidget>
#include <QSpinBox>

namespace tributary {

ProcessingPage::ProcessingPage(Document& document, ObjectId dtp)
    : m_document(document),
      m_id(dtp),
      m_errorStack(new QCheckBox(Tr::tr("Set bad records aside in the error stack"))),
      m_packageSize(new QSpinBox),
      m_key(new QListWidget) {
    m_errorStack->setObjectName("errorStack");
    connect(m_errorStack, &QCheckBox::clicked, this, [this](bool on) {
        change(Tr::tr("Change Error Handling"), [on](Dtp& changed) { changed.errorStack = on; });
    });
    m_packageSize->setObjectName("packageSize");
    m_packageSize->setRange(1, Dtp::maxPackageSize);
    m_packageSize->setSingleStep(1000);
    m_packageSize->setGroupSeparatorShown(true);
    m_packageSize->setKeyboardTracking(false);
    m_packageSize->setAlignment(Qt::AlignRight);
    connect(m_packageSize, &QSpinBox::valueChanged, this, [this](int size) {
        change(Tr::tr("Change Package Size"), [size](Dtp& changed) { changed.packageSize = size; }, "package size");
    });
    m_key->setObjectName("semanticKey");
    m_key->setUniformItemSizes(true);
    connect(m_key, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        // Later, since unticking a field that is gone deletes the item that reports it.
        QMetaObject::invokeMethod(
            this, [this, field = Name(item->text()), on = item->checkState() == Qt::Checked] { setInKey(field, on); },
            Qt::QueuedConnection);
    });

    auto* left = new QVBoxLayout;
    left->addWidget(plainLabel(Tr::tr("Bad records"), TextStyle::Heading));
    left->addWidget(m_errorStack);
    left->addWidget(plainLabel(Tr::tr("The other records are loaded, and you can correct the bad ones and post them "
                                      "again. Without this, one bad record fails the request and nothing is written."),
                               TextStyle::Muted));
    left->addSpacing(10);
    left->addWidget(plainLabel(Tr::tr("Package size"), TextStyle::Heading));
    left->addWidget(m_packageSize, 0, Qt::AlignLeft);
    left->addWidget(plainLabel(Tr::tr("How many records a routine sees at a time."), TextStyle::Muted));
    left->addStretch();
    auto* right = new QVBoxLayout;
    right->addWidget(plainLabel(Tr::tr("Semantic key"), TextStyle::Heading));
    right->addWidget(m_key, 1);
    right->addWidget(plainLabel(Tr::tr("Records that agree in these fields reach a routine together, and wait behind "
                                       "each other in the error stack."),
                                TextStyle::Muted));
    m_packageSize->setAccessibleName(Tr::tr("Package size"));
    m_key->setAccessibleName(Tr::tr("Semantic key"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->setSpacing(24);
    for (QVBoxLayout* column : {left, right}) {
        column->setSpacing(4);
        layout->addLayout(column, 1);
    }
}

void ProcessingPage::change(const QString& text, const std::function<void(Dtp&)>& modify, const QString& mergeKey) {
    m_document.edit(m_id, text, [&](Object& object) { modify(*object.as<Dtp>()); }, mergeKey);
}

void ProcessingPage::setInKey(const Name& field, bool on) {
    change(Tr::tr("Change Semantic Key"), [&](Dtp& changed) {
        std::erase(changed.semanticKey, field);
        if (on) {
            changed.semanticKey.push_back(field);
        }
    });
}

void ProcessingPage::present(const Dtp& dtp, std::span<const Field> fields) {
    const QSignalBlocker quietSize(m_packageSize);
    const QSignalBlocker quietKey(m_key);
    m_errorStack->setChecked(dtp.errorStack);
    if (m_packageSize->value() != dtp.packageSize) {
        m_packageSize->setValue(dtp.packageSize);
    }
    QStringList names = fieldNames(fields);
    for (const Name& key : dtp.semanticKey) {
        if (findField(fields, key) == nullptr) {
            names << key.text();
        }
    }
    if (names != m_listed) {
        m_listed = names;
        m_key->clear();
        m_key->addItems(names);
    }
    for (int row = 0; row < m_key->count(); ++row) {
        QListWidgetItem* item = m_key->item(row);
        item->setCheckState(std::ranges::count(dtp.semanticKey, Name(item->text())) > 0 ? Qt::Checked : Qt::Unchecked);
        if (row >= std::ssize(fields)) {
            item->setIcon(iconOf(Icon::Error));
        }
    }
}

} // namespace tributary
