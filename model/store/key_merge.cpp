#include "model/store/key_merge.h"

#include "model/base/tr.h"
#include "model/values/format.h"

#include <cmath>

namespace tributary {
namespace {

std::vector<Tsn> tsnsOf(std::span<const StoredRequest> loads) {
    std::vector<Tsn> tsns;
    std::ranges::transform(loads, std::back_inserter(tsns), &Request::tsn);
    return tsns;
}

/// False where even the 38 digits of the running sum do not suffice.
bool addTo(std::string& sum, const FieldType& type, Cell cell) {
    if (type.isExact()) {
        Int128 total = 0;
        const bool overflow = __builtin_add_overflow(exactOf(sum), exactOf(cell), &total);
        sum.clear();
        appendExact(sum, total);
        return !overflow;
    }
    const double total = floatOf(sum) + floatOf(cell);
    sum.clear();
    appendFloat(sum, total);
    return std::isfinite(total);
}

} // namespace

MergeOptions MergeOptions::of(const Adso& adso) {
    return {.keys = adso.uniqueRecords ? Keys::MustBeNew : Keys::Any, .snapshot = adso.snapshot};
}

KeyMerge::KeyMerge(Database& database, const AdsoStore& store, std::span<const StoredRequest> loads,
                   MergeOptions options)
    : m_store(store),
      m_layout(store.layout()),
      m_options(options),
      m_runs(database, tsnsOf(loads)),
      m_cells(m_layout.dataSlots().size()),
      m_row(m_layout.size()) {
    for (const StoredRequest& load : loads) {
        Plan& plan = m_plans.emplace_back();
        plan.source = load.source;
        for (const Layout::Slot& slot : m_layout.dataSlots()) {
            const auto found = load.updates.find(m_layout.fields()[slot.field].id);
            const Update update = found == load.updates.end() ? Update::None : found->second;
            plan.updates.push_back(update);
            plan.overwritesAll = plan.overwritesAll && update == Update::Overwrite;
            plan.hasSums = plan.hasSums || update == Update::Sum;
        }
    }
    if (options.fromNothing || store.activeRows() == 0) {
        return;
    }
    if (options.wholeTable || options.snapshot) {
        m_scan.emplace(database, store.active());
    } else {
        m_lookup.emplace(database, store.active());
    }
}

bool KeyMerge::findKey() {
    if (m_scan && std::exchange(m_scanRowTaken, false)) {
        m_scanHasRow = m_scan->next();
    }
    if (m_scanHasRow && (m_runs.atEnd() || m_scan->record().key <= m_runs.record().key)) {
        m_scanRowTaken = true;
        m_key = m_scan->record().key;
        m_before = m_scan->record().data;
        return true;
    }
    if (m_runs.atEnd()) {
        return false;
    }
    m_key = m_runs.record().key;
    m_before = m_lookup ? m_lookup->find(m_key) : std::nullopt;
    return true;
}

bool KeyMerge::next() {
    if (!findKey()) {
        return false;
    }
    m_state = m_before ? State::Packed : State::None;
    m_packed = m_before.value_or(std::string_view());
    m_keyRecords = 0;
    std::size_t nextLoad = 0;
    for (; !m_runs.atEnd() && m_runs.record().key == m_key; m_runs.advance()) {
        if (m_options.snapshot && m_runs.request() > nextLoad) {
            m_state = State::None;
        }
        nextLoad = m_runs.request() + 1;
        m_lastPlan = &m_plans[m_runs.request()];
        m_lastOrigin = m_runs.record().origin;
        ++m_keyRecords;
        checkKey();
        apply(m_runs.record(), *m_lastPlan);
    }
    if (m_options.snapshot && nextLoad < m_plans.size()) {
        m_state = State::None;
    }
    if (m_state == State::Cells) {
        packCells();
    }
    m_records += m_keyRecords;
    return true;
}

std::optional<std::string_view> KeyMerge::after() const {
    return m_state == State::None ? std::nullopt : std::optional<std::string_view>(m_packed);
}

void KeyMerge::checkKey() {
    if (m_options.keys == MergeOptions::Keys::MustBeNew && (m_before || m_keyRecords > 1)) {
        fail((m_before ? Tr::tr("The key %1 exists already, but it must be new.")
                       : Tr::tr("The key %1 comes twice, but it must be unique."))
                 .arg(m_layout.describeKey(m_key)));
    }
    if (m_options.keys == MergeOptions::Keys::MustExist && !m_before) {
        fail(Tr::tr("There is no row with the key %1.").arg(m_layout.describeKey(m_key)));
    }
}

void KeyMerge::apply(const Record& record, const Plan& plan) {
    const bool isDataMart = m_store.adso().kind == AdsoKind::DataMart;
    if (record.mode == RecordMode::Before || (record.mode == RecordMode::Reverse && isDataMart)) {
        if (plan.hasSums) {
            update(record, plan, true);
        }
    } else if (record.mode == RecordMode::Delete && isDataMart) {
        fail(Tr::tr("A data mart cannot take the record mode D, which has no values to subtract."));
    } else if (record.mode == RecordMode::Delete || record.mode == RecordMode::Reverse) {
        m_state = State::None;
    } else if (plan.overwritesAll) {
        m_packed = record.data;
        m_state = State::Packed;
    } else {
        update(record, plan, false);
    }
}

void KeyMerge::update(const Record& record, const Plan& plan, bool sumsOnly) {
    const std::vector<Layout::Slot>& slots = m_layout.dataSlots();
    const bool isNew = m_state == State::None;
    if (m_state != State::Cells) {
        m_layout.unpackData(isNew ? std::string_view() : m_packed, m_row);
        for (std::size_t slot = 0; slot < slots.size(); ++slot) {
            m_cells[slot] = m_row[slots[slot].field];
        }
        m_state = State::Cells;
    }
    m_layout.unpackData(record.data, m_row);
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        const Update how = plan.updates[slot];
        const Cell cell = m_row[slots[slot].field];
        std::string& value = m_cells[slot];
        if (how == Update::Sum) {
            if (!addTo(value, slots[slot].type, cell)) {
                fail(Tr::tr("The sum for the key %1 does not fit %2.")
                         .arg(m_layout.describeKey(m_key), slots[slot].type.text()),
                     m_layout.fields()[slots[slot].field].name);
            }
        } else if (!sumsOnly && how != Update::None &&
                   (isNew || how == Update::Overwrite || (how == Update::Min ? cell < value : cell > value))) {
            value = cell;
        }
    }
}

void KeyMerge::packCells() {
    m_packed.clear();
    for (std::size_t slot = 0; slot < m_cells.size(); ++slot) {
        const Layout::Slot& target = m_layout.dataSlots()[slot];
        if (target.isKeyFigure && target.type.isExact()) {
            if (const Int128 value = exactOf(m_cells[slot]), largest = largestOf(target.type);
                value > largest || value < -largest) {
                fail(Tr::tr("The sum %1 for the key %2 does not fit %3.")
                         .arg(textOf(target.type, m_cells[slot]), m_layout.describeKey(m_key), target.type.text()),
                     m_layout.fields()[target.field].name);
            }
        }
        appendDataCell(m_packed, m_cells[slot]);
    }
    m_state = State::Packed;
}

void KeyMerge::fail(const QString& message, const Name& field) const {
    Place place{.object = m_store.object().name.text(), .field = field.text()};
    if (m_lastPlan != nullptr && m_lastOrigin.request == 0) {
        place.file = m_lastPlan->source;
        place.line = m_lastOrigin.position;
    }
    throw Error(Error::Code::BadValue, message, place);
}

} // namespace tributary
