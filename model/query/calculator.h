// The key figures of a plan, calculated for any set of a cube's groups.
#pragma once

#include "model/query/pivot.h"
#include "model/query/plan.h"
#include "model/query/slices.h"

namespace tributary::query {

/// Where a row and a column cross.
struct Crossing {
    std::span<const Group> groups{};
    Crossing* subtotal = nullptr;
    Crossing* grandTotal = nullptr;
    std::vector<std::optional<Value>> memories{};
};

class Calculator {
public:
    Calculator(const Plan& plan, const Cube& cube, const Job& job);

    Figure figureOf(const PlannedKeyFigure& keyFigure, Crossing& crossing);

private:
    /// What a term finds in this cube.
    struct Binding {
        std::vector<const std::vector<std::uint8_t>*> tests{};
        const Amounts* amounts = nullptr;
        std::optional<Summation> summation{};
        const Dimension* unitField = nullptr;
        std::vector<UnitId> units{}; ///< For each value of that field, or else just one.
        const Values* reference = nullptr;

        bool passes(Group group) const {
            return std::ranges::all_of(tests, [group](const auto* test) { return (*test)[group] != 0; });
        }
    };
    struct UnitTotal {
        UnitId unit = 0;
        std::uint8_t isPresent = 0;
        Int128 total = 0;
    };

    Binding bind(const Term& term, const Cube& cube);
    Value valueOf(std::size_t term, Crossing& crossing);
    Value calculate(std::size_t index, Crossing& crossing);
    Value apply(const Term& term, Crossing& crossing);
    Value choose(const Term& term, Crossing& crossing);
    Value addUp(const Term& term, const Binding& binding, std::span<const Group> groups);
    Value aggregateException(const Term& term, const Values& reference, Crossing& crossing);

    const Plan& m_plan;
    const Job& m_job;
    Arithmetic m_arithmetic;
    std::map<const Selection*, std::vector<std::uint8_t>> m_tests;
    std::map<Name, Values> m_references;
    std::vector<Binding> m_bindings;
    std::vector<UnitTotal> m_totals;
    /// For each shared value, the last sum that has counted it.
    std::vector<std::uint64_t> m_countedIn;
    std::uint64_t m_sums = 0;
};

} // namespace tributary::query
