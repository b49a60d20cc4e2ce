// Changes of a chain that keep it well-formed where they can.
#pragma once

#include "model/catalog/chain_plan.h"

namespace tributary {

/// A step, or with `to` the link from that step to another.
struct ChainPart {
    Name step{};
    Name to{};

    bool isLink() const { return !to.isEmpty(); }
    bool operator==(const ChainPart&) const = default;
};

/// Adds the steps in a row: behind a step, into a link, or for no part behind the step that runs last.
/// Returns the name of the last.
Name addSteps(ProcessChain& chain, const std::vector<ChainStep>& steps, const ChainPart& where);
/// Adds the DTPs and activations that bring data from the sources to this provider, those of its look-ups too.
/// Returns the name of the last step; empty if the chain has all of them already.
Name addLoadOf(ProcessChain& chain, ObjectId provider, const Catalog& catalog, const ChainPart& where);
/// The step that activates what the DTP loads; unset where its target has no activation.
std::optional<ChainStep> activationAfter(const Dtp& dtp, const Catalog& catalog);

/// The steps that a new link from this one can lead to without a circle, as they are listed.
std::vector<Name> linkTargetsOf(const ProcessChain& chain, const Name& from);
/// A step that follows the start now follows `from` instead; one that follows another step gets an AND for both.
void linkSteps(ProcessChain& chain, const Name& from, const Name& to);
/// What followed a removed step then follows its predecessor. The start stays.
void removePart(ProcessChain& chain, const ChainPart& part);
/// The link itself, or the only link into a step; unset if there is none such.
std::optional<std::size_t> linkAt(const ProcessChain& chain, const ChainPart& part);

} // namespace tributary
