#include "model/formula/formula.h"

#include "model/base/tr.h"
#include "model/formula/steps.h"
#include "model/formula/typing.h"
#include "model/values/format.h"

namespace tributary {
namespace {

QString textsTooLargeMessage() {
    return Tr::tr("The texts that the formula builds take too much memory.");
}

} // namespace

using formula::Row;
using formula::Rows;
using formula::ValueKind;

struct Formula::Program {
    /// A column addresses its bytes with 32 bits.
    static constexpr std::size_t maxColumnBytes = std::size_t{1} << 30U;

    formula::TypedFormula typed;
    FieldType target;
    std::string initial = initialCell(target);
    /// Whether a result of the target's length is its cell already.
    bool keepsDigits = typed.root.kind >= ValueKind::Digits && typed.root.kind == formula::kindOf(target);
    formula::Evaluation evaluation{};
    std::vector<const Column*> columns{};

    /// Appends the cells of these rows, and returns how many were rounded.
    std::int64_t evaluate(std::span<const Column* const> sources, std::size_t first, std::size_t count, Column& result,
                          Faults& faults) {
        const Rows rows = evaluation.start(sources, first, count);
        try {
            evaluation.run(typed.root, 0, rows);
        } catch (const formula::TextsTooLarge&) {
            if (count > 1) {
                const std::int64_t rounded = evaluate(sources, first, count / 2, result, faults);
                return rounded + evaluate(sources, first + count / 2, count - count / 2, result, faults);
            }
            evaluation.stop(0, Fault::Kind::Error, textsTooLargeMessage());
        }
        const std::int64_t rounded = typed.root.kind == ValueKind::Exact   ? store<Rational>(rows, result)
                                     : typed.root.kind == ValueKind::Float ? store<double>(rows, result)
                                                                           : store<std::string_view>(rows, result);
        std::ranges::move(evaluation.faults(), std::back_inserter(faults));
        return rounded;
    }

    template <typename Value>
    std::int64_t store(Rows rows, Column& result) {
        const Value* values = evaluation.values<Value>(0);
        std::int64_t rounded = 0;
        for (const Row& row : rows) {
            evaluation.forEach({&row, 1}, [&](Row) {
                if (result.byteSize() > maxColumnBytes) {
                    formula::fail(textsTooLargeMessage());
                }
                const Parsed outcome = append(result.bytes(), values[row]);
                if (!succeeded(outcome)) {
                    formula::fail(describe(outcome, target, spelled(values[row])));
                }
                rounded += outcome == Parsed::Rounded ? 1 : 0;
            });
            if (evaluation.isStopped(row)) {
                result.bytes() += initial;
            }
            result.endCell();
        }
        return rounded;
    }

    Parsed append(std::string& out, const Rational& number) {
        const bool showsPlaces = target.data == DataType::Char || target.data == DataType::String;
        return showsPlaces ? parseCell(out, target, spelled(number)) : number.appendCell(out, target);
    }

    Parsed append(std::string& out, double number) const {
        std::string cell;
        appendFloat(cell, number);
        return convertCell(out, target, {.data = DataType::Fltp}, cell);
    }

    Parsed append(std::string& out, std::string_view text) const {
        if (keepsDigits && text.size() == initial.size()) {
            out += text;
            return Parsed::Exact;
        }
        // As a direct rule would: an initial date is empty text.
        return parseCell(out, target, typed.root.kind == ValueKind::Date && text == "00000000" ? "" : text);
    }

    std::string_view spelled(const Rational& number) {
        std::string& text = evaluation.scratch();
        number.appendText(text, typed.root.places);
        return text;
    }

    static std::string spelled(double number) { return QByteArray::number(number, 'g', 16).toStdString(); }
    static std::string_view spelled(std::string_view text) { return text; }
};

Formula::Formula(const QString& text, const FormulaContext& context)
    : m_program(new Program{.typed = formula::typed(formula::parse(text), context), .target = context.target}) {}

Formula::Formula(Formula&& other) noexcept = default;
Formula& Formula::operator=(Formula&& other) noexcept = default;
Formula::~Formula() = default;

bool Formula::usesToday() const {
    return m_program->typed.usesToday;
}

const std::vector<std::size_t>& Formula::inputs() const {
    return m_program->typed.inputs;
}

std::int64_t Formula::evaluate(std::span<const Column* const> columns, std::size_t rows, Column& result,
                               Faults& faults) {
    result.clear();
    std::int64_t rounded = 0;
    for (std::size_t first = 0; first < rows; first += formula::chunkRows) {
        rounded += m_program->evaluate(columns, first, std::min(formula::chunkRows, rows - first), result, faults);
    }
    return rounded;
}

std::int64_t Formula::evaluate(const Batch& batch, Column& result, Faults& faults) {
    m_program->columns.clear();
    for (const Column& column : batch.columns) {
        m_program->columns.push_back(&column);
    }
    return evaluate(m_program->columns, batch.size(), result, faults);
}

} // namespace tributary
