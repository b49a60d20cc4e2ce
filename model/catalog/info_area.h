// An InfoArea: a folder for objects.
#pragma once

#include "model/catalog/identity.h"

namespace tributary {

struct InfoArea {
    Name parent{};

    bool operator==(const InfoArea&) const = default;
};

} // namespace tributary
