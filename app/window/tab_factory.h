// Which tab shows which view of which type of object.
#pragma once

#include "views/document/tab.h"

namespace tributary {

/// Null where the object has no such view.
Tab* makeTab(Document& document, View view, const Object& object);
/// Views that share a tab have the same key: an ADSO's data and requests, and the lineage of all objects.
QString tabKey(View view, ObjectId id);
/// Turns a shared tab to that view of that object.
void turnTab(Tab* tab, View view, ObjectId id);

} // namespace tributary
