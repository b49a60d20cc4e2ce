#include "views/editors/info_object_editor.h"

#include "model/base/counts.h"
#include "model/base/tr.h"
#include "model/catalog/standard_info_objects.h"
#include "views/common/messages.h"
#include "views/editors/compounding_list.h"
#include "views/editors/field_grid.h"
#include "views/editors/info_object_completer.h"
#include "views/editors/object_list.h"

#include <QAction>
#include <QCheckBox>
#include <QFormLayout>
#include <QScrollArea>
#include <QSpinBox>
#include <QTabWidget>

namespace tributary {
namespace {

enum InfoObjectPage : std::uint8_t { GeneralPage, AttributesPage, WhereUsedPage };

template <typename Control>
Control* namedControl(const char* name) {
    auto* control = new Control;
    control->setObjectName(name);
    return control;
}

QVBoxLayout* sectionLayout(QWidget* section, const QString& heading) {
    auto* layout = new QVBoxLayout(section);
    layout->setContentsMargins({});
    layout->addWidget(plainLabel(heading, TextStyle::Heading));
    return layout;
}

bool suitsKind(DataType data, InfoObjectKind kind) {
    const FieldType type = FieldType::usual(data);
    switch (kind) {
    case InfoObjectKind::Characteristic: return type.canBeKey() || data == DataType::String;
    case InfoObjectKind::KeyFigure: return type.isNumber();
    case InfoObjectKind::Time: return false;
    case InfoObjectKind::Unit: return data == DataType::Cuky || data == DataType::Unit;
    }
    return false;
}

void showNumber(QSpinBox& box, int value, int most) {
    const QSignalBlocker quiet(box);
    box.setMaximum(std::max(value, most));
    if (box.value() != value) {
        box.setValue(value);
    }
}

QString withItemCount(const QString& title, std::size_t count) {
    return count == 0 ? title : QString("%1 (%2)").arg(title, QString::number(count));
}

} // namespace

InfoObjectEditor::InfoObjectEditor(Document& document, ObjectId id)
    : Editor(document, id),
      m_pages(namedControl<QTabWidget>("pages")),
      m_kind(namedControl<QComboBox>("kind")),
      m_timeUnit(namedControl<QComboBox>("timeUnit")),
      m_dataType(namedControl<QComboBox>("dataType")),
      m_length(namedControl<QSpinBox>("length")),
      m_decimals(namedControl<QSpinBox>("decimals")),
      m_alpha(namedControl<QCheckBox>("alpha")),
      m_aggregation(namedControl<QComboBox>("aggregation")),
      m_unit(namedControl<QLineEdit>("unit")),
      m_fixedUnit(namedControl<QLineEdit>("fixedUnit")),
      m_segments(plainLabel({}, TextStyle::Muted)),
      m_compounding(new CompoundingList(document, id)),
      m_attributes(new FieldGrid(document, id)),
      m_whereUsed(new ObjectList(document, id, Tr::tr("Nothing uses this InfoObject yet"),
                                 Tr::tr("Name it in the column InfoObject of a field, or load its master data."))) {
    for (const View view : {View::Data, View::Manage, View::Lineage}) {
        addHeaderView(view);
    }
    m_attributes->layout()->setContentsMargins(0, 4, 0, 0);
    m_pages->setDocumentMode(true);
    m_pages->addTab(makeGeneralPage(), Tr::tr("General"));
    m_pages->addTab(m_attributes, QString());
    m_pages->addTab(m_whereUsed, QString());
    body().addWidget(m_pages);
    setFocusProxy(m_pages);
    connectTypeControls();
    refresh();
}

QWidget* InfoObjectEditor::makeGeneralPage() {
    auto* page = new QWidget;
    auto* layout = new QHBoxLayout(page);
    layout->setContentsMargins(2, 12, 2, 4);
    layout->setSpacing(28);
    layout->addWidget(makeTypeSection(), 0, Qt::AlignTop);
    layout->addWidget(makeMasterDataSection(), 10, Qt::AlignTop);
    layout->addWidget(m_compounding, 10, Qt::AlignTop);
    layout->addStretch(1);
    auto* scrolling = new QScrollArea;
    scrolling->setFrameShape(QFrame::NoFrame);
    scrolling->setWidgetResizable(true);
    scrolling->setWidget(page);
    return scrolling;
}

QWidget* InfoObjectEditor::makeTypeSection() {
    for (const InfoObjectKind kind : allValues<InfoObjectKind>()) {
        m_kind->addItem(labelOf(kind));
    }
    for (const TimeUnit unit : allValues<TimeUnit>()) {
        m_timeUnit->addItem(document().textOf(descriptionsOf(unit)));
    }
    m_aggregation->addItems({labelOf(Update::Sum), labelOf(Update::Min), labelOf(Update::Max)});
    m_alpha->setText(Tr::tr("ALPHA: leading zeros"));
    m_alpha->setToolTip(Tr::tr("Fills values that are all digits with leading zeros."));
    m_unit->setPlaceholderText("0CURRENCY, 0UNIT");
    m_fixedUnit->setPlaceholderText("EUR, KG");
    completeInfoObjects(*m_unit, document().working(), InfoObjectKind::Unit);
    for (QSpinBox* box : {m_length, m_decimals}) {
        box->setKeyboardTracking(false);
    }
    auto* section = new QWidget;
    m_form = new QFormLayout;
    sectionLayout(section, Tr::tr("Values"))->addLayout(m_form);
    m_form->addRow(Tr::tr("Kind"), m_kind);
    m_form->addRow(Tr::tr("Time unit"), m_timeUnit);
    m_form->addRow(Tr::tr("Type"), m_dataType);
    m_form->addRow(Tr::tr("Length"), m_length);
    m_form->addRow(Tr::tr("Decimals"), m_decimals);
    m_form->addRow(Tr::tr("Conversion"), m_alpha);
    m_form->addRow(Tr::tr("Aggregation"), m_aggregation);
    m_form->addRow(Tr::tr("Unit InfoObject"), m_unit);
    m_form->addRow(Tr::tr("Fixed unit"), m_fixedUnit);
    return section;
}

QWidget* InfoObjectEditor::makeMasterDataSection() {
    m_masterData = new QWidget;
    QVBoxLayout* layout = sectionLayout(m_masterData, Tr::tr("Master data"));
    m_texts = makeOption("texts", Tr::tr("Texts, in any language"), &InfoObject::texts);
    m_timeDependentTexts =
        makeOption("timeDependentTexts", Tr::tr("Texts are time-dependent"), &InfoObject::timeDependentTexts);
    m_hierarchies = makeOption("hierarchies", Tr::tr("Hierarchies"), &InfoObject::hierarchies);
    layout->addWidget(m_segments);
    return m_masterData;
}

QCheckBox* InfoObjectEditor::makeOption(const char* name, const QString& text, bool InfoObject::* option) {
    auto* box = namedControl<QCheckBox>(name);
    box->setText(text);
    connect(box, &QCheckBox::clicked, this, [this, option](bool checked) {
        editAs<InfoObject>(Tr::tr("Change Options"), [&](InfoObject& changed) {
            changed.*option = checked;
            changed.timeDependentTexts = changed.timeDependentTexts && changed.texts;
        });
    });
    m_masterData->layout()->addWidget(box);
    return box;
}

void InfoObjectEditor::connectTypeControls() {
    const auto on = [this](auto* control, auto signal, std::function<void(InfoObject&)> modify) {
        connect(control, signal, this,
                [this, modify = std::move(modify)] { editAs<InfoObject>(Tr::tr("Change InfoObject"), modify); });
    };
    connect(m_kind, &QComboBox::activated, this, [this](int kind) { chooseKind(static_cast<InfoObjectKind>(kind)); });
    on(m_timeUnit, &QComboBox::activated, [this](InfoObject& changed) {
        const auto unit = static_cast<TimeUnit>(m_timeUnit->currentIndex());
        changed.timeUnit = unit;
        changed.type = typeOfTimeCharacteristic(unit);
    });
    on(m_dataType, &QComboBox::activated,
       [this](InfoObject& changed) { changed.type = retyped(changed.type, m_dataType->currentText()); });
    on(m_length, &QSpinBox::valueChanged, [this](InfoObject& changed) { changed.type.length = m_length->value(); });
    on(m_decimals, &QSpinBox::valueChanged,
       [this](InfoObject& changed) { changed.type.decimals = m_decimals->value(); });
    on(m_alpha, &QCheckBox::clicked, [this](InfoObject& changed) { changed.type.alpha = m_alpha->isChecked(); });
    on(m_aggregation, &QComboBox::activated,
       [this](InfoObject& changed) { changed.aggregation = static_cast<Aggregation>(m_aggregation->currentIndex()); });
    on(m_fixedUnit, &QLineEdit::editingFinished, [this](InfoObject& changed) {
        m_fixedUnit->setModified(false);
        changed.fixedUnit = m_fixedUnit->text().trimmed().toUpper();
        changed.unit = changed.fixedUnit.isEmpty() ? changed.unit : Name();
    });
    connect(m_unit, &QLineEdit::editingFinished, this, [this] {
        m_unit->setModified(false);
        if (object() == nullptr) {
            return;
        }
        Object changed = *object();
        auto& figure = std::get<InfoObject>(changed.definition);
        figure.unit = Name(m_unit->text());
        figure.fixedUnit = figure.unit.isEmpty() ? figure.fixedUnit : QString();
        document().change(Tr::tr("Change InfoObject"), [&](Catalog& catalog) { putWithCompanions(catalog, changed); });
    });
}

// A kind drops what it cannot have. Looking through the kinds must not cost the attributes.
void InfoObjectEditor::chooseKind(InfoObjectKind kind) {
    if (definition() != m_afterKinds) {
        m_beforeKinds = definition();
    }
    m_afterKinds = m_beforeKinds;
    changeKind(m_afterKinds, kind);
    editAs<InfoObject>(Tr::tr("Change Kind"), [this](InfoObject& changed) { changed = m_afterKinds; });
}

void InfoObjectEditor::refreshType() {
    const InfoObject& shown = definition();
    const bool isKeyFigure = shown.kind == InfoObjectKind::KeyFigure;
    const bool isTime = shown.kind == InfoObjectKind::Time;
    m_kind->setCurrentIndex(static_cast<int>(shown.kind));
    m_timeUnit->setCurrentIndex(shown.timeUnit ? static_cast<int>(*shown.timeUnit) : -1);
    m_dataType->clear();
    for (const DataType data : allValues<DataType>()) {
        if (data == shown.type.data || suitsKind(data, shown.kind)) {
            m_dataType->addItem(keyword(data));
        }
    }
    m_dataType->setCurrentText(keyword(shown.type.data));
    m_dataType->setEnabled(!isTime);
    m_length->setEnabled(!isTime);
    showNumber(*m_length, shown.type.length, shown.type.maxLength());
    showNumber(*m_decimals, shown.type.decimals, FieldType::maxDecimals);
    m_alpha->setChecked(shown.type.alpha);
    m_aggregation->setCurrentIndex(static_cast<int>(shown.aggregation));
    for (const auto& [line, text] : {std::pair(m_unit, shown.unit.text()), std::pair(m_fixedUnit, shown.fixedUnit)}) {
        if (!line->isModified()) {
            showText(*line, text);
        }
    }
    m_form->setRowVisible(m_timeUnit, isTime);
    m_form->setRowVisible(m_length, shown.type.hasLength());
    m_form->setRowVisible(m_decimals, shown.type.isDecimal());
    m_form->setRowVisible(m_alpha, shown.type.data == DataType::Char);
    for (QWidget* control : std::array<QWidget*, 3>{m_aggregation, m_unit, m_fixedUnit}) {
        m_form->setRowVisible(control, isKeyFigure);
    }
}

void InfoObjectEditor::refresh() {
    refreshType();
    const InfoObject& shown = definition();
    const bool isCharacteristic = shown.kind == InfoObjectKind::Characteristic;
    m_masterData->setVisible(shown.kind != InfoObjectKind::KeyFigure);
    m_texts->setChecked(shown.texts);
    m_timeDependentTexts->setChecked(shown.timeDependentTexts);
    m_timeDependentTexts->setEnabled(shown.texts);
    m_hierarchies->setChecked(shown.hierarchies);
    m_hierarchies->setVisible(isCharacteristic);
    QStringList segments;
    for (const Object& segment : object()->stores()) {
        segments << segment.name.text();
    }
    m_segments->setText(
        segments.isEmpty() ? QString() : Tr::tr("Loads and look-ups name these tables:") + '\n' + segments.join('\n'));
    m_compounding->setVisible(isCharacteristic);
    for (const char* view : {"showData", "manage"}) {
        findChild<QAction*>(view)->setEnabled(!segments.isEmpty());
    }
    m_pages->setTabVisible(AttributesPage, isCharacteristic);
    m_pages->setTabText(AttributesPage, withItemCount(Tr::tr("Attributes"), shown.attributes.size()));
    m_whereUsed->refresh();
    m_pages->setTabText(WhereUsedPage, withItemCount(Tr::tr("Where Used"), m_whereUsed->size()));
}

void InfoObjectEditor::reveal(const Name& field) {
    const bool isAttribute = findField(definition().attributes, field) != nullptr;
    if (!field.isEmpty()) {
        m_pages->setCurrentIndex(isAttribute ? AttributesPage : GeneralPage);
        m_attributes->reveal(field);
    }
}

void addStandardInfoObjects(Document& document, const Name& infoArea) {
    const std::vector<Object> missing = missingStandardInfoObjects(document.working());
    document.change(Tr::tr("Add Standard InfoObjects"), [&](Catalog& catalog) {
        for (Object object : missing) {
            object.infoArea = infoArea;
            catalog.put(std::move(object));
        }
    });
    Q_EMIT document.noticed(missing.empty()
                                ? Tr::tr("The project has all standard InfoObjects already.")
                                : Tr::tr("Added %Ln InfoObject(s) for time, currencies and units, such as %1.", nullptr,
                                         plural(missing.size()))
                                      .arg(missing.front().name.text()));
}

} // namespace tributary
