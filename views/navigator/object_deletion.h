// Deleting an object from the model, and taking a draft back. Both are undo steps.
#pragma once

#include "views/document/document.h"

namespace tributary {

/// Says what goes with the object, and asks. Transformations and DTPs go with their source or target; what an InfoArea
/// holds moves to its parent; the fields that stand for an InfoObject become plain fields.
void askToDelete(Document& document, ObjectId id, QWidget* parent);
/// Puts the deployed version in place of the draft.
void revertToDeployed(Document& document, ObjectId id);

} // namespace tributary
