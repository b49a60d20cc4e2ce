// An Open Hub's table in another SQLite file. A ledger in that file says which tables are ours, and what they have got.
#pragma once

#include "model/flow/shipment.h"

namespace tributary {

/// In one durable transaction; does nothing if the table has had this shipment. Creates the file and the table.
/// Throws Error::Code::Refused rather than touch a foreign table, or delta rows that are yet to be taken.
void writeTable(const Shipment& shipment, const QString& path);

} // namespace tributary
