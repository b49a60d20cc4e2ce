#include "views/query/measure_panel.h"

#include "model/base/tr.h"
#include "views/common/messages.h"
#include "views/editors/controls.h"
#include "views/flows/field_boxes.h"
#include "views/query/element_tree.h"
#include "views/query/measure_formula.h"
#include "views/query/restriction_dialog.h"
#include "views/query/restriction_texts.h"

#include <QGridLayout>
#include <QMenu>
#include <QPushButton>

namespace tributary {
namespace {

/// The current name is listed even where it is none of the choices.
void offerNames(QComboBox& box, const std::vector<Name>& names, const Name& current) {
    QStringList texts;
    for (const Name& name : names) {
        texts << name.text();
    }
    texts << current.text();
    texts.removeAll(QString());
    texts.removeDuplicates();
    if (box.property("names") != texts) {
        box.setProperty("names", texts);
        box.clear();
        box.addItems(texts);
    }
    box.setCurrentIndex(static_cast<int>(texts.indexOf(current.text())));
}

} // namespace

MeasurePanel::MeasurePanel(const DesignScope& scope, Edited edited, QWidget* extra)
    : m_scope(scope),
      m_edited(std::move(edited)),
      m_keyFigure(new QComboBox),
      m_restrictions(new ElementTree("restrictions", Tr::tr("Restrictions"))),
      m_formula(new MeasureFormula(
          scope,
          [this](const QString& text) {
              change(Tr::tr("Change Formula"), [&](Measure& measure) { measure.formula = text; }, "formula");
          })),
      m_exception(new QComboBox),
      m_reference(new QComboBox),
      m_decimals(new QComboBox) {
    m_selection = makeSelection();
    QBoxLayout* last = makeAggregation();
    if (extra != nullptr) {
        last->addWidget(extra, 0, Qt::AlignBottom);
    }
    for (QComboBox* box : {m_keyFigure, m_exception, m_reference, m_decimals}) {
        makeNarrow(*box);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(m_selection, 1);
    column->addWidget(m_formula, 1);
    column->addLayout(last);
}

QWidget* MeasurePanel::makeSelection() {
    m_keyFigure->setObjectName("keyFigure");
    m_keyFigure->setAccessibleName(Tr::tr("Key figure"));
    m_keyFigure->setToolTip(Tr::tr("Key figure"));
    m_keyFigure->setPlaceholderText(Tr::tr("Key figure"));
    connect(m_keyFigure, &QComboBox::textActivated, this,
            [this](const QString& text) { use({.name = Name(text), .kind = Offer::Kind::KeyFigure}); });
    const auto current = [this] { return m_restrictions->currentElement().value_or(DesignElement()).name; };
    m_restrictions->setDefaultAction(localAction(m_restrictions, "editRestriction", Icon::Edit, Tr::tr("Restrict…"), {},
                                                 [this, current] { restrictField(current()); }));
    localAction(m_restrictions, "removeRestriction", Icon::Remove, Tr::tr("Remove"), QKeySequence::Delete,
                [this, current] {
                    change(Tr::tr("Change Restriction"),
                           [&](Measure& measure) { replaceRestrictions(measure.restrictions, current(), {}); });
                });
    m_restrictions->takeDrops(
        [this](const DesignElement& dragged, DesignArea /*area*/) { return m_scope.offer(dragged.name) != nullptr; },
        [this](const DesignElement& dragged, DesignArea /*area*/, std::size_t /*position*/) {
            use(Offer(*m_scope.offer(dragged.name)));
        });
    auto* add = new QPushButton;
    auto* menu = new QMenu(add);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const Name& field : m_scope.characteristics()) {
            menu->addAction(withoutMnemonic(field.text() + '\t' + m_scope.offer(field)->title), this,
                            [this, field] { restrictField(field); });
        }
    });
    add->setObjectName("addRestriction");
    add->setText(Tr::tr("Restrict By"));
    add->setIcon(iconOf(Icon::Filter));
    add->setMenu(menu);
    auto* selection = new QWidget;
    auto* grid = new QGridLayout(selection);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->addWidget(m_keyFigure, 0, 0);
    grid->addWidget(add, 1, 0, Qt::AlignTop);
    grid->addWidget(m_restrictions, 0, 1, 2, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 2);
    return selection;
}

QBoxLayout* MeasurePanel::makeAggregation() {
    m_exception->setObjectName("exception");
    m_exception->addItem(Tr::tr("None"));
    for (const ExceptionKind kind : allValues<ExceptionKind>()) {
        m_exception->addItem(labelOf(kind));
    }
    m_reference->setObjectName("reference");
    m_decimals->setObjectName("decimals");
    m_decimals->addItem(Tr::tr("Automatic"));
    for (int decimals = 0; decimals <= FieldType::maxDecimals; ++decimals) {
        m_decimals->addItem(QString::number(decimals));
    }
    connect(m_exception, &QComboBox::activated, this, &MeasurePanel::changeException);
    connect(m_reference, &QComboBox::activated, this, &MeasurePanel::changeException);
    connect(m_decimals, &QComboBox::activated, this, [this](int index) {
        change(Tr::tr("Change Decimals"),
               [&](Measure& measure) { measure.decimals = index == 0 ? std::nullopt : std::optional(index - 1); });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(captioned(Tr::tr("Exception aggregation"), m_exception), 4);
    row->addWidget(captioned(Tr::tr("Reference"), m_reference), 4);
    row->addWidget(captioned(Tr::tr("Decimals"), m_decimals), 3);
    return row;
}

void MeasurePanel::present(const Measure& measure, const std::vector<QueryKeyFigure>& elements, const Name& self) {
    m_measure = measure;
    m_selection->setVisible(!measure.isFormula);
    m_formula->setVisible(measure.isFormula);
    if (measure.isFormula) {
        m_formula->present(measure.formula, elements, self);
    } else {
        presentSelection(elements, self);
    }
    m_exception->setCurrentIndex(measure.exception ? static_cast<int>(measure.exception->kind) + 1 : 0);
    offerNames(*m_reference, m_scope.characteristics(), measure.exception ? measure.exception->reference : Name());
    m_reference->setEnabled(measure.exception.has_value());
    m_decimals->setCurrentIndex(measure.decimals.value_or(-1) + 1);
}

void MeasurePanel::presentSelection(const std::vector<QueryKeyFigure>& elements, const Name& self) {
    std::vector<Name> names;
    for (const Offer& offer : m_scope.offers()) {
        if (offer.isKeyFigure()) {
            names.push_back(offer.name);
        }
    }
    for (const QueryKeyFigure& element : elements) {
        names.push_back(element.name == self ? Name() : element.name);
    }
    offerNames(*m_keyFigure, names, m_measure.keyFigure);
    std::vector<ElementLine> lines;
    for (const Name& field : restrictedFields(m_measure.restrictions)) {
        lines.push_back(
            {.element = {.name = field},
             .text = field.text(),
             .remark = restrictionsText(m_scope.field(field).type, restrictionsOn(m_measure.restrictions, field)),
             .icon = iconOf(Icon::Filter)});
    }
    if (lines.empty()) {
        lines.push_back({.remark = Tr::tr("Drop a characteristic here to restrict it.")});
    }
    m_restrictions->setLines(lines);
}

void MeasurePanel::use(const Offer& offer) {
    if (!m_measure.isFormula && offer.isKeyFigure()) {
        change(Tr::tr("Change Key Figure"), [&](Measure& measure) { measure.keyFigure = offer.name; });
    } else if (!m_measure.isFormula) {
        restrictField(offer.name);
    } else if (offer.isKeyFigure()) {
        m_formula->insertName(offer.name);
    }
}

void MeasurePanel::startEditing() {
    (m_measure.isFormula ? static_cast<QWidget*>(m_formula) : m_keyFigure)->setFocus();
}

void MeasurePanel::change(const QString& text, const std::function<void(Measure&)>& modify, const QString& mergeKey) {
    Measure measure = m_measure;
    modify(measure);
    m_edited(text, measure, mergeKey);
}

void MeasurePanel::changeException() {
    change(Tr::tr("Change Exception Aggregation"), [this](Measure& measure) {
        measure.exception.reset();
        if (const int index = m_exception->currentIndex(); index > 0) {
            measure.exception =
                ExceptionAggregation{static_cast<ExceptionKind>(index - 1),
                                     Name(m_reference->itemText(std::max(0, m_reference->currentIndex())))};
        }
    });
}

void MeasurePanel::restrictField(const Name& field) {
    const auto chosen = [this, field](const std::vector<Restriction>& choice) {
        change(Tr::tr("Change Restriction"),
               [&](Measure& measure) { replaceRestrictions(measure.restrictions, field, choice); });
    };
    if (!field.isEmpty()) {
        (new RestrictionDialog(m_scope, field, m_measure.restrictions, RestrictionDialog::Offers::Everything, chosen,
                               this))
            ->open();
    }
}

} // namespace tributary
