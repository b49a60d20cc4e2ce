// Running a DTP from any view: deploy what it needs, ask where the load needs a confirmation, activate if wanted.
#pragma once

#include "model/project/loading.h"
#include "views/document/document.h"

namespace tributary {

struct DtpStart {
    ObjectId dtp{};
    QString file{}; ///< Instead of the DataSource's file.
    bool activate = false;
    bool postsErrors = false; ///< Runs the error stack instead of the source.
};

struct DtpResult {
    ObjectId target{};
    std::vector<Request> loads{}; ///< Empty where a delta found nothing new.
    std::vector<Request> activations{};
    bool postedErrors = false;
    std::int64_t waiting = 0; ///< In the error stack, afterwards.

    QString summary() const;
};

/// `done` and `failed` are called while `context` lives. Without `failed`, an error appears in a message box.
void startDtp(Document& document, const DtpStart& run, QObject* context,
              std::function<void(const DtpResult&)> done = {}, Task::Failure failed = {});

} // namespace tributary
