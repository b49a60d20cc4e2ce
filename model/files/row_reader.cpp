#include "model/files/row_reader.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/values/format.h"

#include <csv.h>

namespace tributary {
namespace {

constexpr std::size_t usualReadSize = std::size_t{1} << 18U;

bool isLineBreak(const char* at) {
    return *at == '\n' || (*at == '\r' && at[1] != '\n');
}

} // namespace

/// libcsv in its strict mode, which only ever sees cells that open with a quote: so `5" pipe` passes, while a stray
/// quote cannot swallow the rows after it.
class RowReader::QuotedCells {
public:
    enum class Step : std::uint8_t { Open, Closed, Malformed };

    explicit QuotedCells(char separator) {
        csv_init(&m_parser, CSV_STRICT);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
        csv_set_blk_size(&m_parser, usualReadSize);
    }
    ~QuotedCells() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(QuotedCells)

    /// With room for all that the row can hold, its cells never move.
    void startRow(std::size_t room) {
        m_texts.clear();
        m_texts.reserve(room);
    }

    /// Takes text up to and including a separator or a line end.
    Step feed(std::string_view piece) {
        m_cell.reset();
        if (csv_parse(&m_parser, piece.data(), piece.size(), keep, nullptr, this) != piece.size()) {
            return Step::Malformed;
        }
        return m_cell ? Step::Closed : Step::Open;
    }
    void abandonCell() { csv_fini(&m_parser, nullptr, nullptr, nullptr); }
    std::optional<std::string_view> cell() const { return m_cell; }

private:
    static void keep(void* text, std::size_t size, void* self) {
        auto& cells = *static_cast<QuotedCells*>(self);
        cells.m_texts.append(static_cast<const char*>(text), size);
        cells.m_cell = std::string_view(cells.m_texts).substr(cells.m_texts.size() - size);
    }

    csv_parser m_parser{};
    std::string m_texts;
    std::optional<std::string_view> m_cell;
};

RowReader::RowReader(const QString& path, const QString& encoding, Dialect dialect)
    : m_path(path),
      m_file(path, encoding),
      m_dialect(dialect),
      m_quoted(std::make_unique<QuotedCells>(dialect.separator)) {
    for (const char end : {dialect.separator, '\n', '\r'}) {
        m_endsCell[static_cast<unsigned char>(end)] = true;
    }
}

RowReader::~RowReader() = default;

bool RowReader::next() {
    m_line = m_nextLine;
    while (m_begin == m_end || !splitRow()) {
        if (!fill()) {
            if (m_begin == m_end) {
                return false;
            }
            fail(Tr::tr("A quote opens in this row and is never closed: %1")
                     .arg(inQuotes(std::string_view(m_buffer).substr(m_begin))),
                 m_line);
        }
    }
    return true;
}

/// The buffer's lines are whole, so a line end stops every search.
const char* RowReader::endOfPiece(const char* from) const {
    while (!m_endsCell[static_cast<unsigned char>(*from)]) {
        ++from;
    }
    return from;
}

/// False where a quoted cell runs past the buffer.
bool RowReader::splitRow() {
    const char* const begin = m_buffer.data() + m_begin;
    Cursor cursor{.at = begin};
    std::size_t count = 0;
    m_quoted->startRow(m_buffer.size());
    for (;; ++cursor.at) {
        if (count == m_cells.size()) {
            if (count == maxColumns) {
                fail(Tr::tr("The row has more than %L1 columns.").arg(maxColumns), m_line);
            }
            m_cells.emplace_back();
        }
        const char* first = cursor.at;
        while (*first == ' ' && m_dialect.separator != ' ') {
            ++first;
        }
        if (*first == '"' && m_dialect.quotes) {
            cursor.at = first;
            const auto cell = takeQuoted(cursor);
            if (!cell) {
                return false;
            }
            m_cells[count++] = *cell;
        } else {
            const std::string_view cell(cursor.at, endOfPiece(first));
            m_cells[count++] = first != cursor.at || m_dialect.padded ? unpadded(cell, m_dialect.padded) : cell;
            cursor.at = cell.data() + cell.size();
        }
        if (*cursor.at != m_dialect.separator) {
            break;
        }
    }
    m_row = {m_cells.data(), count};
    m_text = {begin, cursor.at};
    m_begin += m_text.size() + (isLineBreak(cursor.at) ? 1 : 2);
    m_nextLine += cursor.lineBreaks + 1;
    return true;
}

std::optional<std::string_view> RowReader::takeQuoted(Cursor& cursor) {
    const char* const begin = cursor.at;
    const std::int64_t firstLine = m_line + cursor.lineBreaks;
    for (; cursor.at != m_buffer.data() + m_end; ++cursor.at) {
        const char* const piece = std::exchange(cursor.at, endOfPiece(cursor.at));
        switch (m_quoted->feed({piece, cursor.at + 1})) {
        case QuotedCells::Step::Closed: return m_quoted->cell();
        case QuotedCells::Step::Open: cursor.lineBreaks += isLineBreak(cursor.at) ? 1 : 0; break;
        case QuotedCells::Step::Malformed:
            fail(Tr::tr("The quote that opens %1 is not closed at the end of its cell. Inside quotes, write a quote "
                        "twice.")
                     .arg(inQuotes({begin + 1, cursor.at})),
                 firstLine);
        }
    }
    m_quoted->abandonCell();
    return std::nullopt;
}

/// Drops the rows that were read and adds whole lines; false at the end of the file.
bool RowReader::fill() {
    m_buffer.erase(0, m_begin);
    m_end -= std::exchange(m_begin, 0);
    const std::size_t known = m_end;
    while (m_end == known) {
        if (m_invalidLine > 0) {
            fail(Tr::tr("This line is not valid %1. Set the file's encoding, such as --encoding windows-1252.")
                     .arg(m_file.encoding()),
                 m_invalidLine);
        }
        if (m_atEnd) {
            return false;
        }
        if (m_buffer.size() > maxRowBytes) {
            fail(Tr::tr("The row is longer than %1 MB, or a quote in it is never closed.").arg(maxRowBytes >> 20U),
                 m_line);
        }
        // Small reads at first suit a look at the header; reads that grow with a long row keep its cost linear.
        m_readSize = std::min(2 * m_readSize, usualReadSize);
        const std::size_t size = std::min(std::max(m_readSize, m_buffer.size()), maxRowBytes + 1 - m_buffer.size());
        m_atEnd = !m_file.read(m_buffer, size);
        if (m_atEnd) {
            endLastLine();
        }
        std::string_view lines = m_buffer;
        lines.remove_suffix(!m_atEnd && lines.ends_with('\r') ? 1 : 0); // Its line feed may be yet to come.
        m_end = std::max(known, lines.find_last_of("\r\n") + 1);
        keepValidLines(known);
    }
    return true;
}

/// Old programs, and `copy a+b` on Windows, end a file with Ctrl-Z.
void RowReader::endLastLine() {
    m_buffer.resize(std::max(m_end, m_buffer.find_last_not_of('\x1A') + 1));
    if (m_buffer.size() > m_end) {
        m_lacksLineEnd = !m_buffer.ends_with('\r');
        m_buffer += '\n';
    }
}

/// Rows before an invalid line are still served, so that faults are reported in the order of the file.
void RowReader::keepValidLines(std::size_t from) {
    const auto isValid = [this](std::size_t begin, std::size_t end) {
        return QByteArrayView(m_buffer.data() + begin, m_buffer.data() + end).isValidUtf8();
    };
    if (isValid(from, m_end)) {
        return;
    }
    m_invalidLine = m_line;
    std::size_t lineStart = 0;
    for (std::size_t index = 0; index < m_end; ++index) {
        if (isLineBreak(&m_buffer[index])) {
            if (!isValid(lineStart, index)) {
                break;
            }
            lineStart = index + 1;
            ++m_invalidLine;
        }
    }
    m_end = lineStart;
}

void RowReader::fail(const QString& message, std::int64_t line) const {
    throw Error(Error::Code::BadFile, message, {.file = m_path, .line = line});
}

} // namespace tributary
