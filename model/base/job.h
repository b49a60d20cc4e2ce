// What a long operation gets from its caller: a way to report progress, and a way to be cancelled.
#pragma once

#include <QString>

#include <cstdint>
#include <functional>
#include <stop_token>

namespace tributary {

struct Progress {
    QString step;
    std::int64_t done = 0;
    std::int64_t total = 0; ///< 0 when unknown.
};

struct Job {
    std::stop_token stop{};
    /// Called from any of the operation's threads, but never from two at once.
    std::function<void(const Progress&)> sink{};

    /// Throws Error::Code::Cancelled once a stop is requested.
    void checkStop() const;
    /// Reports progress, then checks for a stop.
    void report(const QString& step, std::int64_t done, std::int64_t total) const;
};

} // namespace tributary
