// Some objects of a catalog, with their absence noted too: what an undo step or a recovery file holds.
#pragma once

#include "model/catalog/catalog.h"

namespace tributary {

struct CatalogPatch {
    std::vector<ObjectId> ids{};
    Catalog objects{}; ///< An id that it lacks is removed.
    std::optional<std::vector<Language>> languages{};

    /// What turns `from` into `to`.
    static CatalogPatch between(const Catalog& from, const Catalog& to);
    bool isEmpty() const { return ids.empty() && !languages; }
    void applyTo(Catalog& catalog) const;
};

/// Whether both catalogs have the same version of the object, or both lack it.
bool agreeOn(ObjectId id, const Catalog& one, const Catalog& other);

} // namespace tributary
