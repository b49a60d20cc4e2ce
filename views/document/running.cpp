#include "views/document/running.h"

#include "model/base/counts.h"
#include "model/base/tr.h"
#include "model/project/error_stack.h"

#include <numeric>

namespace tributary {
namespace {

DtpResult runAndActivate(const ProjectFile& project, const DtpStart& run, bool confirmed, const Job& job) {
    DtpResult result{.loads = run.postsErrors
                                  ? postErrorStack(project, run.dtp, job)
                                  : runDtp(project, run.dtp, {.file = run.file, .confirmed = confirmed}, job),
                     .postedErrors = run.postsErrors};
    // The load is stored, so a late Cancel must not hide it.
    result.waiting = countErrorStack(project, run.dtp, {});
    const Catalog catalog = readDeployed(project);
    if (const Ends ends = catalog.endsOf(std::get<Dtp>(catalog.get(run.dtp).definition))) {
        result.target = ends.target->id;
    }
    if (run.activate) {
        result.activations = activate(project, result.target, {}, job);
    }
    return result;
}

} // namespace

QString DtpResult::summary() const {
    QStringList sentences;
    if (loads.empty()) {
        sentences << (postedErrors ? Tr::tr("No record could be posted.") : Tr::tr("The source has nothing new."));
    }
    if (loads.size() == 1) {
        sentences << loads.front().summary();
    } else if (!loads.empty()) {
        const std::int64_t records = std::transform_reduce(loads.begin(), loads.end(), std::int64_t{0}, std::plus(),
                                                           std::mem_fn(&Request::records));
        sentences << Tr::tr("Loaded %Ln record(s) in %1 requests.", nullptr, plural(records)).arg(loads.size());
    }
    for (const Request& activation : activations) {
        sentences << activation.summary();
    }
    if (waiting > 0) {
        sentences << Tr::tr("The error stack holds %Ln record(s).", nullptr, plural(waiting));
    }
    return sentences.join(' ');
}

void startDtp(Document& document, const DtpStart& run, QObject* context, std::function<void(const DtpResult&)> done,
              Task::Failure failed) {
    document.whenDeployed({run.dtp}, context,
                          [&document, run, context, done = std::move(done), failed = std::move(failed)] {
                              document.jobs().write(
                                  Tr::tr("Run %1").arg(document.labelOf(run.dtp)), context,
                                  [project = document.project(), run](const Job& job, bool confirmed) {
                                      return runAndActivate(project, run, confirmed, job);
                                  },
                                  [done](const DtpResult& result) {
                                      if (done) {
                                          done(result);
                                      }
                                      return result.summary();
                                  },
                                  failed);
                          });
}

} // namespace tributary
