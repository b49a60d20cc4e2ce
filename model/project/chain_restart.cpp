#include "model/project/chain_restart.h"

#include "model/base/tr.h"
#include "model/files/file_pattern.h"
#include "model/store/connection.h"
#include "model/store/request_table.h"

#include <QFileInfo>

#include <list>

namespace tributary {
namespace {

/// As when a bad load is deleted so that its file can be corrected.
bool isTakenBack(const StepRun& step, Database& database) {
    return step.status == ChainStatus::Succeeded && !std::ranges::all_of(step.requests, [&](Tsn tsn) {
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
    step.lastTsn = earlier.lastTsn;
    step.earlierLog = earlier.earlierLog;
    if (earlier.works() && earlier.started.isValid()) {
        const QString when = earlier.started.toLocalTime().toString("yyyy-MM-dd HH:mm:ss");
        const QString what =
            earlier.status != ChainStatus::Waiting ? labelOf(earlier.status) : Tr::tr("Taken back since");
        step.earlierLog << (when + ": " + what + ". " + earlier.log.join(' ')).trimmed();
    }
}

} // namespace

void takeOverSteps(std::vector<StepRun>& planned, std::vector<StepRun> earlier, Database& database) {
    std::map<std::pair<StepKind, ObjectId>, std::list<StepRun*>> unclaimed;
    for (StepRun& step : earlier) {
        if (isTakenBack(step, database)) {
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

std::vector<Request> loadsOf(const StepRun& step, const ProjectFile& project, const Catalog& catalog) {
    const Object* target = catalog.endsOf(std::get<Dtp>(catalog.get(step.object).definition)).target;
    Reader reader(project);
    // What was posted from the error stack names its file too, but is no load of that file. The stack
    // forgets a post along with its records; then only its log tells.
    std::set<Tsn> posts;
    for (Statement row = reader.query("SELECT DISTINCT posted_by FROM trib$errors WHERE posted_by > ?", step.lastTsn);
         row.step();) {
        posts.insert(Tsn{row.integer(0)});
    }
    std::vector<Request> loads;
    for (const Request& request : RequestTable(reader, target->id).all()) {
        if (request.tsn > step.lastTsn && request.dtp == step.object && request.status != RequestStatus::Failed &&
            request.status != RequestStatus::Cancelled && !posts.contains(request.tsn) &&
            !request.log.contains(Tr::tr("Posted from the error stack."))) {
            loads.push_back(request);
        }
    }
    return loads;
}

std::vector<LoadOptions> runsLeftAfter(std::span<const Request> loads, const Dtp& dtp, const ProjectFile& project,
                                       const Catalog& catalog) {
    const Ends ends = catalog.endsOf(dtp);
    // A delta brings nothing twice. A destination may still wait for its delivery, and a full one replaces the last.
    if (loads.empty() || catalog.modeOf(dtp) == DtpMode::Delta || ends.target->type() == ObjectType::OpenHub) {
        return {LoadOptions()};
    }
    std::vector<LoadOptions> runs;
    if (const auto* source = ends.source->as<DataSource>()) {
        std::set<QString> loaded;
        std::ranges::transform(loads, std::inserter(loaded, loaded.end()), &Request::source);
        for (const QString& file : filesMatching(project.resolve(source->file))) {
            if (!loaded.contains(QFileInfo(file).absoluteFilePath())) {
                runs.push_back({.file = file});
            }
        }
    }
    return runs;
}

} // namespace tributary
