#include "views/flows/field_boxes.h"

#include "model/base/tr.h"
#include "model/formula/mentions.h"
#include "views/common/messages.h"
#include "views/editors/controls.h"

#include <QCompleter>
#include <QListView>
#include <QStringListModel>

namespace tributary {
namespace {

void listIn(QComboBox& box, QStringListModel* names) {
    box.setModel(names);
    makeNarrow(box);
    // A list that scrolls opens at once, where one as high as the screen measures every entry.
    box.setStyleSheet("QComboBox { combobox-popup: 0; }");
    box.setMaxVisibleItems(16);
    qobject_cast<QListView*>(box.view())->setUniformItemSizes(true);
}

} // namespace

void makeNarrow(QComboBox& box) {
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box.setMinimumContentsLength(4);
    box.setFocusPolicy(Qt::StrongFocus);
}

QStringList fieldNames(std::span<const Field> fields) {
    QStringList names;
    for (const Field& field : fields) {
        names << field.name.text();
    }
    return names;
}

QStringList operandsOf(std::span<const Field> fields, std::optional<DataType> first) {
    QStringList preferred;
    QStringList others;
    for (const Field& field : fields) {
        (field.type.data == first ? preferred : others) << fieldInFormula(field.name.text());
    }
    return preferred + others;
}

FieldBox::FieldBox(const char* name, std::function<void(const Name&)> chosen) : m_names(new QStringListModel(this)) {
    setObjectName(name);
    listIn(*this, m_names);
    connect(this, &QComboBox::activated, this, [this, chosen = std::move(chosen)] { chosen(Name(currentText())); });
}

void FieldBox::present(std::span<const Field> fields, const Name& current) {
    if (const QStringList names = fieldNames(fields); names != m_names->stringList()) {
        m_names->setStringList(names);
    }
    setPlaceholderText(current.isEmpty() ? Tr::tr("Choose…") : current.text());
    const auto index = indexOf(fields, current);
    setCurrentIndex(index ? static_cast<int>(*index) : -1);
}

OperandBox::OperandBox(const QString& name, const QString& placeholder, std::function<void(const QString&)> edited)
    : m_choices(new QStringListModel(this)) {
    setObjectName(name);
    setEditable(true);
    setInsertPolicy(NoInsert);
    listIn(*this, m_choices);
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    lineEdit()->setPlaceholderText(placeholder);
    setToolTip(plainToolTip(Tr::tr("A source field, a text in single quotes, or any other formula.")));
    connect(lineEdit(), &QLineEdit::textEdited, this, edited);
    connect(this, &QComboBox::textActivated, this, std::move(edited));
}

void OperandBox::present(const QStringList& choices, const QString& formula) {
    if (choices != m_choices->stringList()) {
        m_choices->setStringList(choices);
    }
    if (currentText() != formula) {
        setCurrentIndex(static_cast<int>(choices.indexOf(formula)));
        showText(*lineEdit(), formula);
    }
}

} // namespace tributary
