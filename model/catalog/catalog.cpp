#include "model/catalog/catalog.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/catalog/composite_parts.h"
#include "model/catalog/mentions.h"

#include <QCryptographicHash>

#include <deque>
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

void numberRules(Object& object) {
    std::vector<std::span<Rule>> lists;
    if (auto* transformation = object.as<Transformation>()) {
        lists.emplace_back(transformation->rules);
    } else if (auto* composite = object.as<Composite>()) {
        for (CompositePart* part : partsOf(composite->root)) {
            lists.emplace_back(part->assignments);
        }
    }
    int last = 0;
    for (const Rule& rule : std::views::join(lists)) {
        last = std::max(last, rule.number);
    }
    for (Rule& rule : std::views::join(lists)) {
        rule.number = rule.number == 0 ? ++last : rule.number;
    }
}

struct ObjectMention {
    Reference reference;
    ObjectTypes types;
};

class MentionList : public Mentions {
public:
    FieldRenames visit(Reference& reference, ObjectTypes types) override {
        if (!reference.name.isEmpty()) {
            found.push_back({reference, types});
        }
        return {};
    }

    std::vector<ObjectMention> found;
};

} // namespace

struct Catalog::Entry {
    explicit Entry(Object value) : object(std::move(value)), segments(segmentsOf(object)) {
        MentionList list;
        tributary::mentions(list, object);
        mentions = std::move(list.found);
    }

    Object object;
    std::vector<Object> segments;
    std::vector<ObjectMention> mentions;
};

std::vector<const Object*> Catalog::objects() const {
    std::vector<const Object*> all;
    all.reserve(m_objects.size());
    for (const auto& [id, entry] : m_objects) {
        all.push_back(&entry->object);
    }
    sortObjects(all);
    return all;
}

const Object* Catalog::find(ObjectId id) const {
    const auto found = m_objects.find(ownerOf(id));
    if (found == m_objects.end()) {
        return nullptr;
    }
    const Entry& entry = *found->second;
    const auto segment = std::ranges::find(entry.segments, id, &Object::id);
    return entry.object.id == id ? &entry.object : segment != entry.segments.end() ? &*segment : nullptr;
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

const Object* Catalog::resolve(const Reference& reference, ObjectTypes types) const {
    std::vector<const Object*> found = matches(reference);
    std::erase_if(found, [&](const Object* object) { return !types.contains(object->type()); });
    if (found.size() > 1) {
        // A plain InfoObject does not make the name of a provider ambiguous.
        std::erase_if(found, [](const Object* object) {
            return object->as<InfoObject>() != nullptr && !object->as<InfoObject>()->mainSegment();
        });
    }
    return found.size() == 1 ? found.front() : nullptr;
}

const Object* Catalog::provider(const Reference& reference, ObjectTypes types) const {
    const Object* object = resolve(reference, types);
    const auto* infoObject = object != nullptr ? object->as<InfoObject>() : nullptr;
    if (infoObject == nullptr) {
        return object;
    }
    const auto segment = reference.segment ? reference.segment : infoObject->mainSegment();
    return segment ? find(idOfSegment(object->id, *segment)) : nullptr;
}

const Object& Catalog::namedProvider(const QString& text, ObjectTypes types) const {
    if (const Object* found = provider(Reference::parse(text), types)) {
        return *found;
    }
    throw Error(Error::Code::NotFound, Tr::tr("The InfoObject has no master data %1.").arg(text),
                {.object = named(text, types).name.text()});
}

const Object& Catalog::named(const QString& text, ObjectTypes types) const {
    const std::vector<const Object*> all = matches(Reference::parse(text));
    QStringList ids;
    const Object* chosen = nullptr;
    for (const Object* object : all) {
        if (types.isEmpty() || types.contains(object->type())) {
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
    throw Error(Error::Code::NotFound, all.empty() ? Tr::tr("The project has no deployed object named %1.").arg(text)
                                                   : Tr::tr("%1 has the type %2, but this needs: %3.")
                                                         .arg(text, labelOf(all.front()->type()), types.labels()));
}

Reference Catalog::referenceTo(const Object& object) const {
    const Reference bare{.name = object.name};
    const auto isOther = [&](const Object* match) { return match->id != object.id; };
    return segmentOf(object.id) || std::ranges::any_of(matches(bare), isOther) ? object.reference() : bare;
}

Name Catalog::freeName(const Name& wanted) const {
    Name name = wanted;
    for (int number = 2; m_byName.contains(name); ++number) {
        name = Name(wanted.text() + '_' + QString::number(number));
    }
    return name;
}

Ends Catalog::endsOf(const Transformation& transformation) const {
    return {provider(transformation.source, sourceTypes), provider(transformation.target, targetTypes)};
}

Ends Catalog::endsOf(const Dtp& dtp) const {
    return {provider(dtp.source, dtpSourceTypes), provider(dtp.target, dtpTargetTypes)};
}

const Object* Catalog::infoAreaOf(const Object& object) const {
    return resolve({.name = object.infoArea}, {ObjectType::InfoArea});
}

std::vector<std::vector<const Object*>> Catalog::pathsOf(const Dtp& dtp) const {
    using Path = std::vector<const Object*>;
    const Ends both = endsOf(dtp);
    std::vector<Path> complete;
    // Backwards from the target, the shorter ways first. Two visits of an InfoSource tell one way from several.
    std::deque<std::pair<const Object*, Path>> open;
    std::map<ObjectId, int> visits;
    if (both) {
        open.emplace_back(both.target, Path());
    }
    for (; !open.empty() && complete.size() < 2; open.pop_front()) {
        const auto& [reached, rest] = open.front();
        for (const Object* feeder : feeders(reached->id)) {
            const Object* source = endsOf(*feeder->as<Transformation>()).source;
            Path path{feeder};
            path.insert(path.end(), rest.begin(), rest.end());
            if (source == both.source && rest.size() >= dtp.via.size()) {
                if (rest.empty()) {
                    return {path};
                }
                complete.push_back(std::move(path));
            } else if (source != nullptr && source->type() == ObjectType::InfoSource &&
                       (dtp.via.empty() ||
                        (rest.size() < dtp.via.size() && dtp.via[dtp.via.size() - 1 - rest.size()] == source->name)) &&
                       ++visits[source->id] <= 2) {
                open.emplace_back(source, std::move(path));
            }
        }
    }
    return complete;
}

std::vector<const Object*> Catalog::pathOf(const Dtp& dtp) const {
    const auto paths = pathsOf(dtp);
    return paths.size() == 1 ? paths.front() : std::vector<const Object*>();
}

const Object* Catalog::transformationOf(const Dtp& dtp) const {
    const std::vector<const Object*> path = pathOf(dtp);
    return path.empty() ? nullptr : path.back();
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

std::vector<const Object*> Catalog::mentionedBy(ObjectId id) const {
    std::vector<const Object*> found;
    if (const auto entry = m_objects.find(ownerOf(id)); entry != m_objects.end()) {
        for (const ObjectMention& mention : entry->second->mentions) {
            found.push_back(resolve(mention.reference, mention.types));
        }
    }
    std::erase(found, nullptr);
    sortObjects(found);
    return found;
}

std::vector<const Object*> Catalog::dependants(ObjectId id) const {
    const Object* object = find(ownerOf(id));
    if (object == nullptr) {
        return {};
    }
    const auto meansIt = [&](const ObjectMention& mention) {
        return mention.reference.name == object->name && mention.types.contains(object->type()) &&
               resolve(mention.reference, mention.types) == object;
    };
    std::vector<const Object*> found;
    for (auto listed = m_byMention.lower_bound({object->name, ObjectId{}});
         listed != m_byMention.end() && listed->first == object->name; ++listed) {
        if (const Entry& entry = *m_objects.at(listed->second); std::ranges::any_of(entry.mentions, meansIt)) {
            found.push_back(&entry.object);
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
        std::vector<const Object*> needs = mentionedBy(object->id);
        if (const auto* dtp = object->as<Dtp>()) {
            std::ranges::copy(pathOf(*dtp), std::back_inserter(needs));
        }
        for (const Object* need : needs) {
            if (seen.insert(need->id).second) {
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
    for (Field* field : object.declaredFields()) {
        if (field->id == FieldId{}) {
            field->id = newFieldId();
        }
    }
    numberRules(object);
    if (!uidTypes.contains(object.type())) {
        return;
    }
    // A renamed object keeps its UID, so the one derived from this name may be taken.
    for (QByteArray seed = object.reference().text().toUtf8(); object.uid.isEmpty(); seed += '+') {
        const QString uid = QCryptographicHash::hash(seed, QCryptographicHash::Sha256).toHex().left(32).toUpper();
        object.uid = m_byUid.contains(uid) ? QString() : uid;
    }
}

const Object& Catalog::put(Object object) {
    remove(object.id);
    identify(object);
    return insert(std::make_shared<const Entry>(std::move(object)));
}

const Object& Catalog::insert(std::shared_ptr<const Entry> entry) {
    const Object& object = entry->object;
    m_byName.emplace(object.name, object.id);
    if (!object.uid.isEmpty()) {
        m_byUid.emplace(object.uid.toUpper(), object.id);
    }
    for (const ObjectMention& mention : entry->mentions) {
        m_byMention.emplace(mention.reference.name, object.id);
    }
    m_objects.emplace(object.id, std::move(entry));
    return object;
}

void Catalog::remove(ObjectId id) {
    if (const auto found = m_objects.find(id); found != m_objects.end()) {
        const Entry& entry = *found->second;
        unlist(m_byName, entry.object.name, id);
        unlist(m_byUid, entry.object.uid.toUpper(), id);
        for (const ObjectMention& mention : entry.mentions) {
            m_byMention.erase({mention.reference.name, id});
        }
        m_objects.erase(found);
    }
}

std::vector<ObjectId> Catalog::changedSince(const Catalog& before) const {
    std::vector<ObjectId> ids;
    for (const auto& [id, entry] : m_objects) {
        const Object* old = before.find(id);
        if (old != &entry->object && (old == nullptr || *old != entry->object)) {
            ids.push_back(id);
        }
    }
    for (const auto& [id, entry] : before.m_objects) {
        if (!m_objects.contains(id)) {
            ids.push_back(id);
        }
    }
    return ids;
}

void Catalog::takeFrom(const Catalog& other, ObjectId id) {
    const auto found = other.m_objects.find(id);
    std::shared_ptr<const Entry> entry = found == other.m_objects.end() ? nullptr : found->second;
    remove(id);
    if (entry) {
        insert(std::move(entry));
    }
}

} // namespace tributary
