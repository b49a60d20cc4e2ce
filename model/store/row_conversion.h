// Turns the records of an ADSO's old definition into those of its new one, and counts the values that suffer.
#pragma once

#include "model/store/layout.h"

namespace tributary {

/// Whether stored cells and columns of one type serve as the other, unchanged.
bool servesAs(const FieldType& from, const FieldType& to);

/// How many of something, with the first few.
struct Examples {
    std::int64_t count = 0;
    QStringList first{};

    template <typename Describe>
    void add(const Describe& describe) {
        constexpr std::int64_t looked = 100;
        if (++count <= looked && first.size() < 3 && !first.contains(describe())) {
            first << describe();
        }
    }
};

class RowConversion {
public:
    RowConversion(const Layout& from, const Layout& to);

    /// The result lives until the next call. A value that does not fit becomes initial; text is cut.
    Record convert(const Record& record);
    /// Whether different old keys always give different new keys, and the other way round.
    bool keepsKeys() const;
    /// Whether the key figures that stay add up and compare as before.
    bool keepsKeyFigures() const;
    /// A sentence for each field that lost values.
    QStringList losses() const;

private:
    struct Source {
        const Layout::Slot* from = nullptr; ///< Null for a new field.
        const Layout::Slot* to = nullptr;
        std::string cell{};
    };

    Cell convertCell(Source& source, Cell cell, bool negated);

    const Layout& m_from;
    const Layout& m_to;
    std::vector<Source> m_sources;
    std::vector<const Layout::Slot*> m_dropped;
    std::map<std::size_t, Examples> m_lost; ///< By old field.
    std::vector<Cell> m_oldRow;
    std::vector<Cell> m_newRow;
    std::string m_scratch;
    PackedRow m_packed;
};

} // namespace tributary
