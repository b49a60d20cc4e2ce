// A provider's records added up by groups. Every cell of a result is calculated from some of these groups.
#pragma once

#include "model/formula/rational.h"
#include "model/query/selection.h"

#include <QSet>

namespace tributary::query {

using Group = std::uint32_t;

/// A key figure's standard aggregation on 16 bytes: a scaled integer, or for FLTP a double and its rounding error,
/// which keeps the order of the records out of a sum.
class Summation {
public:
    explicit Summation(const Field& keyFigure);

    bool countsRepeats() const { return m_aggregation == Aggregation::Sum; }
    Int128 read(Cell cell) const { return m_isFloat ? readFloat(cell) : exactOf(cell); }
    /// Throws Error::Code::BadValue on an overflow.
    void add(Int128& total, std::uint8_t& isPresent, Int128 value) const {
        if (std::exchange(isPresent, 1) == 0) {
            total = value;
        } else if (m_isFloat || m_aggregation != Aggregation::Sum) {
            total = combined(total, value);
        } else if (__builtin_add_overflow(total, value, &total)) {
            failOnOverflow();
        }
    }
    Rational valueOf(Int128 total) const;

private:
    static Int128 readFloat(Cell cell);
    Int128 combined(Int128 total, Int128 value) const;
    [[noreturn]] void failOnOverflow() const;

    Name m_name;
    bool m_isFloat;
    Aggregation m_aggregation;
    Int128 m_scale;
};

/// A field, or a selection with the values "" and "1".
struct Dimension {
    std::vector<std::string> values{};  ///< In order.
    std::vector<std::uint32_t> codes{}; ///< For each group, a position in the values.
};

struct Amounts {
    std::vector<Int128> totals{}; ///< For each group.
    std::vector<std::uint8_t> isPresent{};
    /// A join can put one value into several groups. Such values are not in the totals, but here, added up for each
    /// set of groups. Group g has those from shares[shareStarts[g]] to before shares[shareStarts[g + 1]].
    std::vector<Int128> shared{};
    std::vector<std::uint32_t> shareStarts{}; ///< Empty if nothing is shared.
    std::vector<std::uint32_t> shares{};
};

/// What a query needs of a cube.
struct CubeRequest {
    std::set<Name> fields{};
    std::vector<Selection*> marks{};   ///< Each group passes or fails them as a whole.
    std::vector<Selection*> filters{}; ///< Records that fail one may be left out.
    std::map<Name, Field> keyFigures{};
    QDate keyDate{};

    /// The key date counts as a filter, since it selects among the master data.
    QSet<QString> filterIds() const;
};

/// Fields by their names, and selections by their ids.
struct CubeShape {
    QSet<QString> filters{};
    QSet<QString> dimensions{};
    QSet<QString> keyFigures{};

    bool canTest(const Selection& selection) const;
    bool answers(const CubeRequest& request) const;
    QByteArray packed() const;
    static CubeShape unpacked(const QByteArray& bytes);
};

struct Cube {
    std::size_t size = 0;
    QSet<QString> filters{};
    std::map<QString, Dimension> dimensions{};
    std::map<QString, Amounts> amounts{};

    CubeShape shape() const;
    const Dimension& dimensionOf(const Field& field) const { return dimensions.at(field.name.text()); }
    /// For each group, whether it passes.
    std::vector<std::uint8_t> test(const Selection& selection) const;
    std::size_t byteSize() const;

    QByteArray packed() const;
    /// Nothing for damaged bytes.
    static std::optional<Cube> unpacked(const QByteArray& bytes);
};

} // namespace tributary::query
