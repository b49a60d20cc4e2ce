#include "model/project/dtp_guards.h"

#include "model/base/tr.h"
#include "model/catalog/delta_rule.h"
#include "model/catalog/filter_overlap.h"
#include "model/store/catalog_tables.h"
#include "model/store/deltas.h"

namespace tributary {
void guardChangedFlow(const Catalog& catalog, const DtpPlan& plan, const AdsoStore& target, const AdsoStore& source,
                      const StoredRequest& last) {
    if (!source.adso().has(Table::ChangeLog)) {
        return;
    }
    Catalog earlier = catalog;
    std::vector<const Object*> ran;
    for (const std::int64_t version : last.versions) {
        Object old = readVersion(target.database(), version);
        for (const Object* namesake : earlier.matches(old.reference())) {
            earlier.remove(namesake->id);
        }
        if (const Object& object = earlier.put(std::move(old)); object.type() == ObjectType::Transformation) {
            ran.push_back(&object);
        }
    }
    const bool lostValues =
        std::ranges::any_of(source.requests().withStatus(RequestStatus::Done, last.tsn), [](const Request& request) {
            return request.kind == RequestKind::Remodelling && !request.log.isEmpty();
        });
    const FlowPath before(earlier, ran);
    if (const auto field = fieldThatChangedItsValues(before, plan.path, lostValues)) {
        throw Error(Error::Code::NeedsConfirmation,
                    Tr::tr("This field gets other values than in the deltas loaded so far, so changes and deletions "
                           "would not cancel what is there. Delete all data of the ADSO and run the DTP again."),
                    {.object = target.object().name.text(), .field = field->text()});
    }
}

void guardOverlap(const DtpPlan& plan, const AdsoStore& target, const QString& selection) {
    const ObjectId source = plan.path.ends.source->id;
    const std::vector<DeltaHold> holds = RequestTable(target.database(), source).holders();
    const auto lastRequest = [&](const QString& of) {
        const auto last = target.requests().lastDelta(source, of);
        return last ? last->tsn : Tsn{};
    };
    for (const DeltaHold& other : holds) {
        // Once this filter has run after the other, the question has been answered.
        if (other.target == target.object().id && other.selection != selection &&
            lastRequest(other.selection) > lastRequest(selection) &&
            !areDisjoint(plan.dtp.filter, filterOf(other.selection, plan.path.source.fields),
                         plan.path.source.fields)) {
            throw Error(
                Error::Code::NeedsConfirmation,
                Tr::tr("It holds data of %1 under another filter that overlaps this one, so records would arrive "
                       "twice. Delete all its data and run the DTP again, or add a DTP for only the new records.")
                    .arg(plan.path.ends.source->name.text()),
                target.place());
        }
    }
}

} // namespace tributary
