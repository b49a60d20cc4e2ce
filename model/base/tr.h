// The one translation context: write Tr::tr("...") in every layer.
#pragma once

#include <QCoreApplication>

namespace tributary {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(tributary::Tr)
};

} // namespace tributary
