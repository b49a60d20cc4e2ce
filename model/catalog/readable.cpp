#include "model/catalog/readable.h"

namespace tributary {
std::vector<ReadableField> readableFields(const Object& provider, const Catalog& /*catalog*/) {
    const Adso shape = provider.shape();
    std::vector<ReadableField> fields;
    for (const Field& field : shape.fields) {
        fields.emplace_back(ReadableField{field}).field.role =
            shape.isKeyFigure(field) ? Role::KeyFigure : Role::Characteristic;
    }
    return fields;
}

} // namespace tributary
