// What an ADSO should hold, worked out row by row in memory. It shares no code with the store.
#pragma once

#include "model/catalog/adso.h"

#include <bitset>

namespace tributary::testing {

/// Two key fields, a characteristic (a third key in a data mart) and three key figures; 0 is the initial value.
inline constexpr std::size_t referenceFields = 6;
inline constexpr std::size_t firstFigure = 3;
using Values = std::array<std::int64_t, referenceFields>;

struct Image {
    char mode = ' ';
    Values values{};

    bool operator==(const Image&) const = default;
};

struct ReferenceAdso {
    using Rows = std::map<Values, Values>;
    struct Load {
        std::vector<Image> records{};
        std::bitset<referenceFields> delivered{};
        int time = 0;
    };
    struct Activation {
        Rows before{};
        std::vector<Image> log{};
        int firstTime = 0; ///< When its first load came, or when it ran.
    };

    AdsoKind kind = AdsoKind::Standard;
    bool hasLog = false;
    bool snapshot = false;
    bool unique = false;
    std::array<Update, referenceFields> updates{};

    Rows active{};
    std::vector<Load> waiting{};
    std::vector<Load> kept{}; ///< Activated, and still in the inbound table.
    std::vector<Activation> history{};
    int clock = 0;

    Values keyOf(Values row) const {
        std::fill(row.begin() + (kind == AdsoKind::DataMart ? 3 : 2), row.end(), 0);
        return row;
    }

    static Values negated(Values row) {
        std::transform(row.begin() + firstFigure, row.end(), row.begin() + firstFigure, std::negate());
        return row;
    }

    void apply(Rows& rows, const Image& record, const Load& load) const {
        const Values key = keyOf(record.values);
        const bool sumsOnly = record.mode == 'X' || (record.mode == 'R' && kind == AdsoKind::DataMart);
        if (!sumsOnly && (record.mode == 'D' || record.mode == 'R')) {
            rows.erase(key);
            return;
        }
        const bool isNew = !rows.contains(key);
        if (!sumsOnly) {
            rows.try_emplace(key, key);
        }
        for (std::size_t field = 2; field < referenceFields; ++field) {
            const Update update = load.delivered[field] ? updates[field] : Update::None;
            const std::int64_t value = record.values[field];
            if (update == Update::Sum) {
                rows.try_emplace(key, key).first->second[field] += value;
            } else if (!sumsOnly && update != Update::None) {
                std::int64_t& cell = rows[key][field];
                cell = isNew || update == Update::Overwrite ? value
                       : update == Update::Min              ? std::min(cell, value)
                                                            : std::max(cell, value);
            }
        }
    }

    Rows applied(Rows rows, std::span<const Load> loads) const {
        for (const Load& load : loads) {
            std::set<Values> keys;
            for (const Image& record : load.records) {
                apply(rows, record, load);
                keys.insert(keyOf(record.values));
            }
            std::erase_if(rows, [&](const auto& row) { return snapshot && !keys.contains(row.first); });
        }
        return rows;
    }

    void commit(Rows after, int firstTime) {
        Activation activation{.before = active, .firstTime = firstTime};
        for (const auto& [key, row] : active) {
            if (!after.contains(key)) {
                activation.log.push_back({'R', negated(row)});
            } else if (after[key] != row) {
                activation.log.push_back({'X', negated(row)});
                activation.log.push_back({' ', after[key]});
            }
        }
        for (const auto& [key, row] : after) {
            if (!active.contains(key)) {
                activation.log.push_back({'N', row});
            }
        }
        active = std::move(after);
        if (hasLog) {
            history.push_back(std::move(activation));
        }
    }

    void load(Load request) {
        request.time = ++clock;
        waiting.push_back(std::move(request));
        if (kind == AdsoKind::DirectUpdate) {
            activate(1);
        }
    }

    /// Whether unique records fail the activation of the first loads.
    bool refuses(std::size_t count) const {
        Rows seen = active;
        return unique && std::ranges::any_of(std::span(waiting).first(count), [&](const Load& request) {
                   return std::ranges::any_of(request.records, [&](const Image& record) {
                       return !seen.try_emplace(keyOf(record.values)).second;
                   });
               });
    }

    void activate(std::size_t count) {
        const auto loads = std::span(waiting).first(count);
        commit(applied(active, loads), loads.front().time);
        if (kind == AdsoKind::StagingReporting) {
            std::ranges::copy(loads, std::back_inserter(kept));
        }
        waiting.erase(waiting.begin(), waiting.begin() + static_cast<std::ptrdiff_t>(count));
    }

    /// The loads in the inbound table, from 0.
    void deleteLoad(std::size_t index) {
        const bool wasActivated = index < kept.size();
        std::vector<Load>& loads = wasActivated ? kept : waiting;
        loads.erase(loads.begin() + static_cast<std::ptrdiff_t>(wasActivated ? index : index - kept.size()));
        if (wasActivated) {
            active = applied({}, kept);
        }
    }

    /// Deletes by the first key field. False if it finds nothing.
    bool deleteRows(std::int64_t first) {
        Rows after = active;
        const bool found = std::erase_if(after, [&](const auto& row) { return row.first[0] == first; }) > 0;
        if (found) {
            commit(std::move(after), ++clock);
        }
        for (std::vector<Load>* loads : {&kept, &waiting}) {
            for (Load& request : *loads) {
                std::erase_if(request.records, [&](const Image& record) {
                    return kind != AdsoKind::Standard && record.values[0] == first;
                });
            }
        }
        return found;
    }

    void rollBack(std::size_t index) {
        const int firstTime =
            std::ranges::min(history | std::views::drop(index) | std::views::transform(&Activation::firstTime));
        active = history[index].before;
        history.resize(index);
        std::erase_if(waiting, [&](const Load& request) { return request.time > firstTime; });
    }
};

} // namespace tributary::testing
