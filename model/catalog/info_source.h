// An InfoSource: fields between two transformations. It stores nothing.
#pragma once

#include "model/catalog/field.h"

namespace tributary {

struct InfoSource {
    std::vector<Field> fields{};

    bool operator==(const InfoSource&) const = default;
};

} // namespace tributary
