// The result of a query: two axes of headings, and a figure where they cross.
#pragma once

#include "model/catalog/query.h"
#include "model/formula/rational.h"

namespace tributary {

struct Figure {
    enum class State : std::uint8_t {
        Empty, ///< No record contributes.
        Number,
        Mixed, ///< Values in different currencies or units; it shows as *.
        Error,
    };

    State state = State::Empty;
    Rational value{};              ///< Not rounded.
    std::optional<int> decimals{}; ///< To show. Unset for floating-point numbers, which show as many as they have.
    QString unit{};                ///< A currency, a unit, %, or a quotient such as EUR/PC.
    QString error{};

    /// The number rounded to its decimals, with a point and without its unit; else nothing, * or ERROR.
    QString text() const;
};

/// A value of a characteristic, a node of its hierarchy, or its total.
struct Member {
    enum class Kind : std::uint8_t { Value, Node, NotAssigned, Total };

    Kind kind = Kind::Value;
    /// The exact value, after its compounding and a slash, with # for the initial value; a node's name; or the
    /// translated "Not assigned" or "Total".
    QString key{};
    QString text{}; ///< From the master data; empty where there is none.
    int level = 0;  ///< In the hierarchy, from 0.
    bool canExpand = false;
    bool isExpanded = false;
    QString node{}; ///< What Expansion knows it by. Empty outside a hierarchy.
    /// Selects this member's records; empty for a total and for "Not assigned". The last restriction is on the
    /// characteristic itself, and any others are on its compounding.
    std::vector<Restriction> selection{};
};

/// A characteristic on an axis.
struct AxisField {
    Name name{};
    QString title{};
    FieldType type{};
    bool hasTexts = false;
    QString hierarchy{};
    std::vector<Member> members{};
};

/// One row or column.
struct Heading {
    /// For each field of the axis, a position in its members. After a total, all further fields have their total too.
    std::vector<std::uint32_t> members{};
    std::optional<std::size_t> keyFigure{}; ///< In Pivot::keyFigures; set on the axis that has the key figures.
    bool isTotal = false;                   ///< A subtotal or the grand total.
    bool isGrandTotal = false;
};

/// Without fields it has one heading, or one for each key figure. Totals follow their members; nodes lead theirs.
struct Axis {
    std::vector<AxisField> fields{};
    std::vector<Heading> headings{};

    const Member& member(std::size_t heading, std::size_t field) const {
        return fields[field].members[headings[heading].members[field]];
    }
};

struct PivotKeyFigure {
    Name name{};
    QString title{};
};

struct Pivot {
    static constexpr std::size_t maxCells = 1'000'000;

    Axis rows{};
    Axis columns{};
    std::vector<PivotKeyFigure> keyFigures{}; ///< Without the hidden ones.
    bool keyFiguresInRows = false;
    std::vector<Figure> figures{}; ///< Row by row.
    bool hasData = false;          ///< Whether any record passed the filters.
    bool isFromCache = false;

    const Figure& at(std::size_t row, std::size_t column) const {
        return figures[(row * columns.headings.size()) + column];
    }
};

} // namespace tributary
