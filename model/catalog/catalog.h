// A set of objects with the project's languages. Copies share their objects, so a job takes a snapshot cheaply.
#pragma once

#include "model/catalog/object.h"

#include <memory>
#include <set>

namespace tributary {

/// The two ends of a transformation or a DTP; null where a reference dangles or is ambiguous.
struct Ends {
    const Object* source = nullptr;
    const Object* target = nullptr;

    explicit operator bool() const { return source != nullptr && target != nullptr; }
    bool operator==(const Ends&) const = default;
};

class Catalog {
public:
    const std::vector<Language>& languages() const { return m_languages; }
    void setLanguages(std::vector<Language> languages) { m_languages = std::move(languages); }

    /// By type, then name, then logical system. Pointers live as long as a catalog holds that version of the object.
    std::vector<const Object*> objects() const;
    std::size_t size() const { return m_objects.size(); }
    /// Also finds the segments of InfoObjects, which objects() and matches() leave out.
    const Object* find(ObjectId id) const;
    /// Throws Error::Code::NotFound.
    const Object& get(ObjectId id) const;
    /// Every object that the reference could mean.
    std::vector<const Object*> matches(const Reference& reference) const;
    /// The one object of these types that it means; null if there is none, or several.
    const Object* resolve(const Reference& reference, ObjectTypes types) const;
    /// The same, but for an InfoObject the segment that the reference means, if it has that.
    const Object* provider(const Reference& reference, ObjectTypes types = providerTypes) const;
    /// The object that a user's name or lineage id means, among the given types (or all).
    /// Throws Error::Code::NotFound, also where it is ambiguous.
    const Object& named(const QString& text, ObjectTypes types = {}) const;
    /// The same, but for an InfoObject the segment that the name means.
    const Object& namedProvider(const QString& text, ObjectTypes types = providerTypes) const;
    /// The shortest reference that means this object and no other.
    Reference referenceTo(const Object& object) const;
    /// `wanted`, or `wanted` with a number, so that no object has the name.
    Name freeName(const Name& wanted) const;

    Ends endsOf(const Transformation& transformation) const;
    Ends endsOf(const Dtp& dtp) const;
    const Object* infoAreaOf(const Object& object) const;
    /// The ways from the DTP's source to its target that its `via` allows, each as transformations in their order.
    /// A way without an InfoSource wins. It gives two at most, which is enough to tell that the DTP must choose.
    std::vector<std::vector<const Object*>> pathsOf(const Dtp& dtp) const;
    /// The transformations that the DTP runs; empty unless there is exactly one way.
    std::vector<const Object*> pathOf(const Dtp& dtp) const;
    /// The last of these.
    const Object* transformationOf(const Dtp& dtp) const;
    DtpMode modeOf(const Dtp& dtp) const;
    /// The transformations into an object.
    std::vector<const Object*> feeders(ObjectId target) const;
    /// The objects that this one mentions, its InfoArea among them.
    std::vector<const Object*> mentionedBy(ObjectId id) const;
    /// The objects that mention this one, or for a segment its InfoObject.
    std::vector<const Object*> dependants(ObjectId id) const;
    /// These objects and, repeatedly, what they mention; a DTP also needs its transformations.
    std::vector<ObjectId> withNeeds(std::vector<ObjectId> ids) const;

    /// Gives the object, its fields and its rules the ids, UID and numbers that they lack.
    void identify(Object& object) const;
    /// Adds the object, identified, or replaces the one of the same id.
    const Object& put(Object object);
    /// Like put(), and the dependants follow where the object or its fields have new names.
    /// Fields take on what their InfoObjects say.
    const Object& putAndFollowRenames(Object object);
    void remove(ObjectId id);

    /// The objects that were added, changed or removed on the way from `before` to this catalog.
    std::vector<ObjectId> changedSince(const Catalog& before) const;
    /// Takes over the object as `other` has it, or removes it if `other` lacks it.
    void takeFrom(const Catalog& other, ObjectId id);
    /// takeFrom() for each of these, while all other objects follow their renames.
    void takeAndFollowRenames(const Catalog& other, std::span<const ObjectId> ids);

private:
    struct Entry;

    const Object& insert(std::shared_ptr<const Entry> entry);
    void followInfoObjects(ObjectId changed);

    std::vector<Language> m_languages{Language("en"), Language("de")};
    std::map<ObjectId, std::shared_ptr<const Entry>> m_objects;
    std::multimap<Name, ObjectId> m_byName;
    std::set<std::pair<Name, ObjectId>> m_byMention;
    std::multimap<QString, ObjectId> m_byUid;
};

} // namespace tributary
