#include "model/files/totals_row.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/files/table_reader.h"
#include "model/files/value_reader.h"

#include <algorithm>

namespace tributary {

bool startsLikeTotals(Row row) {
    const auto first = std::ranges::find_if_not(row, &std::string_view::empty);
    if (first == row.end() || first->size() < 3 || first->size() > 16 || (*first)[2] < 'A') {
        return false;
    }
    static constexpr std::array<std::string_view, 9> words{
        "total", "totals", "grand total", "sum", "summe", "gesamt", "gesamtsumme", "ergebnis", "gesamtergebnis"};
    const std::string_view label = first->substr(0, first->find_last_not_of(": ") + 1);
    return std::ranges::any_of(words, [label](std::string_view word) {
        return word.size() == label.size() && qstrnicmp(word.data(), label.data(), word.size()) == 0;
    });
}

void refuseTotals(ValueReader& values, std::int64_t line) {
    std::vector<UInt128> sums(values.fields().size()); // Unsigned, so that a huge sum wraps.
    std::int64_t rowsAbove = 0;
    std::string cell;
    for (TableReader rows(values.layout()); rows.next(); ++rowsAbove) {
        for (std::size_t field = 0; field < sums.size(); ++field) {
            const auto column = values.columns().columnOfField[field];
            cell.clear();
            if (!column || !values.fields()[field].type.isExact() || !values.fields()[field].isKeyFigure() ||
                !succeeded(values.append(cell, field, rows.cell(*column), rows.line()))) {
                continue;
            }
            const auto value = static_cast<UInt128>(exactOf(cell));
            if (rows.line() == line && rowsAbove > 1 && value != 0 && value == sums[field]) {
                throw Error(Error::Code::BadFile,
                            Tr::tr("The last row is the total of the rows above it. Remove it, or the values would "
                                   "count twice."),
                            {.field = values.fields()[field].name.text(), .file = values.layout().path, .line = line});
            }
            sums[field] += value;
        }
    }
}

} // namespace tributary
