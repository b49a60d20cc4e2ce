// How the intervals of one key of time-dependent master data take in a new one.
#include "model/catalog/segments.h"
#include "model/store/master_data.h"

#include <QDate>

namespace tributary {
namespace {

using Day = qint64;

Day julianDayOf(Cell date) {
    const int number = QByteArrayView(date).toInt();
    return QDate(number / 10000, number / 100 % 100, number % 100).toJulianDay();
}

std::string cellOfDay(Day day) {
    const QDate date = QDate::fromJulianDay(day);
    return std::to_string(100'000'000 + (date.year() * 10000) + (date.month() * 100) + date.day()).substr(1);
}

class Timeline {
public:
    explicit Timeline(const Layout& layout)
        : m_layout(layout),
          m_dateFrom(indexOf(layout.fields(), segment_field::dateFrom).value_or(0)),
          m_dateTo(indexOf(layout.fields(), segment_field::dateTo).value_or(0)),
          m_row(layout.size()),
          m_always(layout.size()) {
        for (const Layout::Slot& slot : layout.dataSlots()) {
            if (slot.field != m_dateFrom) {
                (layout.fields()[slot.field].timeDependent ? m_timed : m_constant).push_back(&slot);
            }
        }
    }

    /// Without `updates`, the record delivers every field.
    void put(const Record& record, const Updates* updates) {
        m_layout.unpack(record, m_row);
        const auto delivers = [&](const Layout::Slot* slot) {
            const FieldId field = m_layout.fields()[slot->field].id;
            return updates == nullptr || (updates->contains(field) && updates->at(field) != Update::None);
        };
        for (const Layout::Slot* slot : m_constant) {
            if (delivers(slot) || m_intervals.empty()) {
                m_always[slot->field] = delivers(slot) ? m_row[slot->field] : Cell(slot->initial);
            }
        }
        for (const Layout::Slot& key : m_layout.keySlots()) {
            m_always[key.field] = m_row[key.field];
        }
        const bool isUnbounded = m_row[m_dateFrom] == earliestDate && m_row[m_dateTo] == latestDate;
        if (isUnbounded && !m_intervals.empty() && std::ranges::none_of(m_timed, delivers)) {
            return;
        }
        const Day from = julianDayOf(m_row[m_dateFrom]);
        const Day to = julianDayOf(m_row[m_dateTo]);
        cover(from, to);
        for (auto part = m_intervals.lower_bound(from); part != m_intervals.end() && part->first <= to; ++part) {
            for (std::size_t index = 0; index < m_timed.size(); ++index) {
                if (delivers(m_timed[index])) {
                    part->second.values[index] = m_row[m_timed[index]->field];
                }
            }
            part->second.loadedTo = to;
            joinWithPrevious(part, from);
        }
    }

    /// Removes the interval with the record's DATETO, with what later records have left of it; without one, all.
    void remove(const Record& record) {
        m_layout.unpack(record, m_row);
        if (m_row[m_dateTo] == m_layout.slotOf(m_dateTo).initial) {
            m_intervals.clear();
            return;
        }
        const Day to = julianDayOf(m_row[m_dateTo]);
        std::erase_if(m_intervals, [to](const auto& part) { return part.first == to || part.second.loadedTo == to; });
    }

    RowGroup rows() const {
        RowGroup rows;
        std::vector<Cell> row = m_always;
        PackedRow packed;
        for (const auto& [last, interval] : m_intervals) {
            const std::string from = cellOfDay(interval.from);
            const std::string to = cellOfDay(last);
            row[m_dateFrom] = from;
            row[m_dateTo] = to;
            for (std::size_t index = 0; index < m_timed.size(); ++index) {
                row[m_timed[index]->field] = interval.values[index];
            }
            m_layout.pack(row, packed);
            rows.emplace(packed.key(), packed.data());
        }
        return rows;
    }

private:
    struct Interval {
        Day from = 0;
        Day loadedTo = 0;           ///< Its last day before it was cut.
        std::vector<Cell> values{}; ///< Of the time-dependent fields.
    };
    using Intervals = std::map<Day, Interval>; ///< By last day.

    void splitBefore(Day day) {
        const auto around = m_intervals.lower_bound(day);
        if (around != m_intervals.end() && around->second.from < day) {
            m_intervals.emplace(day - 1, around->second);
            around->second.from = day;
        }
    }

    /// Afterwards whole intervals fill exactly these days. Those that close gaps have initial values.
    void cover(Day from, Day to) {
        splitBefore(from);
        splitBefore(to + 1);
        for (Day day = from; day <= to;) {
            auto part = m_intervals.lower_bound(day);
            if (part == m_intervals.end() || part->second.from > day) {
                const Day last = part == m_intervals.end() ? to : std::min(to, part->second.from - 1);
                part = m_intervals.emplace(last, Interval{.from = day}).first;
                for (const Layout::Slot* slot : m_timed) {
                    part->second.values.emplace_back(slot->initial);
                }
            }
            day = part->first + 1;
        }
    }

    /// A new interval stays in parts only where a field that it does not deliver changes.
    void joinWithPrevious(Intervals::iterator part, Day start) {
        if (part->second.from > start && std::prev(part)->second.values == part->second.values) {
            part->second.from = std::prev(part)->second.from;
            m_intervals.erase(std::prev(part));
        }
    }

    const Layout& m_layout;
    std::size_t m_dateFrom;
    std::size_t m_dateTo;
    std::vector<const Layout::Slot*> m_timed;
    std::vector<const Layout::Slot*> m_constant;
    std::vector<Cell> m_row;
    std::vector<Cell> m_always; ///< The key, and the fields that are not time-dependent. Cells view the records.
    Intervals m_intervals;
};

} // namespace

RowGroup withIntervals(const AdsoStore& store, const RowGroup& before, std::span<const LoadedRecord> records) {
    Timeline timeline(store.layout());
    for (const auto& [key, data] : before) {
        timeline.put({.key = key, .data = data}, nullptr);
    }
    for (const LoadedRecord& loaded : records) {
        const Record record{.key = loaded.key, .data = loaded.data};
        if (loaded.mode == RecordMode::Delete || loaded.mode == RecordMode::Reverse) {
            timeline.remove(record);
        } else if (loaded.mode != RecordMode::Before) {
            timeline.put(record, &loaded.load->updates);
        }
    }
    return timeline.rows();
}

} // namespace tributary
