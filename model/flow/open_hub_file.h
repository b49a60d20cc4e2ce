// An Open Hub's CSV files. Each is written in full under a hidden name, and then takes its own name in one step.
#pragma once

#include "model/flow/shipment.h"

namespace tributary {

struct StagedFile {
    QString hiddenPath{};
    QString path{};
};

/// The shipment's first line, without its end.
QByteArray headerLineOf(const Shipment& shipment);
/// The same of a file; empty if it is empty or missing.
QByteArray headerLineIn(const QString& path);

/// Writes durably beside `path`. A full shipment is to become `path`; a delta gets its TSN in its name.
StagedFile stageFile(const Shipment& shipment, const QString& path);
/// Does nothing if that has happened before, even where the consumer has taken the file since.
void publish(const StagedFile& file);

} // namespace tributary
