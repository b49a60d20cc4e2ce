#include "views/flows/rule_form.h"

#include "model/base/tr.h"
#include "views/common/messages.h"

namespace tributary {
namespace {

class DirectForm : public RuleForm {
public:
    explicit DirectForm(const RuleCursor& cursor)
        : RuleForm(cursor, Room::Inline), m_source(fieldBox("ruleSource", &DirectRule::source)) {
        addRow({{Tr::tr("Source field"), m_source}});
    }

    void present(const RuleLogic& logic) override {
        m_source->present(at().sourceFields(), std::get<DirectRule>(logic).source);
    }

private:
    FieldBox* m_source;
};

class ConstantForm : public RuleForm {
public:
    explicit ConstantForm(const RuleCursor& cursor) : RuleForm(cursor, Room::Inline), m_value(new QLineEdit) {
        m_value->setObjectName("ruleValue");
        connect(m_value, &QLineEdit::textEdited, this, typingInto("constant", &ConstantRule::value));
        addRow({{Tr::tr("Value"), m_value}});
    }

    void present(const RuleLogic& logic) override {
        m_value->setPlaceholderText(constantNotation(at().field()));
        showText(*m_value, std::get<ConstantRule>(logic).value);
    }

private:
    QLineEdit* m_value;
};

/// For a kind that has nothing to set.
class ExplainingForm : public RuleForm {
public:
    ExplainingForm(const RuleCursor& cursor, const QString& text) : RuleForm(cursor, Room::Rows) {
        rows().addWidget(plainLabel(text, TextStyle::Muted));
    }

    void present(const RuleLogic& /*logic*/) override {}
};

} // namespace

QVBoxLayout& RuleForm::rows() {
    if (layout() == nullptr) {
        (new QVBoxLayout(this))->setContentsMargins({});
        layout()->setSpacing(4);
    }
    return *qobject_cast<QVBoxLayout*>(layout());
}

QHBoxLayout* RuleForm::addRow(std::initializer_list<Entry> entries) {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    rows().addLayout(row);
    for (const Entry& entry : entries) {
        row->addWidget(captioned(entry.caption, entry.control), entry.share, Qt::AlignTop);
    }
    if (focusProxy() == nullptr) {
        setFocusProxy(entries.begin()->control);
    }
    return row;
}

QString constantNotation(const Field* field) {
    if (field == nullptr) {
        return {};
    }
    if (isRecordMode(field->name)) {
        return Tr::tr("Blank, N, A, X, D or R");
    }
    switch (field->type.data) {
    case DataType::Dats: return Tr::tr("YYYYMMDD");
    case DataType::Tims: return Tr::tr("HHMMSS");
    default: return field->type.decimals > 0 ? "0." + QString(field->type.decimals, '0') : QString();
    }
}

RuleForm* makeRuleForm(RuleKind kind, const RuleCursor& cursor) {
    switch (kind) {
    case RuleKind::Direct: return new DirectForm(cursor);
    case RuleKind::Constant: return new ConstantForm(cursor);
    case RuleKind::Formula: return makeFormulaForm(cursor);
    case RuleKind::Lookup: return makeLookupForm(cursor);
    case RuleKind::Routine: return makeRoutineForm(cursor);
    case RuleKind::Initial:
        return new ExplainingForm(cursor, Tr::tr("Each record delivers the field's initial value: empty, or zero."));
    case RuleKind::NoUpdate:
        return new ExplainingForm(cursor, Tr::tr("The field keeps the value that it has in the target."));
    case RuleKind::Time: return makeTimeForm(cursor);
    case RuleKind::Currency: return makeCurrencyForm(cursor);
    case RuleKind::Unit: return makeUnitForm(cursor);
    }
    Q_UNREACHABLE();
}

} // namespace tributary
