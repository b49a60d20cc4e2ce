#include "model/store/row_conversion.h"

#include "model/base/counts.h"
#include "model/base/tr.h"
#include "model/catalog/segments.h"
#include "model/store/active_table.h"
#include "model/values/format.h"
#include "model/values/parse.h"

namespace tributary {

bool servesAs(const FieldType& from, const FieldType& to) {
    if (from == to) {
        return true;
    }
    if (from.isExact() && to.isExact()) {
        return from.decimals == to.decimals && largestOf(from) <= largestOf(to) &&
               ActiveTable::comparesInSql(from) == ActiveTable::comparesInSql(to);
    }
    const bool isText = from.data == DataType::Char || from.data == DataType::Cuky || from.data == DataType::Unit;
    return isText &&
           (to.data == DataType::String || (to.data == DataType::Char && !to.alpha && to.size() >= from.size()));
}

namespace {

QString exampleOf(const FieldType& type, Cell cell) {
    return inQuotes(textOf(type, cell).toStdString());
}

/// Master data that becomes time-dependent has always been valid.
Cell cellOfNewField(const Field& field, const Layout::Slot& slot) {
    return field.id == segment_field::dateFrom ? earliestDate
           : field.id == segment_field::dateTo ? latestDate
                                               : Cell(slot.initial);
}

} // namespace

RowConversion::RowConversion(const Layout& from, const Layout& to)
    : m_from(from), m_to(to), m_oldRow(from.size()), m_newRow(to.size()) {
    for (std::size_t field = 0; field < to.size(); ++field) {
        const auto old = indexOf(from.fields(), to.fields()[field].id);
        m_sources.push_back({.from = old ? &from.slotOf(*old) : nullptr, .to = &to.slotOf(field)});
    }
    for (std::size_t field = 0; field < from.size(); ++field) {
        if (!indexOf(to.fields(), from.fields()[field].id)) {
            m_dropped.push_back(&from.slotOf(field));
        }
    }
}

bool RowConversion::keepsKeys() const {
    return m_from.keySlots().size() == m_to.keySlots().size() &&
           std::ranges::all_of(m_to.keySlots(), [this](const Layout::Slot& key) {
               const Layout::Slot* old = m_sources[key.field].from;
               return old != nullptr && servesAs(old->type, key.type) &&
                      std::ranges::count(m_from.keySlots(), old->field, &Layout::Slot::field) > 0;
           });
}

bool RowConversion::keepsKeyFigures() const {
    return std::ranges::all_of(m_sources, [](const Source& source) {
        return source.from == nullptr || !source.from->isKeyFigure ||
               (source.to->isKeyFigure && servesAs(source.from->type, source.to->type));
    });
}

Record RowConversion::convert(const Record& record) {
    m_from.unpack(record, m_oldRow);
    for (Source& source : m_sources) {
        m_newRow[source.to->field] = source.from == nullptr
                                         ? cellOfNewField(m_to.fields()[source.to->field], *source.to)
                                         : convertCell(source, m_oldRow[source.from->field], isNegated(record.mode));
    }
    for (const Layout::Slot* slot : m_dropped) {
        if (const Cell cell = m_oldRow[slot->field]; cell != slot->initial) {
            m_lost[slot->field].add([&] { return exampleOf(slot->type, cell); });
        }
    }
    m_to.pack(m_newRow, m_packed);
    Record converted = record;
    converted.key = m_packed.key();
    converted.data = m_packed.data();
    return converted;
}

Cell RowConversion::convertCell(Source& source, Cell cell, bool negated) {
    const FieldType& from = source.from->type;
    const FieldType& to = source.to->type;
    if (servesAs(from, to) && (!negated || source.from->isKeyFigure == source.to->isKeyFigure)) {
        return cell;
    }
    if (negated && source.from->isKeyFigure) {
        m_scratch.clear();
        appendNegated(m_scratch, from, cell);
        cell = m_scratch;
    }
    source.cell.clear();
    const Parsed result = tributary::convertCell(source.cell, to, from, cell);
    if (result != Parsed::Exact) {
        m_lost[source.from->field].add([&] { return exampleOf(from, cell); });
    }
    if (!succeeded(result)) {
        const std::u32string characters = textOf(from, cell).toStdU32String();
        const QString cut = QString::fromStdU32String(characters.substr(0, static_cast<std::size_t>(to.size())));
        if (to.data != DataType::Char || !succeeded(parseCell(source.cell, to, cut.toStdString()))) {
            source.cell = source.to->initial;
        }
    }
    if (negated && source.to->isKeyFigure) {
        m_scratch = std::exchange(source.cell, {});
        appendNegated(source.cell, to, m_scratch);
    }
    return source.cell;
}

QStringList RowConversion::losses() const {
    QStringList sentences;
    for (const auto& [field, lost] : m_lost) {
        const Field& old = m_from.fields()[field];
        const QString examples = lost.first.join(", ");
        if (const auto kept = indexOf(m_to.fields(), old.id)) {
            sentences << Tr::tr("%Ln stored value(s) of %1 would be rounded, cut or cleared to fit %2, such as %3.",
                                nullptr, plural(lost.count))
                             .arg(old.name.text(), m_to.fields()[*kept].type.text(), examples);
        } else {
            sentences << Tr::tr("Dropping %1 would lose %Ln stored value(s), such as %2.", nullptr, plural(lost.count))
                             .arg(old.name.text(), examples);
        }
    }
    return sentences;
}

} // namespace tributary
