// Asks which file to load straight into an ADSO, and how to read it.
#pragma once

#include "model/project/loading.h"

class QWidget;

namespace tributary {

class Document;

struct FileLoad {
    LoadOptions options{};
    bool activate = false;
};

/// Starts with the choices of `last`. Activation is offered only where the ADSO `activates`.
void openLoadDialog(QWidget* parent, Document& document, bool activates, const FileLoad& last,
                    const std::function<void(const FileLoad&)>& chosen);

} // namespace tributary
