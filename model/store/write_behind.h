// Lets the disk work while a job is still computing, so that SQLite's own syncs have little left to wait for.
// These are only hints: durability still rests on those syncs.
#pragma once

#include <QString>

#include <thread>

namespace tributary {

/// Keeps syncing a write-ahead log until the thread is stopped.
std::jthread syncLogInBackground(const QString& logPath);

/// Call this once, before SQLite opens a file.
void prepareWriteBehind();
/// While it is on, the system starts writing out what SQLite writes on this thread. It serves the project file itself,
/// which no second descriptor may touch: closing one would drop SQLite's locks.
void setWriteBehind(bool on);

} // namespace tributary
