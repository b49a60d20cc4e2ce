// A DataStore object, and what each of its kinds can do.
#pragma once

#include "model/catalog/field.h"

namespace tributary {

enum class AdsoKind : std::uint8_t {
    Standard,
    StagingInbound,
    StagingCompress,
    StagingReporting,
    DataMart,
    DirectUpdate,
};
constexpr auto keywordsOf(AdsoKind /*tag*/) {
    return std::array{"standard", "stagingInbound", "stagingCompress", "stagingReporting", "dataMart", "directUpdate"};
}
QString labelOf(AdsoKind kind);

enum class Table : std::uint8_t { Inbound, Active, ChangeLog };
constexpr auto keywordsOf(Table /*tag*/) {
    return std::array{"inbound", "active", "changelog"};
}
QString labelOf(Table table);

/// Ranges of a key field. Each bound is the first value of a partition, so n bounds make n + 1 partitions.
struct Partitions {
    static constexpr std::size_t maxCount = 256;

    Name field{};
    QStringList bounds{};

    bool operator==(const Partitions&) const = default;
};

using Index = std::vector<Name>;

struct Adso {
    static constexpr std::size_t maxKeys = 120;

    AdsoKind kind = AdsoKind::Standard;
    std::vector<Field> fields{};
    std::vector<Name> keys{}; ///< As declared, in key order; keyNames() is what counts.
    bool changeLog = true;
    bool snapshot = false;
    bool uniqueRecords = false;
    std::vector<Index> indexes{};
    std::optional<Partitions> partitions{};
    ObjectType form = ObjectType::Adso; ///< A classic DataStore object and an InfoCube are kinds of ADSO.

    /// The declared keys; in a data mart, followed by every other characteristic.
    std::vector<Name> keyNames() const;
    bool isKey(const Field& field) const;
    bool isKeyFigure(const Field& field) const { return field.isKeyFigure() && !isKey(field); }
    /// The field's own update, or the kind's default.
    Update updateOf(const Field& field) const;
    /// The updates that this kind and its options allow for the field.
    std::vector<Update> allowedUpdates(const Field& field) const;

    bool has(Table table) const;
    /// Whether requests wait to be activated.
    bool activates() const { return has(Table::Inbound) && has(Table::Active); }
    /// Change log, snapshot and unique records are options of a standard ADSO only.
    bool offersOptions() const { return kind == AdsoKind::Standard; }
    /// What reporting reads; empty where the kind is not reportable.
    std::vector<Table> reportingTables() const;
    /// What a full extraction or a first delta reads.
    std::vector<Table> fullTables() const;
    /// What later deltas read.
    std::optional<Table> deltaTable() const;

    /// Sets the kind, and resets the options and updates that it does not allow.
    void changeKind(AdsoKind newKind);
    /// Renames the field, and its mentions as a key, a unit, and in indexes and partitions.
    void renameField(std::size_t index, const Name& name);
    /// Removes the field and those mentions.
    void removeField(std::size_t index);

    bool operator==(const Adso&) const = default;
};

} // namespace tributary
