#include "model/project/chain_restart.h"

#include "model/base/tr.h"
#include "model/store/request_table.h"

#include <list>

namespace tributary {
namespace {

/// A DTP commits before its step is written, so the target's requests tell whether the step got that far.
void settleCutOffLoad(StepRun& step, const Catalog& catalog, Database& database) {
    const Object* object = catalog.find(step.object);
    const Dtp* dtp = object != nullptr ? object->as<Dtp>() : nullptr;
    const Ends ends = dtp != nullptr ? catalog.endsOf(*dtp) : Ends();
    // A delta never brings anything twice, and a destination may still wait for its delivery: these just run again.
    if (!ends || catalog.modeOf(*dtp) == DtpMode::Delta || ends.target->type() == ObjectType::OpenHub) {
        return;
    }
    std::vector<Request> loads;
    for (const Request& request : RequestTable(database, ends.target->id).all()) {
        if (request.tsn > step.lastTsn && request.dtp == step.object && request.status != RequestStatus::Failed &&
            request.status != RequestStatus::Cancelled) {
            loads.push_back(request);
        }
    }
    if (!loads.empty()) {
        step.status = ChainStatus::Succeeded;
        step.log = {Tr::tr("The run was cut off, but this load is complete.")};
        noteRequests(step, loads);
    }
}

/// As when a bad load is deleted so that its file can be corrected.
bool isTakenBack(const StepRun& step, Database& database) {
    return !step.requests.empty() && std::ranges::none_of(step.requests, [&](Tsn tsn) {
        return database.integer("SELECT count(*) FROM trib$requests WHERE tsn = ?", tsn) > 0;
    });
}

void takeOverStep(StepRun& step, StepRun earlier) {
    if (earlier.status == ChainStatus::Succeeded) {
        earlier.path = step.path;
        earlier.objectName = step.objectName;
        earlier.version = step.version;
        earlier.isRemoved = false;
        step = std::move(earlier);
        return;
    }
    step.asks = earlier.asks;
    step.earlierLog = earlier.earlierLog;
    if (earlier.works() && earlier.started.isValid()) {
        const QString when = earlier.started.toLocalTime().toString("yyyy-MM-dd HH:mm:ss");
        const QString what = earlier.requests.empty() ? labelOf(earlier.status) : Tr::tr("Taken back since");
        step.earlierLog << (when + ": " + what + ". " + earlier.log.join(' ')).trimmed();
    }
}

} // namespace

void takeOverSteps(std::vector<StepRun>& planned, std::vector<StepRun> earlier, const Catalog& catalog,
                   Database& database) {
    std::map<std::pair<StepKind, ObjectId>, std::list<StepRun*>> unclaimed;
    for (StepRun& step : earlier) {
        if (step.status == ChainStatus::Interrupted || step.status == ChainStatus::Cancelled) {
            settleCutOffLoad(step, catalog, database);
        } else if (isTakenBack(step, database)) {
            step.status = ChainStatus::Waiting;
        }
        step.isRemoved = true;
        unclaimed[{step.kind, step.object}].push_back(&step);
    }
    std::vector<bool> matched(planned.size());
    for (const bool byPath : {true, false}) {
        for (std::size_t index = 0; index < planned.size(); ++index) {
            StepRun& step = planned[index];
            std::list<StepRun*>& candidates = unclaimed[{step.kind, step.object}];
            const auto found = byPath ? std::ranges::find(candidates, step.path, &StepRun::path) : candidates.begin();
            if (!matched[index] && found != candidates.end()) {
                matched[index] = true;
                takeOverStep(step, **found);
                (*found)->isRemoved = false;
                candidates.erase(found);
            }
        }
    }
    std::ranges::copy_if(earlier, std::back_inserter(planned),
                         [](const StepRun& step) { return step.isRemoved && step.works() && step.started.isValid(); });
}

void noteRequests(StepRun& step, std::span<const Request> requests) {
    for (const Request& request : requests) {
        step.requests.push_back(request.tsn);
        step.log << request.summary() << request.log;
    }
}

} // namespace tributary
