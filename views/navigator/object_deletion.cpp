#include "views/navigator/object_deletion.h"

#include "model/base/tr.h"
#include "views/common/messages.h"
#include "views/editors/editor.h"

namespace tributary {
namespace {

/// Whether the object is a transformation or a DTP that starts or ends at that one.
bool endsAt(const Object& link, ObjectId id, const Catalog& catalog) {
    const auto* transformation = link.as<Transformation>();
    const auto* dtp = link.as<Dtp>();
    const Ends ends = transformation != nullptr ? catalog.endsOf(*transformation)
                      : dtp != nullptr          ? catalog.endsOf(*dtp)
                                                : Ends();
    return std::ranges::any_of(std::array{ends.source, ends.target},
                               [id](const Object* end) { return end != nullptr && ownerOf(end->id) == id; });
}

/// Makes plain fields of those that stand for the InfoObject, and tells whether there were any.
bool detach(Object& object, const Object& infoObject) {
    bool found = false;
    for (Field* field : object.declaredFields()) {
        if (infoObject.type() == ObjectType::InfoObject && field->infoObject == infoObject.name) {
            field->infoObject = {};
            field->descriptions = field->descriptions.empty() ? infoObject.descriptions : field->descriptions;
            found = true;
        }
    }
    return found;
}

QString consequencesOf(const Document& document, const Object& object) {
    const Catalog& catalog = document.working();
    QStringList lines;
    QStringList deleted;
    QStringList detached;
    QStringList dangling;
    const std::vector<const Object*> dependants = catalog.dependants(object.id);
    if (object.type() != ObjectType::InfoArea) {
        for (const Object* dependant : dependants) {
            if (endsAt(*dependant, object.id, catalog)) {
                deleted << document.labelOf(dependant->id);
                for (const Object* chain : catalog.dependants(dependant->id)) {
                    dangling << document.labelOf(chain->id);
                }
            } else {
                Object changed = *dependant;
                (detach(changed, object) ? detached : dangling) << document.labelOf(dependant->id);
            }
        }
    } else if (!dependants.empty()) {
        lines << Tr::tr("What it holds moves up one level: %Ln object(s).", nullptr,
                        static_cast<int>(dependants.size()));
    }
    dangling.removeDuplicates();
    for (const auto& [heading, labels] :
         {std::pair(Tr::tr("These are deleted with it:"), deleted),
          std::pair(Tr::tr("These keep a plain field in its place:"), detached),
          std::pair(Tr::tr("These still use what is deleted, and need a change:"), dangling)}) {
        if (!labels.isEmpty()) {
            lines << heading + "\n  " + labels.join("\n  ");
        }
    }
    if (const Object* deployed = document.deployed().find(object.id)) {
        lines << (deployed->stores().empty()
                      ? Tr::tr("The deletion takes effect when you deploy it. Until then you can undo it.")
                      : Tr::tr("Its data and requests are removed when you deploy the deletion. Until then you can "
                               "undo it."));
    }
    return lines.join('\n');
}

void deleteFrom(Catalog& catalog, ObjectId id) {
    const Catalog before = catalog;
    const Object* object = before.find(id);
    for (const Object* dependant : before.dependants(id)) {
        Object changed = *dependant;
        if (object->type() == ObjectType::InfoArea) {
            setFolder(changed, folderOf(*object));
            catalog.put(std::move(changed));
        } else if (endsAt(*dependant, id, before)) {
            catalog.remove(dependant->id);
        } else if (detach(changed, *object)) {
            catalog.put(std::move(changed));
        }
    }
    catalog.remove(id);
}

} // namespace

void askToDelete(Document& document, ObjectId id, QWidget* parent) {
    const Object& object = document.working().get(id);
    confirm(parent,
            {.headline = Tr::tr("Delete %1?").arg(document.labelOf(id)),
             .details = consequencesOf(document, object),
             .accept = Tr::tr("Delete")},
            [&document, id, text = Tr::tr("Delete %1").arg(object.name.text())] {
                document.change(text, [id](Catalog& catalog) { deleteFrom(catalog, id); });
            });
}

void revertToDeployed(Document& document, ObjectId id) {
    const Object& deployed = document.deployed().get(id);
    document.change(Tr::tr("Revert %1").arg(deployed.name.text()),
                    [&](Catalog& catalog) { catalog.putAndFollowRenames(deployed); });
}

} // namespace tributary
