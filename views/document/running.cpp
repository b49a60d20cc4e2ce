#include "views/document/running.h"

#include "model/base/tr.h"

namespace tributary {
namespace {

DtpResult runAndActivate(const ProjectFile& project, const DtpRun& run, bool confirmed, const Job& job) {
    DtpResult result{.loads = runDtp(project, run.dtp, {.file = run.file, .confirmed = confirmed}, job)};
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
        sentences << Tr::tr("The source has nothing new.");
    }
    for (const Request& load : loads) {
        sentences << load.summary();
    }
    for (const Request& activation : activations) {
        sentences << activation.summary();
    }
    return sentences.join(' ');
}

void startDtp(Document& document, const DtpRun& run, QObject* context, std::function<void(const DtpResult&)> done,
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
