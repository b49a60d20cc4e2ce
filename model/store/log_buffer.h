// SQLite writes its write-ahead log in two small pieces per page. This VFS joins them into large writes.
#pragma once

namespace tributary {

/// The name of the VFS, which lies over the default one. Use it only with `synchronous = FULL`: a commit's sync is
/// what empties the buffer before other connections can see the commit.
const char* bufferedLogVfs();

} // namespace tributary
