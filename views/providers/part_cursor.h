// The part of a composite that is being edited.
#pragma once

#include "model/catalog/composite_editing.h"
#include "views/document/document.h"

namespace tributary {

struct PartCursor {
    Document* document = nullptr;
    ObjectId id{};
    PartPath path{};

    const Catalog& catalog() const { return document->working(); }
    const Composite& composite() const { return std::get<Composite>(catalog().get(id).definition); }
    /// Null where the part or the composite is gone.
    const CompositePart* part() const { return catalog().find(id) != nullptr ? partAt(composite(), path) : nullptr; }

    /// One undo step; gives whether it has changed anything.
    bool edit(const QString& text, const std::function<void(CompositeEdit&)>& modify,
              const QString& mergeKey = {}) const {
        if (part() == nullptr) {
            return false;
        }
        const Composite before = composite();
        document->edit(
            id, text,
            [&](Object& object) {
                CompositeEdit change(std::get<Composite>(object.definition), catalog());
                modify(change);
            },
            mergeKey);
        return composite() != before;
    }
};

} // namespace tributary
