// How the fields of an object that stores nothing come from those of others: composites, views, queries and the like.
#pragma once

#include "model/catalog/readable.h"

namespace tributary {

enum class EdgeKind : std::uint8_t {
    Direct,   ///< The value flows.
    Indirect, ///< A look-up key, a join, a filter or a condition.
    Inferred, ///< Read from code that could not be fully analysed.
};
constexpr auto keywordsOf(EdgeKind /*tag*/) {
    return std::array{"direct", "indirect", "inferred"};
}

/// The part of a definition that connects two fields.
enum class Passage : std::uint8_t {
    Rule, ///< Of a transformation, or an assignment of a composite.
    Mapping,
    Join,
    Navigation,
    Element, ///< Of a query, as it is.
    Selection,
    Formula,
    Filter,
};
QString labelOf(Passage passage);

struct Derivation {
    EdgeKind kind = EdgeKind::Direct;
    Passage passage = Passage::Rule;
    const Rule* rule = nullptr; ///< In the catalog.
    QString formula{};          ///< Of a key figure or a HANA mapping; for a join, its condition.
};

/// An object as a definition names it. It may be missing.
struct LinkOrigin {
    Reference reference{};
    ObjectTypes types = reportingTypes;
};

struct FieldLink {
    std::optional<LinkOrigin> origin{}; ///< Unset: the object itself.
    Name source{};                      ///< Empty for a rule that reads no field.
    Name target{};
    Derivation how{};
};

/// Empty for the types that transformations fill. It takes definitions with errors and cycles.
std::vector<FieldLink> linksInto(const Object& object, const Catalog& catalog);
/// What leads into one navigation attribute among a provider's fields; empty for any other name.
std::vector<FieldLink> linksIntoAttribute(std::span<const ReadableField> fields, const Name& name,
                                          const Catalog& catalog);

} // namespace tributary
