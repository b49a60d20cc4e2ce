#include "model/catalog/view_flow.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/catalog/readable.h"

namespace tributary {

ViewFlow addViewFlow(Catalog& catalog, ObjectId view, const Name& adsoName) {
    const Object source = catalog.get(view);
    const auto& definition = std::get<OpenOdsView>(source.definition);
    if (!catalog.matches({.name = adsoName}).empty()) {
        throw Error(Error::Code::Refused, Tr::tr("Another object has the name %1.").arg(adsoName.text()));
    }
    Adso adso{.fields = plainFields(readableFields(source, catalog), ReadableField::Kind::Own),
              .keys = definition.keys,
              .snapshot = true};
    if (adso.keys.empty()) {
        adso.changeKind(AdsoKind::StagingInbound);
    } else if (const Name& language = definition.languageField;
               !language.isEmpty() && std::ranges::count(adso.keys, language) == 0) {
        adso.keys.push_back(language);
    }
    Transformation transformation;
    for (std::size_t index = 0; index < adso.fields.size(); ++index) {
        Field& field = adso.fields[index];
        const Name shown = field.name;
        field.id = {};
        field.column.clear();
        field.update.reset();
        if (isReserved(shown)) {
            adso.renameField(index, Name(shown.text() + "_2"));
        }
        transformation.setRule(field.name, DirectRule{shown});
    }
    const auto add = [&](const QString& name, Definition content) {
        const Object& added = catalog.put({.name = catalog.freeName(Name(name)),
                                           .infoArea = source.infoArea,
                                           .descriptions = source.descriptions,
                                           .definition = std::move(content)});
        return added.id;
    };
    ViewFlow flow{.adso = add(adsoName.isEmpty() ? source.name.text() + "_STORED" : adsoName.text(), adso)};
    const QString stem = Name::proposedFor(catalog.get(flow.adso).name.text()).text();
    transformation.source = catalog.referenceTo(source);
    transformation.target = catalog.referenceTo(catalog.get(flow.adso));
    flow.transformation = add("TO_" + stem, transformation);
    flow.dtp = add("LOAD_" + stem,
                   Dtp{.source = transformation.source, .target = transformation.target, .mode = DtpMode::Full});
    return flow;
}

} // namespace tributary
