#include "model/query/source.h"

#include "model/base/tr.h"
#include "model/store/catalog_tables.h"
#include "model/store/connection.h"
#include "model/store/layout.h"
#include "model/values/format.h"
#include "model/values/parse.h"

namespace tributary::query {

bool isUnassigned(const FieldType& type, Cell cell) {
    return !type.isNumber() && cell == initialCell(type);
}

QString KeyedField::textOf(std::span<const Cell> cells) const {
    QStringList parts;
    const std::span<const Field> fields = std::span(key).last(cells.size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const FieldType& type = fields[index].type;
        parts << (isUnassigned(type, cells[index]) ? QString("#") : tributary::textOf(type, cells[index]));
    }
    return parts.join('/');
}

std::vector<Restriction> KeyedField::selectionOf(std::span<const Cell> cells) const {
    std::vector<Restriction> selection;
    const std::span<const Field> fields = std::span(key).last(cells.size());
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const FieldType& type = fields[index].type;
        // Only as a pattern does # stand for itself.
        const bool isHash = !type.isNumber() && cells[index] == "#";
        selection.push_back(
            {.condition = {.field = fields[index].name,
                           .comparison = isHash ? Comparison::Pattern : Comparison::Equal,
                           .low = isUnassigned(type, cells[index]) ? QString("#")
                                                                   : tributary::textOf(type, cells[index])}});
    }
    return selection;
}

Source::Source(const ProjectFile& project, const Reference& provider, std::span<const Object> drafts)
    : m_project(project) {
    Reader reader(project);
    m_catalog = readDeployed(reader);
    m_state = stateOf(reader);
    for (const Object& draft : drafts) {
        if (keyFigureTypes.contains(draft.type())) {
            m_catalog.put(draft);
        }
    }
    m_provider = m_catalog.provider(provider, reportingTypes);
    if (m_provider == nullptr) {
        throw Error(Error::Code::InvalidModel, provider.name.isEmpty()
                                                   ? Tr::tr("Choose a provider.")
                                                   : Tr::tr("The provider %1 is not deployed.").arg(provider.text()));
    }
    m_fields = readableFields(*m_provider, m_catalog);
}

KeyedField Source::characteristic(const Name& name) const {
    const ReadableField* found = findReadable(m_fields, name);
    if (found == nullptr || found->field.isKeyFigure()) {
        throw Error(Error::Code::NotFound,
                    Tr::tr("%1 has no characteristic %2.").arg(m_provider->name.text(), name.text()));
    }
    const Object* owner = hierarchyOwnerOf(*found, m_catalog);
    KeyedField keyed{.hierarchyOwner = owner != nullptr ? owner->id : ObjectId{}};
    for (const Name& part : found->key.empty() ? std::vector{name} : found->key) {
        keyed.key.push_back(findReadable(m_fields, part)->field);
    }
    if (const InfoObject* master = owner != nullptr ? m_catalog.get(ownerOf(owner->id)).as<InfoObject>() : nullptr) {
        std::ranges::transform(master->compounding, std::back_inserter(keyed.ownerTypes), &Field::type);
        keyed.ownerTypes.push_back(master->type);
    }
    return keyed;
}

std::string KeyedField::nodeKeyOf(std::span<const Cell> cells) const {
    std::string joined;
    std::string converted;
    for (std::size_t part = 0; part < cells.size(); ++part) {
        converted.clear();
        const bool differs = part < ownerTypes.size() && ownerTypes[part] != key[part].type;
        appendDataCell(joined,
                       differs && succeeded(convertCell(converted, ownerTypes[part], key[part].type, cells[part]))
                           ? Cell(converted)
                           : cells[part]);
    }
    return joined;
}

} // namespace tributary::query
