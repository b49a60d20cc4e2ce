// Turns a C++ function on single values into a step over rows. Its signature says what it takes and gives.
#pragma once

#include "model/formula/evaluation.h"

namespace tributary::formula {

struct Kernel {
    Step::Run run = nullptr;
    ValueKind result = ValueKind::Nothing;
    std::vector<ValueKind> parameters{};
};

/// The first parameter of every such function.
struct Scope {
    const Step& step;
    Evaluation& evaluation;
};

using Text = std::string_view;

/// A whole number that is not negative.
struct Count {
    std::size_t value = 0;
};

/// How a parameter or result type is kept in a slot.
template <typename Value>
struct Passing;

template <typename Value, ValueKind Kind>
struct PassedAsItIs {
    using Stored = Value;
    static constexpr ValueKind kind = Kind;
    static const Value& read(const Value& value) { return value; }
    static Value write(Value value, Evaluation& /*evaluation*/) { return value; }
};
template <>
struct Passing<bool> : PassedAsItIs<bool, ValueKind::Truth> {};
template <>
struct Passing<Rational> : PassedAsItIs<Rational, ValueKind::Exact> {};
template <>
struct Passing<Text> : PassedAsItIs<Text, ValueKind::Text> {};
template <>
struct Passing<double> : PassedAsItIs<double, ValueKind::Float> {
    /// Fails on an infinite result.
    static double write(double value, Evaluation& evaluation);
};
template <>
struct Passing<int> : PassedAsItIs<Rational, ValueKind::Exact> {
    /// Fails on a fraction. Beyond a billion it gives a billion, which is too much or enough for any use.
    static int read(const Rational& value);
    static Rational write(int value, Evaluation& /*evaluation*/) { return Rational(value); }
};
template <>
struct Passing<Count> : PassedAsItIs<Rational, ValueKind::Exact> {
    static Count read(const Rational& value);
};

template <auto Work>
struct Lifted;

template <typename Result, typename... Parameters, Result (*Work)(Scope, Parameters...)>
struct Lifted<Work> {
    template <typename Value>
    using PassingOf = Passing<std::remove_cvref_t<Value>>;

    static Kernel kernel() {
        return {.run = &run, .result = Passing<Result>::kind, .parameters = {PassingOf<Parameters>::kind...}};
    }

    static void run(const Step& step, std::size_t slot, Rows rows, Evaluation& evaluation) {
        evaluation.runOperands(step, slot, rows);
        runOn({step, evaluation}, slot, rows, std::index_sequence_for<Parameters...>());
    }

    template <std::size_t... Index>
    static void runOn(Scope scope, std::size_t slot, Rows rows, std::index_sequence<Index...> /*indexes*/) {
        loop(scope, rows, scope.evaluation.values<typename Passing<Result>::Stored>(slot),
             scope.evaluation.values<typename PassingOf<Parameters>::Stored>(slot + Index)...);
    }

    static void loop(Scope scope, Rows rows, typename Passing<Result>::Stored* results,
                     const typename PassingOf<Parameters>::Stored*... arguments) {
        scope.evaluation.forEach(rows, [&](Row row) {
            results[row] =
                Passing<Result>::write(Work(scope, PassingOf<Parameters>::read(arguments[row])...), scope.evaluation);
        });
    }
};

template <auto Work>
Kernel kernelOf() {
    return Lifted<Work>::kernel();
}

} // namespace tributary::formula
