#include "model/catalog/catalog.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QCryptographicHash>

#include <set>

namespace tributary {
namespace {

template <typename Key>
void unlist(std::multimap<Key, ObjectId>& index, const Key& key, ObjectId id) {
    const auto [first, last] = index.equal_range(key);
    const auto found = std::find_if(first, last, [&](const auto& entry) { return entry.second == id; });
    if (found != last) {
        index.erase(found);
    }
}

void sortObjects(std::vector<const Object*>& objects) {
    std::ranges::sort(objects, [](const Object* one, const Object* other) {
        if (one->type() != other->type() || one->name != other->name) {
            return std::pair(one->type(), one->name) < std::pair(other->type(), other->name);
        }
        return std::pair(one->reference().logicalSystem, one->id) <
               std::pair(other->reference().logicalSystem, other->id);
    });
    objects.erase(std::unique(objects.begin(), objects.end()), objects.end());
}

const Object* onlyOf(std::vector<const Object*> objects, std::initializer_list<ObjectType> types) {
    std::erase_if(objects, [&](const Object* object) { return std::ranges::count(types, object->type()) == 0; });
    return objects.size() == 1 ? objects.front() : nullptr;
}

/// The objects that the references of `object` resolve to.
std::vector<const Object*> mentionedBy(const Object& object, const Catalog& catalog) {
    std::vector<const Object*> found{catalog.infoAreaOf(object)};
    std::visit(
        [&](const auto& definition) {
            if constexpr (requires { catalog.endsOf(definition); }) {
                const Ends ends = catalog.endsOf(definition);
                found.insert(found.end(), {ends.source, ends.target});
            } else if constexpr (requires { definition.parent; }) {
                found.push_back(onlyOf(catalog.matches({.name = definition.parent}), {ObjectType::InfoArea}));
            }
        },
        object.definition);
    std::erase(found, nullptr);
    return found;
}

} // namespace

std::vector<const Object*> Catalog::objects() const {
    std::vector<const Object*> all;
    all.reserve(m_objects.size());
    for (const auto& [id, object] : m_objects) {
        all.push_back(object.get());
    }
    sortObjects(all);
    return all;
}

const Object* Catalog::find(ObjectId id) const {
    const auto found = m_objects.find(id);
    return found == m_objects.end() ? nullptr : found->second.get();
}

const Object& Catalog::get(ObjectId id) const {
    const Object* object = find(id);
    if (object == nullptr) {
        throw Error(Error::Code::NotFound, Tr::tr("The object is not deployed, or no longer exists."));
    }
    return *object;
}

std::vector<const Object*> Catalog::matches(const Reference& reference) const {
    std::vector<const Object*> found;
    const auto collect = [&](auto range) {
        for (auto entry = range.first; entry != range.second; ++entry) {
            const Reference full = find(entry->second)->reference();
            if ((!reference.type || reference.type == full.type) &&
                (reference.logicalSystem.isEmpty() || reference.logicalSystem == full.logicalSystem)) {
                found.push_back(find(entry->second));
            }
        }
    };
    if (!reference.name.isEmpty()) {
        collect(m_byName.equal_range(reference.name));
        collect(m_byUid.equal_range(reference.name.text().toUpper()));
    }
    sortObjects(found);
    return found;
}

const Object& Catalog::named(const QString& text, std::initializer_list<ObjectType> types) const {
    const std::vector<const Object*> all = matches(Reference::parse(text));
    QStringList ids;
    QStringList labels;
    const Object* chosen = nullptr;
    for (const Object* object : all) {
        if (types.size() == 0 || std::ranges::count(types, object->type()) > 0) {
            chosen = object;
            ids << object->lineageId();
        }
    }
    if (ids.size() == 1) {
        return *chosen;
    }
    if (ids.size() > 1) {
        throw Error(Error::Code::NotFound, Tr::tr("%1 is ambiguous; write one of: %2.").arg(text, ids.join(", ")));
    }
    for (const ObjectType type : types) {
        labels << labelOf(type);
    }
    throw Error(Error::Code::NotFound, all.empty() ? Tr::tr("The project has no deployed object named %1.").arg(text)
                                                   : Tr::tr("%1 has the type %2, but this needs: %3.")
                                                         .arg(text, labelOf(all.front()->type()), labels.join(", ")));
}

Reference Catalog::referenceTo(const Object& object) const {
    const Reference bare{.name = object.name};
    const auto isOther = [&](const Object* match) { return match->id != object.id; };
    return std::ranges::any_of(matches(bare), isOther) ? object.reference() : bare;
}

Name Catalog::freeName(const Name& wanted) const {
    Name name = wanted;
    for (int number = 2; m_byName.contains(name); ++number) {
        name = Name(wanted.text() + '_' + QString::number(number));
    }
    return name;
}

Ends Catalog::ends(const Reference& source, const Reference& target) const {
    return {.source = onlyOf(matches(source), {ObjectType::DataSource, ObjectType::Adso}),
            .target = onlyOf(matches(target), {ObjectType::Adso})};
}

Ends Catalog::endsOf(const Transformation& transformation) const {
    return ends(transformation.source, transformation.target);
}

Ends Catalog::endsOf(const Dtp& dtp) const {
    return ends(dtp.source, dtp.target);
}

const Object* Catalog::infoAreaOf(const Object& object) const {
    return onlyOf(matches({.name = object.infoArea}), {ObjectType::InfoArea});
}

const Object* Catalog::transformationOf(const Dtp& dtp) const {
    if (const Ends both = endsOf(dtp)) {
        for (const Object* feeder : feeders(both.target->id)) {
            if (endsOf(*feeder->as<Transformation>()) == both) {
                return feeder;
            }
        }
    }
    return nullptr;
}

DtpMode Catalog::modeOf(const Dtp& dtp) const {
    const Ends both = endsOf(dtp);
    const bool delta = both.source != nullptr && both.source != both.target && both.source->offersDelta();
    return dtp.mode.value_or(delta ? DtpMode::Delta : DtpMode::Full);
}

std::vector<const Object*> Catalog::feeders(ObjectId target) const {
    std::vector<const Object*> found = dependants(target);
    std::erase_if(found, [&](const Object* object) {
        const auto* transformation = object->as<Transformation>();
        return transformation == nullptr || endsOf(*transformation).target != find(target);
    });
    return found;
}

std::vector<const Object*> Catalog::dependants(ObjectId id) const {
    std::vector<const Object*> found;
    if (const Object* object = find(id)) {
        const auto [first, last] = m_byMention.equal_range(object->name);
        for (auto entry = first; entry != last; ++entry) {
            const Object* candidate = find(entry->second);
            if (std::ranges::count(mentionedBy(*candidate, *this), object) > 0) {
                found.push_back(candidate);
            }
        }
    }
    sortObjects(found);
    return found;
}

std::vector<ObjectId> Catalog::withNeeds(std::vector<ObjectId> ids) const {
    std::set<ObjectId> seen(ids.begin(), ids.end());
    for (std::size_t next = 0; next < ids.size(); ++next) {
        const Object* object = find(ids[next]);
        if (object == nullptr) {
            continue;
        }
        std::vector<const Object*> needs = mentionedBy(*object, *this);
        if (const auto* dtp = object->as<Dtp>()) {
            needs.push_back(transformationOf(*dtp));
        }
        for (const Object* need : needs) {
            if (need != nullptr && seen.insert(need->id).second) {
                ids.push_back(need->id);
            }
        }
    }
    return ids;
}

void Catalog::identify(Object& object) const {
    if (object.id == ObjectId{}) {
        object.id = newObjectId();
    }
    for (Field& field : object.fields()) {
        if (field.id == FieldId{}) {
            field.id = newFieldId();
        }
    }
    auto* transformation = object.as<Transformation>();
    if (transformation == nullptr) {
        return;
    }
    int last = 0;
    for (const Rule& rule : transformation->rules) {
        last = std::max(last, rule.number);
    }
    for (Rule& rule : transformation->rules) {
        rule.number = rule.number == 0 ? ++last : rule.number;
    }
    // A renamed transformation keeps its UID, so the one derived from this name may be taken.
    for (QByteArray seed = object.reference().text().toUtf8(); object.uid.isEmpty(); seed += '+') {
        const QString uid = QCryptographicHash::hash(seed, QCryptographicHash::Sha256).toHex().left(32).toUpper();
        object.uid = m_byUid.contains(uid) ? QString() : uid;
    }
}

const Object& Catalog::put(Object object) {
    remove(object.id);
    identify(object);
    return insert(std::make_shared<const Object>(std::move(object)));
}

const Object& Catalog::insert(std::shared_ptr<const Object> object) {
    const ObjectId id = object->id;
    m_byName.emplace(object->name, id);
    if (!object->uid.isEmpty()) {
        m_byUid.emplace(object->uid.toUpper(), id);
    }
    for (const Reference& reference : object->references()) {
        m_byMention.emplace(reference.name, id);
    }
    return *m_objects.emplace(id, std::move(object)).first->second;
}

void Catalog::remove(ObjectId id) {
    if (const Object* object = find(id)) {
        unlist(m_byName, object->name, id);
        unlist(m_byUid, object->uid.toUpper(), id);
        for (const Reference& reference : object->references()) {
            unlist(m_byMention, reference.name, id);
        }
        m_objects.erase(id);
    }
}

std::vector<ObjectId> Catalog::changedSince(const Catalog& before) const {
    std::vector<ObjectId> ids;
    for (const auto& [id, object] : m_objects) {
        const Object* old = before.find(id);
        if (old != object.get() && (old == nullptr || *old != *object)) {
            ids.push_back(id);
        }
    }
    for (const auto& [id, object] : before.m_objects) {
        if (!m_objects.contains(id)) {
            ids.push_back(id);
        }
    }
    return ids;
}

void Catalog::takeFrom(const Catalog& other, ObjectId id) {
    const auto found = other.m_objects.find(id);
    std::shared_ptr<const Object> object = found == other.m_objects.end() ? nullptr : found->second;
    remove(id);
    if (object) {
        insert(std::move(object));
    }
}

} // namespace tributary
