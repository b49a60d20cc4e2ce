// Where a definition names other objects. Each type lists these once, for where-used, deploying and renaming.
#pragma once

#include "model/catalog/object.h"

namespace tributary {

/// Old name to new name, for the fields of one object.
struct FieldRenames {
    std::map<Name, Name> names{};
    std::span<const Field> fields{}; ///< All of its fields, under their old names.

    void follow(Name& field) const;
};

class Mentions {
public:
    virtual ~Mentions() = default;
    /// May point the reference at a new name. Returns how the fields of the object that it means are renamed.
    virtual FieldRenames visit(Reference& reference, ObjectTypes types) = 0;
    FieldRenames visitName(Name& name, ObjectType type);
};

/// Its InfoArea, the InfoObjects of its fields, and what its definition names.
void mentions(Mentions& visitor, Object& object);

void mentions(Mentions& visitor, InfoArea& area);
void mentions(Mentions& visitor, InfoObject& infoObject);
void mentions(Mentions& visitor, Transformation& transformation);
void mentions(Mentions& visitor, Dtp& dtp);
void mentions(Mentions& visitor, Composite& composite);
void mentions(Mentions& visitor, OpenOdsView& view);
void mentions(Mentions& visitor, HanaArtifact& artifact);
void mentions(Mentions& visitor, AggregationLevel& level);
void mentions(Mentions& visitor, ReusableKeyFigure& keyFigure);
void mentions(Mentions& visitor, Query& query);
void mentions(Mentions& visitor, AnalysisWorkbook& workbook);
void mentions(Mentions& visitor, ProcessChain& chain);
void mentions(Mentions& visitor, Rule& rule, const FieldRenames& sourceFields, const FieldRenames& targetFields);
/// For a routine; `tables` are the fields of its inTab and its outTab.
void mentionsInCode(Mentions& visitor, QString& code, std::vector<FieldRenames> tables);

} // namespace tributary
