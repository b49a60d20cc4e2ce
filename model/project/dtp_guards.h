// The questions that a delta DTP asks before it would double or miss data. Each throws Error::Code::NeedsConfirmation.
#pragma once

#include "model/project/dtp_plan.h"

namespace tributary {

/// A before image must take back exactly what the earlier rules made of that row.
void guardChangedFlow(const Catalog& catalog, const DtpPlan& plan, const AdsoStore& target, const AdsoStore& source,
                      const StoredRequest& last);
/// The target may hold the same records under another filter: an earlier one of this DTP, or another DTP's.
void guardOverlap(const DtpPlan& plan, const AdsoStore& target, const QString& selection);

} // namespace tributary
