// The step of a scan that joins two plans: it holds one side in a hash table, and streams the other past it.
#pragma once

#include "model/base/error.h"
#include "model/providers/scan_plan.h"

namespace tributary {

/// Spells the values of a field so that they equal those of another type that mean the same: 42, NUMC 0042, and
/// 00000042 with ALPHA.
class JoinKey {
public:
    JoinKey(const FieldType& own, const FieldType& other);

    /// Valid until the next call, and as long as the cell is.
    Cell of(Cell cell);

private:
    enum class Form : std::uint8_t { Same, Number, WithoutZeros, WithOneDigit };

    Form m_form = Form::Same;
    FieldType m_type;
    int m_decimals;
    std::string m_scratch;
};

struct Join {
    enum class Kind : std::uint8_t {
        Inner,
        LeftOuter,
    };

    Kind kind = Kind::Inner;
    std::vector<JoinCondition> on{};
    /// Each is the left side's field of that name, or else the right side's.
    std::vector<Field> fields{};
    /// The right side is master data: of its rows with one key, the first counts.
    bool looksUp = false;
    bool refusesRivals = false; ///< For a look-up: such rows must not differ.
    /// Tells this join's occurrences from those of the others in the scan.
    std::uint32_t number = 0;
    /// Up to this many rows the right side is held even if it is the larger, so that rows keep the left's order.
    std::int64_t smallRows = 0;
    Place place{};
};

ScanPlan joined(ScanPlan left, ScanPlan right, Join join);

} // namespace tributary
