// The fields that lineage lists for an object. Those of a query are its elements.
#pragma once

#include "model/catalog/readable.h"

namespace tributary {

struct LineageField {
    enum class Kind : std::uint8_t {
        Typed,
        Selection, ///< A key figure under restrictions, or a reusable one. It has no type,
        Formula,   ///< nor has this.
    };

    Field field{}; ///< With its InfoObject's descriptions, where it has none.
    Kind kind = Kind::Typed;
    bool isKey = false;
};

/// Without navigation attributes. An InfoObject has the fields of all its segments, a reusable key figure has one of
/// its own name, and a workbook has what its sheets show; each name comes once.
std::vector<LineageField> lineageFieldsOf(const Object& object, const Catalog& catalog);
/// What a workbook's sheet shows of a query: not its free characteristics and hidden key figures.
std::vector<LineageField> sheetFieldsOf(const Reference& query, const Catalog& catalog);
/// Whether it is among the object's fields or navigation attributes, or is the record mode.
bool canTrace(const Object& object, const Name& field, const Catalog& catalog);

/// None if the provider is missing.
std::vector<ReadableField> readableFieldsAt(const Reference& provider, const Catalog& catalog);

} // namespace tributary
