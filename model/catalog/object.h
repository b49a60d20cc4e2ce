// An object of the model, as a plain value.
#pragma once

#include "model/catalog/adso.h"
#include "model/catalog/composite.h"
#include "model/catalog/data_source.h"
#include "model/catalog/dtp.h"
#include "model/catalog/info_area.h"
#include "model/catalog/info_object.h"
#include "model/catalog/info_source.h"
#include "model/catalog/open_hub.h"
#include "model/catalog/process_chain.h"
#include "model/catalog/query.h"
#include "model/catalog/transformation.h"
#include "model/catalog/virtual_providers.h"
#include "model/formula/calendars.h"

namespace tributary {

using Definition = std::variant<InfoArea, InfoObject, DataSource, InfoSource, Adso, OpenOdsView, HanaArtifact,
                                Composite, AggregationLevel, ReusableKeyFigure, Query, AnalysisWorkbook, OpenHub,
                                Transformation, Dtp, ProcessChain, FiscalVariant, FactoryCalendar>;
Definition emptyDefinition(ObjectType type);

struct Object {
    ObjectId id{};
    Name name{};
    QString uid{};
    Name infoArea{};
    Descriptions descriptions{};
    Definition definition{};

    ObjectType type() const;
    /// The definition, or null if the object is of another type.
    template <typename Type>
    const Type* as() const {
        return std::get_if<Type>(&definition);
    }
    template <typename Type>
    Type* as() {
        return std::get_if<Type>(&definition);
    }

    /// Empty for a type without fields, and for an InfoObject: its segments have them.
    std::span<const Field> fields() const;
    std::span<Field> fields();
    /// The full reference to this object: name, type and logical system.
    Reference reference() const;
    /// Every field that it declares, an InfoObject's compounding and attributes too.
    std::vector<Field*> declaredFields();
    /// An ADSO's definition. Any other object takes and gives records like an inbound-only staging ADSO.
    Adso shape() const;
    /// What holds its requests: itself, its segments, or nothing.
    std::vector<Object> stores() const;
    /// The id in lineage files: NAME|TYPE, NAME|LOGICALSYSTEM|RSDS, or UID|TYPE.
    QString lineageId() const;
    /// Whether a delta DTP can read this object.
    bool offersDelta() const;

    bool operator==(const Object&) const = default;
};

} // namespace tributary
