#include "model/formula/evaluation.h"

#include "model/base/tr.h"

#include <numeric>

namespace tributary::formula {
namespace {

constexpr std::size_t usualTextBytes = 128 * chunkRows;
constexpr std::size_t maxChunkBytes = 64 * maxTextBytes;

constexpr auto everyRow = [] {
    std::array<Row, chunkRows> rows{};
    std::iota(rows.begin(), rows.end(), Row{0});
    return rows;
}();

} // namespace

Evaluation::Evaluation() : m_usualTexts(usualTextBytes), m_texts(m_usualTexts.data(), m_usualTexts.size()) {}

Rows Evaluation::start(std::span<const Column* const> columns, std::size_t first, std::size_t count) {
    m_columns = columns;
    m_first = first;
    m_stopped.fill(false);
    m_faults.clear();
    m_texts.release();
    m_textBytes = 0;
    return {everyRow.data(), count};
}

void Evaluation::runOperands(const Step& step, std::size_t slot, Rows rows) {
    for (const Step& operand : step.operands) {
        run(operand, slot++, rows);
    }
}

void Evaluation::stop(Row row, Fault::Kind kind, const QString& message) {
    m_stopped[row] = true;
    m_faults.push_back({.row = m_first + row, .kind = kind, .message = message});
}

char* Evaluation::allocate(std::size_t size) {
    checkTextSize(size);
    m_textBytes += size;
    if (m_textBytes > maxChunkBytes) {
        throw TextsTooLarge();
    }
    return static_cast<char*>(m_texts.allocate(size, 1));
}

std::string_view Evaluation::keep(std::string_view text) {
    char* kept = allocate(text.size());
    return {kept, text.copy(kept, text.size())};
}

std::string& Evaluation::scratch() {
    m_scratch.clear();
    return m_scratch;
}

void fail(const QString& message) {
    throw Error(Error::Code::BadValue, message);
}

void checkTextSize(std::size_t bytes) {
    if (bytes > maxTextBytes) {
        fail(Tr::tr("The formula builds a text of more than %Ln byte(s).", nullptr, maxTextBytes));
    }
}

} // namespace tributary::formula
