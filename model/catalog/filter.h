// Conditions on fields. Within a field a value must meet one inclusion and no exclusion; all fields must agree.
#pragma once

#include "model/catalog/field.h"
#include "model/values/cell.h"

#include <functional>

namespace tributary {

enum class Comparison : std::uint8_t { Equal, Between, Pattern, Less, LessOrEqual, Greater, GreaterOrEqual };
constexpr auto keywordsOf(Comparison /*tag*/) {
    return std::array{"equal", "between", "pattern", "less", "lessOrEqual", "greater", "greaterOrEqual"};
}

struct Condition {
    Name field{};
    Comparison comparison = Comparison::Equal;
    QString low{};  ///< In a pattern, * stands for any text and + for one character; letter case is ignored.
    QString high{}; ///< Between only; both ends count.
    bool exclude = false;

    /// Reads what users type for a field: `A`, `A..B`, `A*`, `<A`, `<=A`, `>A`, `>=A`; `=A` takes A literally;
    /// a leading `!` excludes, so `!=A` is "not A".
    static Condition parse(const Name& field, const QString& text);
    /// Reads `FIELD=A`, `FIELD=A..B`, `FIELD=A*`, `FIELD!=A`, `FIELD>=A` and so on; `FIELD==A` takes A literally.
    /// Throws Error::Code::BadValue.
    static Condition parse(const QString& text);
    QString text() const;
    bool operator==(const Condition&) const = default;
};

using Filter = std::vector<Condition>;

/// Cells from `low` to `high`, both included; an unset end is open.
struct CellRange {
    std::optional<std::string> low{};
    std::optional<std::string> high{};
};

/// A filter bound to fields.
class RowFilter {
public:
    RowFilter() = default;
    /// Throws Error::Code::NotFound or BadValue.
    RowFilter(const Filter& filter, std::span<const Field> fields);

    bool isEmpty() const { return m_fields.empty(); }
    bool tests(std::size_t field) const { return m_fields.contains(field); }
    /// Takes a cell for each of the fields.
    bool accepts(std::span<const Cell> row) const;
    /// A range that holds every accepted value of the field.
    CellRange rangeOf(std::size_t field) const;

private:
    struct Test {
        std::function<bool(Cell)> matches;
        CellRange range;
    };
    struct FieldTests {
        std::vector<Test> inclusions;
        std::vector<Test> exclusions;
    };

    static bool includesEverything(const std::vector<Test>& inclusions);
    static Test compile(const Condition& condition, const FieldType& type);

    std::map<std::size_t, FieldTests> m_fields;
};

} // namespace tributary
