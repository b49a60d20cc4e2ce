// The questions that adding a step asks.
#pragma once

#include "model/catalog/chain_editing.h"
#include "views/editors/controls.h"

namespace tributary {

/// A box with the objects that a step of this kind can work on.
ObjectBox* stepObjectBox(Document& document, ObjectId chain, StepKind kind);
/// Whether the object can be that of such a step in the chain.
bool suitsStep(const Object& object, ObjectId chain, StepKind kind);
/// With the usual settings.
ChainStep stepFor(StepKind kind, const Reference& object);

/// Asks for the step's object, and for a DTP whether an activation follows.
void askForSteps(Document& document, ObjectId chain, StepKind kind, QWidget* parent,
                 std::function<void(const std::vector<ChainStep>&)> chosen);
/// Asks for a provider that some DTP loads.
void askForLoadedProvider(Document& document, QWidget* parent, std::function<void(ObjectId)> chosen);
bool isLoaded(const Object& provider, const Catalog& catalog);

} // namespace tributary
