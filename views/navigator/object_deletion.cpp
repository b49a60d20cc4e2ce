#include "views/navigator/object_deletion.h"

#include "model/base/tr.h"
#include "views/common/messages.h"
#include "views/editors/editor.h"

namespace tributary {
namespace {

QString consequencesOf(const Document& document, const Object& object) {
    QStringList lines;
    const std::vector<const Object*> dependants = document.working().dependants(object.id);
    if (object.type() == ObjectType::InfoArea && !dependants.empty()) {
        lines << Tr::tr("What it holds moves up one level: %Ln object(s).", nullptr,
                        static_cast<int>(dependants.size()));
    } else if (!dependants.empty()) {
        lines << Tr::tr("These are deleted with it:");
        for (const Object* dependant : dependants) {
            lines << "  " + document.labelOf(dependant->id);
        }
    }
    if (document.deployed().find(object.id) != nullptr) {
        lines
            << (object.type() == ObjectType::Adso
                    ? Tr::tr(
                          "Its data and requests are removed when you deploy the deletion. Until then you can undo it.")
                    : Tr::tr("The deletion takes effect when you deploy it. Until then you can undo it."));
    }
    return lines.join('\n');
}

void deleteFrom(Catalog& catalog, ObjectId id) {
    const Catalog before = catalog;
    const Object* object = before.find(id);
    for (const Object* dependant : before.dependants(id)) {
        if (object->type() == ObjectType::InfoArea) {
            Object moved = *dependant;
            setFolder(moved, folderOf(*object));
            catalog.put(std::move(moved));
        } else {
            catalog.remove(dependant->id);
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
