// What the names in queries and key figures stand for, and what a key figure reads.
#pragma once

#include "model/catalog/readable.h"
#include "model/formula/formula_error.h"

namespace tributary {

struct MeasureInput {
    enum class Use : std::uint8_t {
        Flows,     ///< A key figure whose value goes into the result.
        Steers,    ///< A key figure in the condition of IF.
        Restricts, ///< A characteristic of a restriction or of the exception aggregation.
    };

    Name name{};
    Use use = Use::Flows;

    bool operator==(const MeasureInput&) const = default;
};
/// Each name once, with its strongest use. It takes formulas with errors.
std::vector<MeasureInput> inputsOf(const Measure& measure);

/// At most one is set.
struct NamedKeyFigure {
    const QueryKeyFigure* element = nullptr;
    const ReadableField* field = nullptr; ///< It may be a characteristic.
    const Object* reusable = nullptr;

    explicit operator bool() const { return element != nullptr || field != nullptr || reusable != nullptr; }
};

/// The names that a measure can use. What it points to must outlive it.
struct MeasureScope {
    const Catalog& catalog;
    std::span<const ReadableField> fields{};
    std::span<const QueryKeyFigure> elements{}; ///< None for a restricted or calculated key figure.

    /// An element, else a field, else a restricted or calculated key figure. An element does not see itself, so one
    /// named AMOUNT can show the field AMOUNT: pass its name as `self`.
    NamedKeyFigure resolve(const Name& name, const Name& self = {}) const;
    const ReadableField* field(const Name& name) const { return findReadable(fields, name); }
    /// Why the name is no key figure; empty if it is one.
    QString problemWith(const Name& name, const Name& self = {}) const;
    /// The first error in a formula's syntax, functions and names.
    std::optional<FormulaError> errorIn(const QString& formula, const Name& self = {}) const;
};

/// The InfoObject whose hierarchies a characteristic can use; null if there is none.
const Object* hierarchyOwnerOf(const ReadableField& field, const Catalog& catalog);

/// Reads # as the initial value.
Condition withInitials(Condition condition);

struct QueryFunction {
    QString name{};
    QString signature{}; ///< "NDIV0(number)", "a %A b".
    QString help{};
    QString insertion{}; ///< What an editor types for it: "NDIV0(", " %A ".
};
/// The percentage operators and all functions of query formulas, translated.
std::vector<QueryFunction> queryFunctions();

} // namespace tributary
