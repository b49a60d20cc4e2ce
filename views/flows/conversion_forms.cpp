// The forms of the conversions of time, currency and unit.
#include "model/base/tr.h"
#include "model/catalog/rule_proposal.h"
#include "model/formula/mentions.h"
#include "model/formula/time_conversion.h"
#include "model/formula/units.h"
#include "views/common/messages.h"
#include "views/flows/rule_form.h"

#include <QPushButton>

namespace tributary {
namespace {

/// What an empty "from" stands for.
QString unitPlaceholder(std::span<const Field> fields, const Name& source) {
    const Field* field = findField(fields, source);
    return field != nullptr && !field->unitField.isEmpty() ? field->unitField.text() : Tr::tr("A field or a formula");
}

class TimeForm : public RuleForm {
public:
    explicit TimeForm(const RuleCursor& cursor)
        : RuleForm(cursor, Room::Rows),
          m_source(new FieldBox("timeSource", std::bind_front(&TimeForm::takeSource, this))),
          m_from(unitBox("timeFrom", &TimeRule::from)),
          m_to(unitBox("timeTo", &TimeRule::to)),
          m_variant(new ObjectBox(cursor.document(), {ObjectType::FiscalVariant}, Tr::tr("The calendar year"))) {
        m_variant->setObjectName("fiscalVariant");
        connect(m_variant, &QComboBox::activated, this, [this] {
            at().changeLogic<TimeRule>([this](TimeRule& rule) { rule.fiscalVariant = m_variant->reference().name; });
        });
        addRow({{Tr::tr("Source field"), m_source},
                {Tr::tr("Convert from"), m_from},
                {Tr::tr("Convert to"), m_to},
                {labelOf(ObjectType::FiscalVariant), m_variant}});
    }

    void present(const RuleLogic& logic) override {
        const auto& rule = std::get<TimeRule>(logic);
        m_source->present(at().sourceFields(), rule.source);
        m_from->setCurrentIndex(static_cast<int>(rule.from));
        m_to->setCurrentIndex(static_cast<int>(rule.to));
        m_variant->setReference({.name = rule.fiscalVariant});
        m_variant->setEnabled(std::max(rule.from, rule.to) >= TimeUnit::FiscalPeriod || !rule.fiscalVariant.isEmpty());
    }

private:
    QComboBox* unitBox(const char* name, TimeUnit TimeRule::* member) {
        auto* box = new QComboBox;
        box->setObjectName(name);
        makeNarrow(*box);
        for (const TimeUnit unit : allValues<TimeUnit>()) {
            box->addItem(labelOf(unit));
        }
        connect(box, &QComboBox::activated, this, [this, member](int index) {
            at().changeLogic<TimeRule>([&](TimeRule& rule) { rule.*member = static_cast<TimeUnit>(index); });
        });
        return box;
    }

    void takeSource(const Name& name) {
        at().changeLogic<TimeRule>([&](TimeRule& rule) {
            rule.source = name;
            rule.from = proposedTimeUnit(*findField(at().sourceFields(), name), at().catalog()).value_or(rule.from);
        });
    }

    FieldBox* m_source;
    QComboBox* m_from;
    QComboBox* m_to;
    ObjectBox* m_variant;
};

class CurrencyForm : public RuleForm {
public:
    explicit CurrencyForm(const RuleCursor& cursor)
        : RuleForm(cursor, Room::Rows),
          m_source(fieldBox("currencySource", &CurrencyRule::source)),
          m_from(operandBox("currencyFrom", {}, &CurrencyRule::from)),
          m_to(operandBox("currencyTo", Tr::tr("Such as 'EUR'"), &CurrencyRule::to)),
          m_date(operandBox("currencyDate", Tr::tr("Today"), &CurrencyRule::date)),
          m_rateType(new QLineEdit),
          m_rates(tableBox("rates", {}, holdsRates, &CurrencyRule::rates)),
          m_factors(tableBox("factors", Tr::tr("None"), holdsFactors, &CurrencyRule::factors)),
          m_create(new QPushButton(iconOf(ObjectType::Adso), Tr::tr("Create Both ADSOs"))) {
        m_rateType->setObjectName("rateType");
        connect(m_rateType, &QLineEdit::textEdited, this, typingInto("rateType", &CurrencyRule::rateType));
        m_create->setObjectName("createRates");
        m_create->setToolTip(plainToolTip(Tr::tr("Creates ADSOs with the fields of SAP's tables TCURR and TCURF.")));
        connect(m_create, &QPushButton::clicked, this, &CurrencyForm::createTables);
        addRow({{Tr::tr("Amount"), m_source},
                {Tr::tr("From currency"), m_from},
                {Tr::tr("To currency"), m_to},
                {Tr::tr("Date of the rate"), m_date}});
        QHBoxLayout* row = addRow({{Tr::tr("Rate type"), m_rateType},
                                   {Tr::tr("Exchange rates"), m_rates},
                                   {Tr::tr("Exchange factors"), m_factors}});
        row->addWidget(m_create, 1, Qt::AlignBottom);
        QSizePolicy keepsRoom = m_create->sizePolicy();
        keepsRoom.setRetainSizeWhenHidden(true);
        m_create->setSizePolicy(keepsRoom);
    }

    void present(const RuleLogic& logic) override {
        const auto& rule = std::get<CurrencyRule>(logic);
        const std::span<const Field> fields = at().sourceFields();
        const QStringList currencies = operandsOf(fields, DataType::Cuky);
        m_source->present(fields, rule.source);
        m_from->present(currencies, rule.from);
        m_from->lineEdit()->setPlaceholderText(unitPlaceholder(fields, rule.source));
        m_to->present(currencies, rule.to);
        m_date->present(operandsOf(fields, DataType::Dats), rule.date);
        showText(*m_rateType, rule.rateType);
        m_rates->setReference(rule.rates);
        m_factors->setReference(rule.factors);
        m_create->setVisible(m_rates->object() == nullptr);
    }

private:
    ObjectBox* tableBox(const char* name, const QString& none, bool (*fits)(const Object&),
                        Reference CurrencyRule::* member) {
        auto* box = new ObjectBox(at().document(), adsoTypes, none);
        box->setObjectName(name);
        box->setExcluded(std::not_fn(fits));
        connect(box, &QComboBox::activated, this, [this, box, member] {
            at().changeLogic<CurrencyRule>([&](CurrencyRule& rule) { rule.*member = box->reference(); });
        });
        return box;
    }

    void createTables() {
        auto rule = std::get<CurrencyRule>(at().rule()->logic);
        m_rates->setFocus();
        at().document().change(Tr::tr("Create Rate ADSOs"), [&](Catalog& catalog) {
            Object changed = catalog.get(at().id());
            const auto add = [&](Object table) {
                table.infoArea = changed.infoArea;
                return catalog.referenceTo(catalog.put(std::move(table)));
            };
            rule.rates = add(proposedRates(catalog));
            if (m_factors->object() == nullptr) {
                rule.factors = add(proposedFactors(catalog));
            }
            changed.as<Transformation>()->setRule(at().target(), rule, at().group());
            catalog.put(std::move(changed));
        });
        Q_EMIT at().document().noticed(
            Tr::tr("%1 is ready for the rates. Deploy it, and load a file into it under Data > Show Data.")
                .arg(rule.rates.text()));
    }

    FieldBox* m_source;
    OperandBox* m_from;
    OperandBox* m_to;
    OperandBox* m_date;
    QLineEdit* m_rateType;
    ObjectBox* m_rates;
    ObjectBox* m_factors;
    QPushButton* m_create;
};

class UnitForm : public RuleForm {
public:
    explicit UnitForm(const RuleCursor& cursor)
        : RuleForm(cursor, Room::Rows),
          m_source(fieldBox("unitSource", &UnitRule::source)),
          m_from(operandBox("unitFrom", {}, &UnitRule::from)),
          m_to(operandBox("unitTo", Tr::tr("Such as 'KG'"), &UnitRule::to)) {
        addRow({{Tr::tr("Quantity"), m_source}, {Tr::tr("From unit"), m_from}, {Tr::tr("To unit"), m_to}})
            ->addStretch(1);
    }

    void present(const RuleLogic& logic) override {
        const auto& rule = std::get<UnitRule>(logic);
        const std::span<const Field> fields = at().sourceFields();
        const QStringList operands = operandsOf(fields, DataType::Unit);
        QStringList codes;
        std::ranges::transform(unitCodes(), std::back_inserter(codes), textInFormula);
        m_source->present(fields, rule.source);
        m_from->present(operands + codes, rule.from);
        m_from->lineEdit()->setPlaceholderText(unitPlaceholder(fields, rule.source));
        m_to->present(codes + operands, rule.to);
    }

private:
    FieldBox* m_source;
    OperandBox* m_from;
    OperandBox* m_to;
};

} // namespace

RuleForm* makeTimeForm(const RuleCursor& cursor) {
    return new TimeForm(cursor);
}

RuleForm* makeCurrencyForm(const RuleCursor& cursor) {
    return new CurrencyForm(cursor);
}

RuleForm* makeUnitForm(const RuleCursor& cursor) {
    return new UnitForm(cursor);
}

} // namespace tributary
