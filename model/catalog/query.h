// Queries, their reusable key figures, and the workbooks that show them.
#pragma once

#include "model/catalog/filter.h"

namespace tributary {

/// A condition on a characteristic: by values, by a variable, or by a node of a hierarchy.
struct Restriction {
    Condition condition{}; ///< With a variable or a node, only its field and `exclude` count.
    Name variable{};
    QString hierarchy{};
    QString node{};

    bool operator==(const Restriction&) const = default;
};

enum class ExceptionKind : std::uint8_t { Average, Count, First, Last, Min, Max, Sum };
constexpr auto keywordsOf(ExceptionKind /*tag*/) {
    return std::array{"average", "count", "first", "last", "min", "max", "sum"};
}
QString labelOf(ExceptionKind kind);

struct ExceptionAggregation {
    ExceptionKind kind = ExceptionKind::Sum;
    Name reference{}; ///< A characteristic.

    bool operator==(const ExceptionAggregation&) const = default;
};

/// A key figure under restrictions, or a formula over key figures. A name means an element of the same query, else a
/// field of the provider, else a restricted or calculated key figure.
struct Measure {
    bool isFormula = false;
    Name keyFigure{};
    std::vector<Restriction> restrictions{};
    QString formula{};
    std::optional<ExceptionAggregation> exception{};
    std::optional<int> decimals{};

    bool operator==(const Measure&) const = default;
};

/// Restricted or calculated, as its measure is.
struct ReusableKeyFigure {
    Reference provider{};
    Measure measure{};

    bool operator==(const ReusableKeyFigure&) const = default;
};

struct QueryKeyFigure {
    Name name{};
    Descriptions descriptions{};
    Measure measure{};
    bool hidden = false;

    bool operator==(const QueryKeyFigure&) const = default;
};

struct QueryCharacteristic {
    Name field{};
    Descriptions descriptions{};
    QString hierarchy{};
    bool totals = true;

    bool operator==(const QueryCharacteristic&) const = default;
};

struct Variable {
    Name name{};
    Descriptions descriptions{};
    QStringList defaults{}; ///< Each as Condition::parse() reads it for a field: A, A..B, >=A.
    bool mandatory = false; ///< Without a value, a variable that is not mandatory restricts nothing.

    bool operator==(const Variable&) const = default;
};

struct Query {
    Reference provider{};
    std::vector<QueryCharacteristic> rows{};
    std::vector<QueryCharacteristic> columns{};
    std::vector<QueryCharacteristic> free{};
    std::vector<QueryKeyFigure> keyFigures{};
    bool keyFiguresInRows = false;
    std::vector<Restriction> filter{};
    std::vector<Variable> variables{};
    QString keyDate{}; ///< For time-dependent master data: a date or a variable's name. Empty: today.

    bool operator==(const Query&) const = default;
};

struct AnalysisWorkbook {
    std::vector<Reference> queries{};

    bool operator==(const AnalysisWorkbook&) const = default;
};

} // namespace tributary
