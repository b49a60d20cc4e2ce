// A typed formula as a tree of steps, and the room in which they run over a few hundred rows at a time.
#pragma once

#include "model/base/error.h"
#include "model/formula/calendars.h"
#include "model/formula/rational.h"
#include "model/values/batch.h"
#include "model/values/faults.h"

#include <memory_resource>
#include <span>
#include <variant>

namespace tributary::formula {

enum class ValueKind : std::uint8_t {
    Nothing, ///< The step ends the record, so it fits wherever a value is due.
    Truth,
    Exact,
    Float,
    // The rest are all kept as text.
    Text,
    Alpha, ///< Text in which leading zeros of digits do not count.
    // And the rest are digits, or empty.
    Digits, ///< NUMC.
    Date,
    Time,
};

constexpr bool isText(ValueKind kind) {
    return kind >= ValueKind::Text;
}
constexpr bool isNumber(ValueKind kind) {
    return kind == ValueKind::Exact || kind == ValueKind::Float;
}

/// Few enough for the values in use to stay in the processor's cache.
inline constexpr std::size_t chunkRows = 256;
/// Of a text that a formula builds.
inline constexpr std::size_t maxTextBytes = 1'000'000;

using Row = std::uint16_t;
using Rows = std::span<const Row>;

class Evaluation;

struct Input {
    std::size_t column = 0;
};
/// For which outcomes a comparison holds.
struct Outcomes {
    bool less = false;
    bool equal = false;
    bool greater = false;
};

struct Step {
    /// Puts the step's value for these rows into the slot. It may use the later slots, but only in these rows, so the
    /// two branches of IF fill one slot between them.
    using Run = void (*)(const Step& step, std::size_t slot, Rows rows, Evaluation& evaluation);

    Run run = nullptr;
    ValueKind kind = ValueKind::Nothing;
    int places = 0; ///< The decimals that an exact number shows at least when it becomes text.
    bool isConstant = false;
    std::vector<Step> operands{};
    /// A constant's value, or whatever else is settled before the first row.
    std::variant<std::monostate, bool, Rational, double, std::string, Input, Outcomes, FiscalVariant, FactoryCalendar>
        datum{};
};

/// The texts of a chunk take too much memory together; fewer rows may do.
struct TextsTooLarge {};

class Evaluation {
public:
    Evaluation();

    /// Forgets the last chunk. Returns all rows of the new one.
    Rows start(std::span<const Column* const> columns, std::size_t first, std::size_t count);
    void run(const Step& step, std::size_t slot, Rows rows) { step.run(step, slot, rows, *this); }
    /// Runs the operands into this slot and the next ones.
    void runOperands(const Step& step, std::size_t slot, Rows rows);

    const Column& column(Input input) const { return *m_columns[input.column]; }
    std::size_t firstRow() const { return m_first; }

    /// `Value` is bool, Rational, double or std::string_view.
    template <typename Value>
    Value* values(std::size_t slot) {
        if (slot >= m_slots.size()) {
            m_slots.resize(slot + 1);
        }
        auto& values = std::get<Chunk<Value>>(m_slots[slot]);
        if (!values) {
            values = std::make_unique<std::array<Value, chunkRows>>();
        }
        return values->data();
    }

    /// Leaves out the rows that are stopped. An Error from `work` stops its row.
    template <typename Work>
    void forEach(Rows rows, Work work) {
        for (const Row row : rows) {
            try {
                if (!m_stopped[row]) {
                    work(row);
                }
            } catch (const Error& error) {
                stop(row, Fault::Kind::Error, error.message());
            }
        }
    }
    void stop(Row row, Fault::Kind kind, const QString& message);
    bool isStopped(Row row) const { return m_stopped[row]; }
    Faults& faults() { return m_faults; }

    /// Room for a text that lasts until the next chunk.
    char* allocate(std::size_t size);
    std::string_view keep(std::string_view text);
    /// An empty string to build a text in, before keep().
    std::string& scratch();

private:
    template <typename Value>
    using Chunk = std::unique_ptr<std::array<Value, chunkRows>>;

    std::vector<std::tuple<Chunk<bool>, Chunk<Rational>, Chunk<double>, Chunk<std::string_view>>> m_slots;
    std::span<const Column* const> m_columns;
    std::size_t m_first = 0;
    std::array<bool, chunkRows> m_stopped{};
    Faults m_faults;
    std::vector<char> m_usualTexts;
    std::pmr::monotonic_buffer_resource m_texts;
    std::size_t m_textBytes = 0;
    std::string m_scratch;
};

/// Makes the record faulty.
[[noreturn]] void fail(const QString& message);
/// Fails past maxTextBytes.
void checkTextSize(std::size_t bytes);

} // namespace tributary::formula
