#include "views/document/catalog_patch.h"

namespace tributary {

CatalogPatch CatalogPatch::between(const Catalog& from, const Catalog& to) {
    CatalogPatch patch{.ids = to.changedSince(from)};
    std::ranges::sort(patch.ids);
    for (const ObjectId id : patch.ids) {
        patch.objects.takeFrom(to, id);
    }
    if (from.languages() != to.languages()) {
        patch.languages = to.languages();
    }
    return patch;
}

void CatalogPatch::applyTo(Catalog& catalog) const {
    for (const ObjectId id : ids) {
        catalog.takeFrom(objects, id);
    }
    if (languages) {
        catalog.setLanguages(*languages);
    }
}

bool agreeOn(ObjectId id, const Catalog& one, const Catalog& other) {
    const Object* first = one.find(id);
    const Object* second = other.find(id);
    return first == second || (first != nullptr && second != nullptr && *first == *second);
}

} // namespace tributary
