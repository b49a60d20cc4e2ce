// The checks of a DTP.
#include "model/base/tr.h"
#include "model/catalog/delta_rule.h"
#include "model/catalog/filter_overlap.h"

namespace tributary {
namespace {

void checkSettings(Checker& checker, const Dtp& dtp, const Object& source) {
    try {
        const RowFilter bound(dtp.filter, source.fields());
    } catch (const Error& error) {
        checker.error(Tr::tr("Filter: %1").arg(error.message()), Name(error.place().field));
    }
    for (const Name& field : dtp.semanticKey) {
        if (findField(source.fields(), field) == nullptr) {
            checker.error(Tr::tr("The semantic key names a field that %1 does not have.").arg(source.name.text()),
                          field);
        }
    }
    if (dtp.packageSize < 1 || dtp.packageSize > Dtp::maxPackageSize) {
        checker.error(Tr::tr("The package size must be from 1 to %L1.").arg(Dtp::maxPackageSize));
    }
}

void checkPath(Checker& checker, const Dtp& dtp, const Ends& ends, DtpMode mode) {
    const auto paths = checker.catalog.pathsOf(dtp);
    if (paths.size() == 1) {
        checkDeltaRule(checker, {checker.catalog, paths.front()}, dtp.filter, mode);
        return;
    }
    checker.add(Severity::BlocksRun,
                (paths.empty() ? Tr::tr("There is no transformation from %1 to %2.")
                               : Tr::tr("Several ways lead from %1 to %2. Name the InfoSources to go through."))
                    .arg(ends.source->name.text(), ends.target->name.text()));
}

std::vector<const Object*> deltaDtpsInto(const Catalog& catalog, const Object& target) {
    std::vector<const Object*> found = catalog.dependants(target.id);
    std::erase_if(found, [&](const Object* object) {
        const Dtp* dtp = object->as<Dtp>();
        return dtp == nullptr || !catalog.endsOf(*dtp) || catalog.endsOf(*dtp).target != &target ||
               catalog.modeOf(*dtp) != DtpMode::Delta;
    });
    return found;
}

/// Whether deltas lead from the DTP's target back to its source.
bool closesLoop(const Catalog& catalog, const Ends& ends) {
    std::set<const Object*> seen{ends.source};
    for (std::vector open{ends.source}; !open.empty() && !seen.contains(ends.target);) {
        const Object* reached = open.back();
        open.pop_back();
        for (const Object* feeder : deltaDtpsInto(catalog, *reached)) {
            if (const Object* source = catalog.endsOf(*feeder->as<Dtp>()).source; seen.insert(source).second) {
                open.push_back(source);
            }
        }
    }
    return seen.contains(ends.target);
}

void checkDelta(Checker& checker, const Dtp& dtp, const Ends& ends) {
    const Catalog& catalog = checker.catalog;
    if (!ends.source->offersDelta()) {
        checker.error(
            (ends.source->type() == ObjectType::DataSource
                 ? Tr::tr("%1 offers no delta. Give it a file pattern such as orders-*.csv, or use the mode full.")
                 : Tr::tr("%1 offers no delta. Use the mode full."))
                .arg(ends.source->name.text()));
    } else if (ends.source == ends.target) {
        checker.error(Tr::tr("An ADSO cannot feed itself by delta. Use the mode full."));
    } else if (closesLoop(catalog, ends)) {
        checker.add(Severity::Warning, Tr::tr("Deltas lead from %1 back to %2, so a record can go round without end. "
                                              "Use the mode full for one of these DTPs.")
                                           .arg(ends.target->name.text(), ends.source->name.text()));
    }
    for (const Object* other : deltaDtpsInto(catalog, *ends.target)) {
        const Dtp& twin = *other->as<Dtp>();
        if (other->id != checker.object.id && catalog.endsOf(twin) == ends &&
            !areDisjoint(dtp.filter, twin.filter, ends.source->fields())) {
            checker.error(
                Tr::tr("%1 fetches the same delta, so each record would arrive twice.").arg(other->name.text()) + ' ' +
                Tr::tr("Give the two filters that exclude each other."));
        }
    }
}

} // namespace

void check(Checker& checker, const Dtp& dtp) {
    const Ends ends = checker.resolveEnds(dtp.source, dtpSourceTypes, dtp.target, dtpTargetTypes);
    for (const Name& infoSource : dtp.via) {
        checker.resolve({.name = infoSource}, {ObjectType::InfoSource});
    }
    if (!ends) {
        return;
    }
    const DtpMode mode = checker.catalog.modeOf(dtp);
    checkSettings(checker, dtp, *ends.source);
    checkPath(checker, dtp, ends, mode);
    if (mode == DtpMode::Delta) {
        checkDelta(checker, dtp, ends);
    } else if (dtp.errorStack && ends.target->type() == ObjectType::OpenHub) {
        checker.error(
            Tr::tr("A full load replaces the destination's content, so no record can follow it from an error stack."));
    }
}

} // namespace tributary
