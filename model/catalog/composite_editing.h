// Building a composite's scenario step by step, with the assignments and join conditions that each step suggests.
#pragma once

#include "model/catalog/problem.h"

namespace tributary {

/// The way from the root to a part: its place in each union or join.
using PartPath = std::vector<std::size_t>;

/// Null if there is no such part.
const CompositePart* partAt(const Composite& composite, const PartPath& path);
/// The paths of partsOf(), in its order.
std::vector<PartPath> pathsIn(const Composite& composite);
bool isJoin(const CompositePart& part);
/// Whether a union or a join still lacks a part.
bool lacksPart(const CompositePart& part);
/// What assignments and join conditions can name: a provider's readable fields, or the output fields that a union or a
/// join assigns.
std::vector<Field> fieldsOfPart(const Composite& composite, const CompositePart& part, const Catalog& catalog);
/// Empty for a union or a join.
std::vector<Name> keysOfPart(const CompositePart& part, const Catalog& catalog);
/// The composite's problems, each with the innermost part that causes it. Those of the output fields are left out.
std::map<PartPath, std::vector<Problem>> problemsByPart(const Object& composite, const Catalog& catalog);

/// Every path must lead to a part of the kind that the function speaks of.
class CompositeEdit {
public:
    CompositeEdit(Composite& composite, const Catalog& catalog) : m_composite(composite), m_catalog(catalog) {}

    /// Adds the provider to that part, or beside it, and gives its path. The first provider and the second part of a
    /// join bring their fields along; any other is matched by name.
    PartPath addProvider(PartPath path, const Object& provider);
    /// Puts a union or a join in the part's place, with the part inside.
    void wrap(const PartPath& path, PartKind kind);
    /// A union or a join of one part leaves that part behind, and a join that loses a side leaves the other.
    /// Gives the path of the nearest part that is left.
    PartPath remove(PartPath path);
    void swapSides(const PartPath& join);
    /// Adds conditions for the fields that match by name or InfoObject, keys before all others.
    void proposeConditions(const PartPath& join);

    /// Without logic, the provider no longer assigns the field.
    void assign(const PartPath& provider, const Name& field, const std::optional<RuleLogic>& logic);
    /// A direct assignment, and one for the currency or unit if that has none.
    void connect(const PartPath& provider, const Name& source, const Name& target);
    /// Gives each of these source fields, with its unit and compounding, an output field. No names: all its own fields.
    void addOutputFields(const PartPath& provider, std::vector<Name> sources);
    /// Assigns the open output fields as the union's other parts do, or else by name or InfoObject.
    void matchByName(const PartPath& provider);

    CompositePart& at(const PartPath& path);

private:
    std::vector<Name*> conditionsOn(const PartPath& side);
    std::set<Name> takenFor(const PartPath& provider);
    void replace(const PartPath& path, CompositePart part);

    Composite& m_composite;
    const Catalog& m_catalog;
};

} // namespace tributary
