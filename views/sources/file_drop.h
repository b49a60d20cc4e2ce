// Lets users drop a file from their file manager on a widget.
#pragma once

#include <QWidget>

#include <functional>

namespace tributary {

/// Takes one local file at a time, where `wants` says so. `dropped` gets its absolute path once the drag is over.
void acceptFileDrops(QWidget& widget, std::function<void(const QString&)> dropped,
                     std::function<bool(const QString&)> wants = {});

} // namespace tributary
