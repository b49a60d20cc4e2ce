// The deployed provider that a query reads, and what its characteristics lean on.
#pragma once

#include "model/catalog/query_names.h"
#include "model/store/aggregate_table.h"

namespace tributary::query {

/// A characteristic with the fields that tell its values apart.
struct KeyedField {
    std::vector<Field> key{};            ///< Its compounding, then the field itself.
    ObjectId hierarchyOwner{};           ///< Empty if it cannot have hierarchies.
    std::vector<FieldType> ownerTypes{}; ///< Of the key in those hierarchies, which an association need not share.

    const Field& field() const { return key.back(); }
    /// As users read it: the cells with slashes between them, and # for an initial one.
    QString textOf(std::span<const Cell> cells) const;
    /// The cells as one string that is equal for values which the hierarchies take for one.
    std::string nodeKeyOf(std::span<const Cell> cells) const;
    /// The restrictions that select just this value.
    std::vector<Restriction> selectionOf(std::span<const Cell> cells) const;
};

/// Whether the value shows as #.
bool isUnassigned(const FieldType& type, Cell cell);

class Source {
public:
    /// Throws Error::Code::InvalidModel if the provider is not deployed.
    Source(const ProjectFile& project, const Reference& provider, std::span<const Object> drafts = {});
    Q_DISABLE_COPY_MOVE(Source)
    ~Source() = default;

    const ProjectFile& project() const { return m_project; }
    const Catalog& catalog() const { return m_catalog; }
    /// Of the project, when the catalog was read.
    const ProjectState& state() const { return m_state; }
    const Object& provider() const { return *m_provider; }
    MeasureScope scope(std::span<const QueryKeyFigure> elements = {}) const { return {m_catalog, m_fields, elements}; }
    /// Throws Error::Code::NotFound.
    KeyedField characteristic(const Name& name) const;

private:
    ProjectFile m_project;
    Catalog m_catalog;
    ProjectState m_state;
    const Object* m_provider = nullptr;
    std::vector<ReadableField> m_fields;
};

} // namespace tributary::query
