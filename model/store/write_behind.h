// Lets the disk work while a job is still computing.
#pragma once

namespace tributary {

/// From now on, the system starts writing out what SQLite has written every few megabytes, so that the sync of a large
/// commit or checkpoint has little left to wait for. It is only a hint: durability still rests on SQLite's own syncs.
void startWriteBehind();

} // namespace tributary
