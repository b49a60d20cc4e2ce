// The one translation context: write Tr::tr("...") in every layer.
#pragma once

#include <QCoreApplication>

namespace tributary {

struct Tr {
    // Unqualified, since that is the name lupdate falls back on where it loses track of the namespace.
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

} // namespace tributary
