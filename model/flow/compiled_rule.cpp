#include "model/flow/compiled_rule.h"

#include "model/base/tr.h"
#include "model/catalog/rule_context.h"
#include "model/catalog/segments.h"
#include "model/flow/lookup_table.h"
#include "model/flow/routine_runner.h"
#include "model/formula/exchange_rates.h"
#include "model/providers/row_source.h"
#include "model/values/format.h"

namespace tributary {
namespace {

/// Appends the cell in the target's type, or the initial value and a fault. Returns whether it was rounded.
bool appendConverted(Column& out, const FieldType& to, const FieldType& from, Cell cell, Faults& faults) {
    const Parsed result = convertCell(out.bytes(), to, from, cell);
    if (!succeeded(result)) {
        faults.push_back({.row = out.size(), .message = describe(result, to, textOf(from, cell).toStdString())});
        out.bytes() += initialCell(to);
    }
    out.endCell();
    return result == Parsed::Rounded;
}

class ConstantColumn : public CompiledRule {
public:
    explicit ConstantColumn(std::string cell) : m_cell(std::move(cell)) {}

    void fill(const Batch& in, Column& out, Faults& /*faults*/) override {
        for (out.clear(); out.size() < in.size();) {
            out.append(m_cell);
        }
    }

private:
    std::string m_cell;
};

class DirectColumn : public CompiledRule {
public:
    DirectColumn(std::size_t source, const FieldType& from, const FieldType& to)
        : m_source(source), m_from(from), m_to(to) {}

    void fill(const Batch& in, Column& out, Faults& faults) override {
        if (m_from == m_to) {
            out = in.columns[m_source];
            return;
        }
        for (out.clear(); out.size() < in.size();) {
            countRounded(appendConverted(out, m_to, m_from, in.columns[m_source][out.size()], faults) ? 1 : 0);
        }
    }

private:
    std::size_t m_source;
    FieldType m_from;
    FieldType m_to;
};

class FormulaColumn : public CompiledRule {
public:
    FormulaColumn(const QString& text, const FormulaContext& context) : m_formula(text, context) {}

    void fill(const Batch& in, Column& out, Faults& faults) override {
        countRounded(m_formula.evaluate(in, out, faults));
    }

private:
    Formula m_formula;
};

class RoutineColumn : public CompiledRule {
public:
    RoutineColumn(const RoutineRule& rule, const Field& target, std::span<const Field> source,
                  const RuleSetting& setting)
        : m_runner(setting.reader, setting.deployed, rule.code, RoutineKind::Field, source, {&target, 1}, setting.job) {
    }

    void fill(const Batch& in, Column& out, Faults& faults) override {
        m_runner.run(in, out, faults);
        countRounded(m_runner.roundedValues() - roundedValues());
    }

private:
    RoutineRunner m_runner;
};

/// A value that a look-up or a conversion needs for each record. A bare field of the right type is not copied.
class Operand {
public:
    Operand(const QString& text, const FieldType& type, std::span<const Field> source, const Catalog& catalog) {
        const std::vector<Mention> names = mentionsIn(text);
        const bool isBare = names.size() == 1 && names.front().range.length == text.trimmed().size();
        const auto field = isBare ? indexOf(source, Name(names.front().name)) : std::nullopt;
        if (field && source[*field].type == type) {
            m_field = *field;
        } else if (field) {
            m_rule = std::make_unique<DirectColumn>(*field, source[*field].type, type);
        } else {
            m_rule = std::make_unique<FormulaColumn>(text, formulaContext(catalog, source, type));
        }
        m_isField = field.has_value();
    }

    bool isField() const { return m_isField; }

    const Column& of(const Batch& in, Faults& faults) {
        if (!m_rule) {
            return in.columns[m_field];
        }
        m_rule->fill(in, m_values, faults);
        return m_values;
    }

private:
    std::size_t m_field = 0;
    bool m_isField = false;
    std::unique_ptr<CompiledRule> m_rule;
    Column m_values;
};

class LookupColumn : public CompiledRule {
public:
    LookupColumn(const LookupRule& rule, const Field& target, std::span<const Field> source, const RuleSetting& setting)
        : m_table(setting.reader, setting.catalog.namedProvider(rule.provider.text()).id, rule.field, setting.job),
          m_type(target.type) {
        for (const Field& key : m_table.keys()) {
            const auto given = std::ranges::find(rule.keys, key.name, &LookupKey::field);
            m_keys.emplace_back(given != rule.keys.end() ? given->value : QString(), key.type, source, setting.catalog);
        }
        if (isTimeDependent(m_table.provider())) {
            m_date.emplace(dateFormulaOf(rule.keyDate), FieldType{.data = DataType::Dats}, source, setting.catalog);
        }
        if (rule.otherwise) {
            m_otherwise = cellFrom(m_type, *rule.otherwise);
        }
    }

    void fill(const Batch& in, Column& out, Faults& faults) override {
        // A source value that does not fit the key cannot be in the provider, so it is a miss like any other.
        Faults misfits;
        std::vector<const Column*> columns;
        for (Operand& key : m_keys) {
            columns.push_back(&key.of(in, key.isField() && m_otherwise ? misfits : faults));
        }
        std::vector<bool> isMisfit(in.size());
        for (const Fault& misfit : misfits) {
            isMisfit[misfit.row] = true;
        }
        const Column* dates = m_date ? &m_date->of(in, faults) : nullptr;
        const FieldType& from = m_table.field().type;
        const bool sameType = from == m_type;
        std::vector<Cell> key(columns.size());
        out.clear();
        for (std::size_t row = 0; row < in.size(); ++row) {
            std::ranges::transform(columns, key.begin(), [&](const Column* column) { return (*column)[row]; });
            const Cell date = dates != nullptr ? (*dates)[row] : Cell();
            if (const auto value = isMisfit[row] ? std::nullopt : m_table.find(key, date); !value) {
                miss(key, date, out, faults);
            } else if (sameType) {
                out.append(*value);
            } else {
                countRounded(appendConverted(out, m_type, from, *value, faults) ? 1 : 0);
            }
        }
    }

private:
    void miss(std::span<const Cell> key, Cell date, Column& out, Faults& faults) const {
        const std::vector<Field>& fields = m_table.keys();
        // As in BW, a characteristic without a value has initial attributes.
        const bool isUnassigned =
            fields.back().id == segment_field::value && key.back() == initialCell(fields.back().type);
        if (!m_otherwise && !isUnassigned) {
            QStringList parts;
            for (std::size_t part = 0; part < key.size(); ++part) {
                parts << fields[part].name.text() + '=' + inQuotes(textOf(fields[part].type, key[part]).toStdString());
            }
            const QString provider = m_table.provider().name.text();
            faults.push_back({.row = out.size(),
                              .message = date.empty() ? Tr::tr("%1 has no row for %2.").arg(provider, parts.join(", "))
                                                      : Tr::tr("%1 has no row for %2 that is valid on %3.")
                                                            .arg(provider, parts.join(", "),
                                                                 QLatin1StringView(QByteArrayView(date)))});
        }
        out.append(m_otherwise ? *m_otherwise : initialCell(m_type));
    }

    LookupTable m_table;
    FieldType m_type;
    std::vector<Operand> m_keys;
    std::optional<Operand> m_date;
    std::optional<std::string> m_otherwise;
};

/// Reads an ADSO with the fields of TCURR or TCURF.
void readRates(ExchangeRates& rates, const Reference& table, bool holdsRates, const RuleSetting& setting) {
    const AdsoStore store(setting.reader, setting.catalog.named(table.text(), adsoTypes).id);
    const std::vector<Field>& fields = store.adso().fields;
    const auto column = [&](const char* name) { return indexOf(fields, Name(name)); };
    const std::array key{column("KURST"), column("FCURR"), column("TCURR"), column("GDATU")};
    const std::array factors{column("FFACT"), column("TFACT")};
    const auto rate = column("UKURS");
    if (std::ranges::count(key, std::optional<std::size_t>()) > 0 || (holdsRates && !rate)) {
        throw Error(Error::Code::NotFound, Tr::tr("The deployed version lacks a field of the exchange rates."),
                    store.place());
    }
    for (const auto rows = tableRows(store, std::nullopt); rows->next();) {
        setting.job.checkStop();
        const auto cell = [&](std::optional<std::size_t> field) { return rows->row()[field.value_or(0)]; };
        const auto factor = [&](std::optional<std::size_t> field) {
            return field ? static_cast<std::int64_t>(
                               exactOf(cellFrom({.data = DataType::Int8}, textOf(fields[*field].type, cell(field)))))
                         : 0;
        };
        try {
            const ExchangeRates::Key about{cell(key[0]), cell(key[1]), cell(key[2]), cell(key[3])};
            const ExchangeRates::Factors both{factor(factors[0]), factor(factors[1])};
            holdsRates ? rates.addRate(about, fields[rate.value_or(0)].type, cell(rate), both)
                       : rates.addFactors(about, both);
        } catch (const Error& error) {
            throw error.within(store.place());
        }
    }
}

class CurrencyColumn : public CompiledRule {
public:
    CurrencyColumn(const CurrencyRule& rule, const Field& target, std::span<const Field> source,
                   const RuleSetting& setting)
        : m_amount(indexOf(source, rule.source).value_or(0)),
          m_amountType(source[m_amount].type),
          m_type(target.type),
          m_rateType(rule.rateType.trimmed().toUpper().toStdString()),
          m_from(unitFormulaOf(rule.source, rule.from, source), {.data = DataType::Cuky}, source, setting.catalog),
          m_to(rule.to, {.data = DataType::Cuky}, source, setting.catalog),
          m_date(dateFormulaOf(rule.date), {.data = DataType::Dats}, source, setting.catalog) {
        readRates(m_rates, rule.rates, true, setting);
        if (!rule.factors.name.isEmpty()) {
            readRates(m_rates, rule.factors, false, setting);
        }
    }

    void fill(const Batch& in, Column& out, Faults& faults) override {
        const Column& from = m_from.of(in, faults);
        const Column& to = m_to.of(in, faults);
        const Column& date = m_date.of(in, faults);
        out.clear();
        for (std::size_t row = 0; row < in.size(); ++row) {
            const auto [rounded, failure] =
                m_rates.convert(out.bytes(), m_type, m_amountType, in.columns[m_amount][row],
                                {m_rateType, from[row], to[row], date[row]});
            if (!failure.isEmpty()) {
                faults.push_back({.row = row, .message = failure});
                out.bytes() += initialCell(m_type);
            }
            out.endCell();
            countRounded(rounded ? 1 : 0);
        }
    }

private:
    std::size_t m_amount;
    FieldType m_amountType;
    FieldType m_type;
    std::string m_rateType;
    Operand m_from;
    Operand m_to;
    Operand m_date;
    ExchangeRates m_rates;
};

} // namespace

std::unique_ptr<CompiledRule> compileRule(const Rule* rule, const Field& target, std::span<const Field> source,
                                          const RuleSetting& setting) {
    switch (rule != nullptr ? rule->kind() : RuleKind::NoUpdate) {
    case RuleKind::Direct: {
        const std::size_t field = indexOf(source, *rule->directSource()).value_or(0);
        return std::make_unique<DirectColumn>(field, source[field].type, target.type);
    }
    case RuleKind::Constant:
        return std::make_unique<ConstantColumn>(cellFrom(target.type, std::get<ConstantRule>(rule->logic).value));
    case RuleKind::Formula:
    case RuleKind::Time:
    case RuleKind::Unit:
        return std::make_unique<FormulaColumn>(formulaOf(*rule, source).value_or(QString()),
                                               formulaContext(setting.catalog, source, target.type));
    case RuleKind::Lookup:
        return std::make_unique<LookupColumn>(std::get<LookupRule>(rule->logic), target, source, setting);
    case RuleKind::Routine:
        return std::make_unique<RoutineColumn>(std::get<RoutineRule>(rule->logic), target, source, setting);
    case RuleKind::Currency:
        return std::make_unique<CurrencyColumn>(std::get<CurrencyRule>(rule->logic), target, source, setting);
    case RuleKind::Initial:
    case RuleKind::NoUpdate: return std::make_unique<ConstantColumn>(initialCell(target.type));
    }
    Q_UNREACHABLE();
}

} // namespace tributary
