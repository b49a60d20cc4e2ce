#include "model/values/batch.h"

#include <QByteArrayView>

namespace tributary {

Cell cellOf(RecordMode mode) {
    constexpr std::string_view letters = "NAXDR";
    return mode == RecordMode::After ? letters.substr(0, 0) : letters.substr(letters.find(static_cast<char>(mode)), 1);
}

std::optional<RecordMode> recordModeOf(std::string_view text) {
    if (text.empty()) {
        return RecordMode::After;
    }
    const QByteArrayView letter = QByteArrayView(text).trimmed();
    if (letter.size() > 1) {
        return std::nullopt;
    }
    switch (letter.isEmpty() ? ' ' : QChar::toUpper(static_cast<unsigned char>(letter.front()))) {
    case ' ': return RecordMode::After;
    case 'N': return RecordMode::New;
    case 'A': return RecordMode::Additive;
    case 'X': return RecordMode::Before;
    case 'D': return RecordMode::Delete;
    case 'R': return RecordMode::Reverse;
    default: return std::nullopt;
    }
}

void Batch::reset(std::size_t columnCount) {
    columns.resize(columnCount);
    for (Column& column : columns) {
        column.clear();
    }
    modes.clear();
    origins.clear();
}

} // namespace tributary
