#include "model/catalog/problem.h"

#include "model/base/tr.h"
#include "model/catalog/checker.h"

namespace tributary {
namespace {

QString describeMissing(const Reference& reference, ObjectTypes types, const Catalog& catalog) {
    const std::vector<const Object*> namesakes = catalog.matches({.name = reference.name});
    return namesakes.empty() || types.contains(namesakes.front()->type())
               ? Tr::tr("The project has no object %1.").arg(reference.text())
               : Tr::tr("%1 has the type %2, but this needs: %3.")
                     .arg(reference.name.text(), labelOf(namesakes.front()->type()), types.labels());
}

} // namespace

void Checker::checkName(const Name& name, const Name& field) {
    if (name.isEmpty()) {
        error(Tr::tr("A name is missing."), field);
    } else if (!name.isRegular()) {
        error(Tr::tr("\"%1\" is not a valid name: use letters, digits and underscores.").arg(name.text()), field);
    } else if (name.text().size() > Name::maxLength) {
        error(Tr::tr("A name has at most %1 characters.").arg(Name::maxLength), field);
    }
}

const Object* Checker::resolve(const Reference& reference, ObjectTypes types, const Name& field) {
    const Object* found = catalog.resolve(reference, types);
    if (found == nullptr) {
        QStringList ids;
        for (const Object* match : catalog.matches(reference)) {
            if (types.contains(match->type())) {
                ids << match->reference().text();
            }
        }
        error(reference.name.isEmpty()
                  ? (types.labels().contains(',') ? Tr::tr("Choose an object.")
                                                  : Tr::tr("Choose an object of the type %1.").arg(types.labels()))
              : ids.isEmpty() ? describeMissing(reference, types, catalog)
                              : Tr::tr("%1 is ambiguous; write one of: %2.").arg(reference.text(), ids.join(", ")),
              field);
    }
    return found;
}

const Object* Checker::resolveProvider(const Reference& reference, ObjectTypes types, const Name& field) {
    const Object* provider = catalog.provider(reference, types);
    if (provider == nullptr && resolve(reference, types, field) != nullptr) {
        error(Tr::tr("The InfoObject has no master data %1.").arg(reference.text()), field);
    }
    return provider;
}

Ends Checker::resolveEnds(const Reference& source, ObjectTypes sources, const Reference& target, ObjectTypes targets) {
    Ends ends;
    if (source.name.isEmpty()) {
        error(Tr::tr("Choose a source."));
    } else {
        ends.source = resolveProvider(source, sources);
    }
    if (target.name.isEmpty()) {
        error(Tr::tr("Choose a target."));
    } else {
        ends.target = resolveProvider(target, targets);
    }
    return ends;
}

QString labelOf(Severity severity) {
    switch (severity) {
    case Severity::Hint: return Tr::tr("hint");
    case Severity::Warning: return Tr::tr("warning");
    default: return Tr::tr("error");
    }
}

std::vector<Problem> problemsOf(const Object& object, const Catalog& catalog) {
    Checker checker{.object = object, .catalog = catalog};
    checker.checkName(object.name);
    const auto isOther = [&](const Object* other) { return other->id != object.id && other->type() == object.type(); };
    if (!object.name.isEmpty() && std::ranges::any_of(catalog.matches(object.reference()), [&](const Object* other) {
            return isOther(other) && other->name == object.name;
        })) {
        checker.error(Tr::tr("Another object of this type has the same name."));
    }
    if (!object.uid.isEmpty()) {
        const Name uid(object.uid);
        if (!uid.isRegular()) {
            checker.error(Tr::tr("\"%1\" is not a valid UID: use letters, digits and underscores.").arg(object.uid));
        } else if (std::ranges::any_of(catalog.matches({.name = uid, .type = object.type()}), isOther)) {
            checker.error(Tr::tr("Another object has the UID %1.").arg(object.uid));
        }
    }
    if (!object.infoArea.isEmpty() && catalog.infoAreaOf(object) == nullptr) {
        checker.error(Tr::tr("The InfoArea %1 does not exist.").arg(object.infoArea.text()));
    }
    std::visit([&](const auto& definition) { check(checker, definition); }, object.definition);
    return std::move(checker.problems);
}

std::vector<Problem> problemsOf(const Catalog& catalog) {
    std::vector<Problem> problems;
    for (const Object* object : catalog.objects()) {
        std::ranges::move(problemsOf(*object, catalog), std::back_inserter(problems));
    }
    return problems;
}

QString describe(const Problem& problem, const Catalog& catalog) {
    const Object& object = catalog.get(problem.object);
    Place place{.object = object.name.text(), .field = problem.field.text()};
    if (object.type() == ObjectType::ProcessChain && !place.field.isEmpty()) {
        place = {.object = Tr::tr("%1, step %2").arg(place.object, place.field)};
    }
    return Error(Error::Code::InvalidModel, problem.message, place).text();
}

void refuseProblems(const Catalog& catalog, std::span<const ObjectId> ids, Severity least) {
    constexpr qsizetype mostListed = 20;
    QStringList lines;
    for (const ObjectId id : ids) {
        if (const Object* object = catalog.find(id)) {
            for (const Problem& problem : problemsOf(*object, catalog)) {
                if (problem.severity >= least) {
                    lines << describe(problem, catalog);
                }
            }
        }
    }
    if (const qsizetype more = lines.size() - mostListed; more > 0) {
        lines.resize(mostListed);
        lines << Tr::tr("And %Ln more error(s).", nullptr, static_cast<int>(more));
    }
    if (!lines.isEmpty()) {
        throw Error(Error::Code::InvalidModel, lines.join('\n'));
    }
}

} // namespace tributary
