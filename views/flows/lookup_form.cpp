// The form of a look-up: provider, field and what a miss does, over a box for each field of the provider's key.
#include "model/base/tr.h"
#include "model/catalog/rule_context.h"
#include "model/catalog/rule_proposal.h"
#include "model/catalog/segments.h"
#include "views/flows/rule_form.h"

#include <QGridLayout>
#include <QScrollArea>

namespace tributary {
namespace {

class LookupForm : public RuleForm {
public:
    explicit LookupForm(const RuleCursor& cursor);

    void present(const RuleLogic& logic) override;

private:
    void takeProvider();
    void takeKey(const Name& field, const QString& formula);
    void layOutKeys(const std::vector<Name>& fields);

    ObjectBox* m_provider;
    FieldBox* m_field;
    OperandBox* m_keyDate;
    QComboBox* m_miss;
    QLineEdit* m_otherwise;
    QScrollArea* m_keyArea;
    std::vector<Name> m_keyFields;
    std::vector<OperandBox*> m_keys;
};

LookupForm::LookupForm(const RuleCursor& cursor)
    : RuleForm(cursor, Room::Rows),
      m_provider(new ObjectBox(cursor.document(), providerTypes)),
      m_field(fieldBox("lookupField", &LookupRule::field)),
      m_keyDate(operandBox("keyDate", Tr::tr("Today"), &LookupRule::keyDate)),
      m_miss(new QComboBox),
      m_otherwise(new QLineEdit),
      m_keyArea(new QScrollArea) {
    m_provider->setObjectName("lookupProvider");
    m_provider->setExcluded([](const Object& object) { return object.shape().keyNames().empty(); });
    connect(m_provider, &QComboBox::activated, this, &LookupForm::takeProvider);
    m_miss->setObjectName("lookupMiss");
    m_miss->addItems({Tr::tr("The record is an error"), Tr::tr("Use a constant")});
    makeNarrow(*m_miss);
    const auto takeMiss = [this](const QString& typing) {
        const auto otherwise = m_miss->currentIndex() == 0 ? std::nullopt : std::optional(m_otherwise->text());
        at().changeLogic<LookupRule>([&](LookupRule& rule) { rule.otherwise = otherwise; }, typing);
    };
    connect(m_miss, &QComboBox::activated, this, [takeMiss] { takeMiss({}); });
    m_otherwise->setObjectName("lookupOtherwise");
    connect(m_otherwise, &QLineEdit::textEdited, this, [takeMiss] { takeMiss("otherwise"); });
    addRow({{Tr::tr("Read from"), m_provider, 5},
            {Tr::tr("Field"), m_field, 4},
            {Tr::tr("Key date"), m_keyDate, 4},
            {Tr::tr("If nothing is found"), m_miss, 5},
            {Tr::tr("Constant"), m_otherwise, 3}});
    m_keyArea->setFrameShape(QFrame::NoFrame);
    m_keyArea->setWidgetResizable(true);
    m_keyArea->setFocusPolicy(Qt::NoFocus);
    m_keyArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_keyArea->hide();
    rows().addWidget(m_keyArea);
}

void LookupForm::takeProvider() {
    const Object* provider = m_provider->object();
    if (provider != nullptr && at().field() != nullptr && at().ends()) {
        at().changeLogic<LookupRule>([&](LookupRule& rule) {
            chooseProvider(rule, *provider, *at().field(), *at().ends().source, at().catalog());
        });
    }
}

void LookupForm::takeKey(const Name& field, const QString& formula) {
    const auto take = [&](LookupRule& rule) {
        std::erase_if(rule.keys, [&](const LookupKey& key) { return key.field == field; });
        if (!formula.isEmpty()) {
            rule.keys.push_back({.field = field, .value = formula});
        }
        std::ranges::stable_sort(rule.keys, {},
                                 [this](const LookupKey& key) { return std::ranges::find(m_keyFields, key.field); });
    };
    at().changeLogic<LookupRule>(take, "key " + field.text());
}

void LookupForm::layOutKeys(const std::vector<Name>& fields) {
    constexpr int perRow = 4;
    m_keyFields = fields;
    m_keys.clear();
    if (QWidget* old = m_keyArea->takeWidget()) {
        old->deleteLater(); // Emptying a key that the provider lacks leads here from that key's box.
    }
    auto* boxes = new QWidget;
    auto* grid = new QGridLayout(boxes);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    for (const Name& field : fields) {
        const auto place = static_cast<int>(m_keys.size());
        m_keys.push_back(new OperandBox("key-" + field.text(), Tr::tr("A field or a formula"),
                                        [this, field](const QString& formula) { takeKey(field, formula); }));
        grid->addWidget(captioned(Tr::tr("Key %1").arg(field.text()), m_keys.back()), place / perRow, place % perRow);
    }
    for (int column = 0; column < perRow; ++column) {
        grid->setColumnStretch(column, 1);
    }
    m_keyArea->setWidget(boxes);
    m_keyArea->setVisible(!fields.empty());
    m_keyArea->setFixedHeight(std::min(boxes->sizeHint().height(), fontMetrics().height() * 6));
    QWidget* previous = m_otherwise;
    for (OperandBox* box : m_keys) {
        setTabOrder(std::exchange(previous, box), box);
    }
}

void LookupForm::present(const RuleLogic& logic) {
    const auto& rule = std::get<LookupRule>(logic);
    m_provider->setReference(rule.provider);
    const Object* provider = m_provider->object();
    m_field->present(provider != nullptr ? provider->fields() : std::span<const Field>(), rule.field);
    m_keyDate->parentWidget()->setVisible((provider != nullptr && isTimeDependent(*provider)) ||
                                          !rule.keyDate.isEmpty());
    m_keyDate->present(operandsOf(at().sourceFields(), DataType::Dats), rule.keyDate);
    m_miss->setCurrentIndex(rule.otherwise ? 1 : 0);
    m_otherwise->setEnabled(rule.otherwise.has_value());
    m_otherwise->setPlaceholderText(rule.otherwise ? Tr::tr("Initial") : QString());
    showText(*m_otherwise, rule.otherwise.value_or(QString()));

    std::vector<Name> fields;
    if (provider != nullptr) {
        std::ranges::transform(lookupKeysOf(*provider), std::back_inserter(fields), &Field::name);
    }
    for (const LookupKey& key : rule.keys) {
        if (std::ranges::count(fields, key.field) == 0) {
            fields.push_back(key.field);
        }
    }
    if (fields != m_keyFields) {
        layOutKeys(fields);
    }
    const QStringList operands = operandsOf(at().sourceFields());
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const auto key = std::ranges::find(rule.keys, fields[index], &LookupKey::field);
        m_keys[index]->present(operands, key != rule.keys.end() ? key->value : QString());
    }
}

} // namespace

RuleForm* makeLookupForm(const RuleCursor& cursor) {
    return new LookupForm(cursor);
}

} // namespace tributary
