// The icon set: line drawings in resources/icons that take their colour from the palette when they are painted.
#pragma once

#include "model/catalog/problem.h"

#include <QIcon>

namespace tributary {

// clang-format off
enum class Icon : std::uint8_t {
    Activate, Add, Back, Cancel, Clean, Constant, Copy, Data, Delete, Deploy, Done, Down, Edit, Error, Export, Filter,
    Forward, Hint, Home, Import, Key, Language, Lineage, Link, Manage, Match, New, Open, Paste, Redo, Refresh, Remove,
    Rollback, Run, Save, Search, Sql, Undo, Up, Waiting, Warning, ZoomFit, ZoomIn, ZoomOut,
};
/// The names of the files.
constexpr auto keywordsOf(Icon /*tag*/) {
    return std::array{
        "activate", "add", "back", "cancel", "clean", "constant", "copy", "data", "delete", "deploy", "done", "down",
        "edit", "error", "export", "filter", "forward", "hint", "home", "import", "key", "language", "lineage", "link",
        "manage", "match", "new", "open", "paste", "redo", "refresh", "remove", "rollback", "run", "save", "search",
        "sql", "undo", "up", "waiting", "warning", "zoom-fit", "zoom-in", "zoom-out"};
}
// clang-format on

QIcon iconOf(Icon icon);
/// In the family's colour.
QIcon iconOf(ObjectType type);
QIcon iconOf(Severity severity);
QIcon applicationIcon();

} // namespace tributary
