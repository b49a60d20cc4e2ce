// A set of objects with the project's languages. Copies share their objects, so a job takes a snapshot cheaply.
#pragma once

#include "model/catalog/object.h"

#include <memory>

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
    const Object* find(ObjectId id) const;
    /// Throws Error::Code::NotFound.
    const Object& get(ObjectId id) const;
    /// Every object that the reference could mean.
    std::vector<const Object*> matches(const Reference& reference) const;
    /// The object that a user's name or lineage id means, among the given types (or all).
    /// Throws Error::Code::NotFound, also where it is ambiguous.
    const Object& named(const QString& text, std::initializer_list<ObjectType> types = {}) const;
    /// The shortest reference that means this object and no other.
    Reference referenceTo(const Object& object) const;
    /// `wanted`, or `wanted` with a number, so that no object has the name.
    Name freeName(const Name& wanted) const;

    Ends endsOf(const Transformation& transformation) const;
    Ends endsOf(const Dtp& dtp) const;
    const Object* infoAreaOf(const Object& object) const;
    /// The transformation that the DTP runs.
    const Object* transformationOf(const Dtp& dtp) const;
    DtpMode modeOf(const Dtp& dtp) const;
    /// The transformations into an object.
    std::vector<const Object*> feeders(ObjectId target) const;
    /// The objects that mention this one.
    std::vector<const Object*> dependants(ObjectId id) const;
    /// These objects and, repeatedly, what they mention; a DTP also needs its transformation.
    std::vector<ObjectId> withNeeds(std::vector<ObjectId> ids) const;

    /// Gives the object, its fields and its rules the ids, UID and numbers that they lack.
    void identify(Object& object) const;
    /// Adds the object, identified, or replaces the one of the same id.
    const Object& put(Object object);
    /// Like put(), and the dependants follow where the object or its fields have new names.
    const Object& putAndFollowRenames(Object object);
    void remove(ObjectId id);

    /// The objects that were added, changed or removed on the way from `before` to this catalog.
    std::vector<ObjectId> changedSince(const Catalog& before) const;
    /// Takes over the object as `other` has it, or removes it if `other` lacks it.
    void takeFrom(const Catalog& other, ObjectId id);
    /// takeFrom() for each of these, while all other objects follow their renames.
    void takeAndFollowRenames(const Catalog& other, std::span<const ObjectId> ids);

private:
    const Object& insert(std::shared_ptr<const Object> object);
    Ends ends(const Reference& source, const Reference& target) const;

    std::vector<Language> m_languages{Language("en"), Language("de")};
    std::map<ObjectId, std::shared_ptr<const Object>> m_objects;
    std::multimap<Name, ObjectId> m_byName;
    std::multimap<Name, ObjectId> m_byMention;
    std::multimap<QString, ObjectId> m_byUid;
};

} // namespace tributary
