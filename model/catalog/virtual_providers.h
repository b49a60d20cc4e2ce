// The other providers that store nothing: Open ODS views, HANA artifacts and aggregation levels.
#pragma once

#include "model/catalog/field.h"

namespace tributary {

/// A table or a view in another SQLite file, which is only ever read.
struct ExternalTable {
    QString file{}; ///< Absolute, or relative to the project's folder.
    QString table{};

    bool operator==(const ExternalTable&) const = default;
};

enum class Semantics : std::uint8_t { Facts, MasterData, Texts };
constexpr auto keywordsOf(Semantics /*tag*/) {
    return std::array{"facts", "masterData", "texts"};
}
QString labelOf(Semantics semantics);

/// Where a field's attributes and texts come from: an InfoObject, or an Open ODS view of master data or texts.
struct Association {
    Name field{};
    Reference object{};

    bool operator==(const Association&) const = default;
};

struct OpenOdsView {
    Semantics semantics = Semantics::Facts;
    Reference source{}; ///< A DataSource, an ADSO or a HANA artifact; empty with an external table.
    std::optional<ExternalTable> external{};
    std::vector<Field> fields{}; ///< Field::column names the source's field, where the name does not.
    std::vector<Name> keys{};    ///< Master data and texts. The last is the one that associations lead to.
    Name textField{};            ///< Texts, and master data that has one.
    Name languageField{};
    std::vector<Association> associations{};

    bool operator==(const OpenOdsView&) const = default;
};

enum class HanaKind : std::uint8_t { CalculationView, Table, View };
constexpr auto keywordsOf(HanaKind /*tag*/) {
    return std::array{"calculationView", "table", "view"};
}
QString labelOf(HanaKind kind);

struct HanaMapping {
    Name target{};
    Name source{};
    QString formula{}; ///< It documents; it never runs.

    bool operator==(const HanaMapping&) const = default;
};

struct HanaSource {
    Reference object{};
    std::vector<HanaMapping> mappings{};

    bool operator==(const HanaSource&) const = default;
};

struct HanaArtifact {
    HanaKind kind = HanaKind::CalculationView;
    QString schema{};
    std::vector<Field> fields{};
    std::vector<HanaSource> sources{};
    /// Where its data comes from: a table or a view of another file, or else a SELECT over the project's providers.
    /// With neither, it is metadata only.
    std::optional<ExternalTable> external{};
    QString sql{};

    bool operator==(const HanaArtifact&) const = default;
};

struct AggregationLevel {
    Reference provider{};
    std::vector<Name> chosen{}; ///< The provider's fields that it keeps.

    bool operator==(const AggregationLevel&) const = default;
};

} // namespace tributary
