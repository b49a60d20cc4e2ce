// Compacting the project file, from the File menu or from an ADSO's data.
#pragma once

#include "views/document/document.h"

namespace tributary {

/// Says what compacting frees, and asks.
void askToCompact(Document& document, QWidget* parent);

} // namespace tributary
