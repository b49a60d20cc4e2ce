// A checked query with its variables filled in: what to add up, and how to calculate each key figure from that.
#pragma once

#include "model/query/arithmetic.h"
#include "model/query/cube.h"
#include "model/query/query_run.h"

#include <deque>

namespace tributary::query {

/// Restrictions are handed down to the stored key figures, so a term depends on nothing but its groups.
struct Term {
    enum class Kind : std::uint8_t {
        Stored,
        Constant,
        Apply,
        If,
        Formula, ///< Around a whole formula: it decides whether the cell is empty.
        Exception,
        OfSubtotal,
        OfGrandTotal,
    };

    Kind kind = Kind::Constant;
    std::vector<std::size_t> operands{}; ///< Earlier terms.
    std::set<const Selection*> selections{};
    std::optional<int> decimals = 0; ///< Unset for floating-point numbers.
    bool readsKeyFigures = false;
    int depth = 1;
    std::optional<std::size_t> memory{}; ///< Where a cell keeps the value, if it is needed more than once.

    Field keyFigure{};
    std::optional<Field> unitField{};
    QString fixedUnit{};
    Rational constant{};
    Operation operation = Operation::Add;
    const formula::Function* function = nullptr;
    ExceptionKind exception = ExceptionKind::Sum;
    KeyedField reference{};
};

struct PlannedKeyFigure {
    Name name{};
    QString title{};
    std::size_t term = 0;
    std::optional<int> chosenDecimals{};
};

struct PlannedCharacteristic {
    QueryCharacteristic definition{};
    KeyedField field{};
    QString title{};
};

struct Plan {
    /// Throws as runQuery() does.
    Plan(const Source& source, const QueryRun& run);
    Q_DISABLE_COPY_MOVE(Plan)
    ~Plan() = default;

    std::vector<PlannedCharacteristic> rows;
    std::vector<PlannedCharacteristic> columns;
    std::vector<PlannedKeyFigure> keyFigures; ///< Those that show.
    std::vector<Term> terms;
    std::size_t memories = 0;
    std::deque<Selection> selections;
    CubeRequest request;
};

} // namespace tributary::query
