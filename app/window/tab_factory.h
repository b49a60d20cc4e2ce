// Which tab shows which view of which type of object.
#pragma once

#include "views/document/tab.h"

namespace tributary {

/// Null where the object has no such view.
Tab* makeTab(Document& document, View view, const Object& object);

} // namespace tributary
