#include "model/lineage/field_links.h"

#include "model/base/tr.h"
#include "model/base/variants.h"
#include "model/catalog/composite_parts.h"
#include "model/catalog/query_names.h"
#include "model/lineage/lineage_fields.h"

namespace tributary {
namespace {

using Links = std::vector<FieldLink>;

void appendLinks(Links& links, const Links& more) {
    links.insert(links.end(), more.begin(), more.end());
}

Links assignmentLinks(const CompositePart& part) {
    Links links;
    for (const Rule& rule : part.assignments) {
        const std::vector<RuleInput> inputs = rule.inputs({});
        for (const RuleInput& input : inputs) {
            links.push_back({.origin = LinkOrigin{part.provider},
                             .source = input.field,
                             .target = rule.target,
                             .how = {.kind = input.flows ? EdgeKind::Direct : EdgeKind::Indirect, .rule = &rule}});
        }
        if (inputs.empty()) {
            links.push_back({.target = rule.target, .how = {.rule = &rule}});
        }
    }
    return links;
}

/// The providers' fields behind one side of a join's conditions, without targets.
Links joinKeys(const CompositePart& join, const CompositePart& side, const Links& sideLinks,
               Name JoinCondition::* key) {
    Links keys;
    for (const JoinCondition& condition : join.on) {
        const Derivation how{.kind = EdgeKind::Indirect,
                             .passage = Passage::Join,
                             .formula = condition.left.text() + " = " + condition.right.text()};
        if (side.kind == PartKind::Provider) {
            keys.push_back({.origin = LinkOrigin{side.provider}, .source = condition.*key, .how = how});
            continue;
        }
        for (const FieldLink& link : sideLinks) {
            if (link.origin && link.target == condition.*key) {
                keys.push_back({.origin = link.origin, .source = link.source, .how = how});
            }
        }
    }
    return keys;
}

Links joinLinks(const CompositePart& join, Links left, Links right) {
    Links keys = joinKeys(join, join.parts.front(), left, &JoinCondition::left);
    appendLinks(keys, joinKeys(join, join.parts.back(), right, &JoinCondition::right));

    const std::set<Name> ofLeft = assignedBy(join.parts.front());
    std::erase_if(right, [&](const FieldLink& link) { return ofLeft.contains(link.target); });
    Links links = std::move(left);
    appendLinks(links, right);

    std::set<std::tuple<QString, Name, Name>> known;
    for (const FieldLink& link : links) {
        known.emplace(link.origin.value_or(LinkOrigin()).reference.text(), link.source, link.target);
    }
    // A left outer join keeps every row of its left part, whatever the keys are.
    for (const Name& target : assignedBy(join)) {
        for (FieldLink key : join.kind == PartKind::LeftJoin && ofLeft.contains(target) ? Links() : keys) {
            if (known.emplace(key.origin.value_or(LinkOrigin()).reference.text(), key.source, target).second) {
                key.target = target;
                links.push_back(std::move(key));
            }
        }
    }
    return links;
}

Links compositeLinks(const Composite& composite) {
    const std::vector<const CompositePart*> parts = partsOf(composite.root);
    std::map<const CompositePart*, Links> byPart;
    for (const CompositePart* part : std::views::reverse(parts)) {
        Links& links = byPart[part];
        if (part->kind == PartKind::Provider) {
            links = assignmentLinks(*part);
        } else if (part->kind != PartKind::Union && part->parts.size() == 2) {
            links = joinLinks(*part, std::move(byPart[&part->parts.front()]), std::move(byPart[&part->parts.back()]));
        } else {
            for (const CompositePart& inner : part->parts) {
                appendLinks(links, std::exchange(byPart[&inner], {}));
            }
        }
    }
    return std::move(byPart[&composite.root]);
}

FieldLink mapped(const LinkOrigin& origin, const Name& source, const Name& target, const QString& formula = {}) {
    return {origin, source, target, {.passage = Passage::Mapping, .formula = formula}};
}

Links measureLinks(const Measure& measure, const Name& target, const Reference& provider, const MeasureScope& scope) {
    const Passage passage = measure.isFormula              ? Passage::Formula
                            : measure.restrictions.empty() ? Passage::Element
                                                           : Passage::Selection;
    Links links;
    for (const MeasureInput& input : inputsOf(measure)) {
        FieldLink link{.origin = LinkOrigin{provider},
                       .source = input.name,
                       .target = target,
                       .how = {.kind = input.use == MeasureInput::Use::Flows ? EdgeKind::Direct : EdgeKind::Indirect,
                               .passage = passage,
                               .formula = measure.isFormula ? measure.formula : QString()}};
        const NamedKeyFigure named =
            input.use == MeasureInput::Use::Restricts ? NamedKeyFigure() : scope.resolve(input.name, target);
        if (named.element != nullptr) {
            link.origin.reset();
        } else if (named.reusable != nullptr) {
            link.origin = LinkOrigin{named.reusable->reference(), keyFigureTypes};
        }
        if (!input.name.isEmpty()) {
            links.push_back(std::move(link));
        }
    }
    return links;
}

Links queryLinks(const Object& object, const Query& query, const Catalog& catalog) {
    const std::vector<ReadableField> fields = readableFieldsAt(query.provider, catalog);
    const MeasureScope scope{.catalog = catalog, .fields = fields, .elements = query.keyFigures};
    Links links;
    for (const auto* axis : {&query.rows, &query.columns, &query.free}) {
        for (const QueryCharacteristic& shown : *axis) {
            links.push_back({LinkOrigin{query.provider}, shown.field, shown.field, {.passage = Passage::Element}});
        }
    }
    for (const QueryKeyFigure& keyFigure : query.keyFigures) {
        appendLinks(links, measureLinks(keyFigure.measure, keyFigure.name, query.provider, scope));
    }
    std::set<Name> filtered;
    for (const Restriction& restriction : query.filter) {
        filtered.insert(restriction.condition.field);
    }
    filtered.erase(Name());
    for (const LineageField& element : lineageFieldsOf(object, catalog)) {
        for (const Name& field : filtered) {
            if (field != element.field.name) {
                links.push_back({LinkOrigin{query.provider},
                                 field,
                                 element.field.name,
                                 {.kind = EdgeKind::Indirect, .passage = Passage::Filter}});
            }
        }
    }
    return links;
}

Links workbookLinks(const AnalysisWorkbook& workbook, const Catalog& catalog) {
    Links links;
    for (const Reference& query : workbook.queries) {
        for (const LineageField& shown : sheetFieldsOf(query, catalog)) {
            links.push_back({LinkOrigin{query, {ObjectType::Query}},
                             shown.field.name,
                             shown.field.name,
                             {.passage = Passage::Element}});
        }
    }
    return links;
}

} // namespace

QString labelOf(Passage passage) {
    switch (passage) {
    case Passage::Rule: return Tr::tr("Rule");
    case Passage::Mapping: return Tr::tr("Mapping");
    case Passage::Join: return Tr::tr("Join condition");
    case Passage::Navigation: return Tr::tr("Navigation attribute");
    case Passage::Element: return Tr::tr("Query element");
    case Passage::Selection: return Tr::tr("Selection");
    case Passage::Formula: return Tr::tr("Formula");
    case Passage::Filter: return Tr::tr("Filter");
    }
    Q_UNREACHABLE();
}

std::vector<FieldLink> linksInto(const Object& object, const Catalog& catalog) {
    Links links;
    std::visit(Overloaded{
                   [&](const Composite& composite) { links = compositeLinks(composite); },
                   [&](const OpenOdsView& view) {
                       for (const Field& field : view.fields) {
                           links.push_back(mapped({view.source, openOdsSourceTypes}, sourceNameOf(field), field.name));
                       }
                   },
                   [&](const HanaArtifact& artifact) {
                       for (const HanaSource& source : artifact.sources) {
                           for (const HanaMapping& mapping : source.mappings) {
                               links.push_back(
                                   mapped({source.object}, mapping.source, mapping.target, mapping.formula));
                           }
                       }
                   },
                   [&](const AggregationLevel& level) {
                       for (const LineageField& kept : lineageFieldsOf(object, catalog)) {
                           links.push_back(mapped({level.provider}, kept.field.name, kept.field.name));
                       }
                   },
                   [&](const ReusableKeyFigure& keyFigure) {
                       const std::vector<ReadableField> fields = readableFieldsAt(keyFigure.provider, catalog);
                       links = measureLinks(keyFigure.measure, object.name, keyFigure.provider, {catalog, fields});
                   },
                   [&](const Query& query) { links = queryLinks(object, query, catalog); },
                   [&](const AnalysisWorkbook& workbook) { links = workbookLinks(workbook, catalog); },
                   [](const auto& /*other*/) {},
               },
               object.definition);
    // A draft may not name its provider yet, and a view of another file has none.
    std::erase_if(links, [](const FieldLink& link) { return link.origin && link.origin->reference.name.isEmpty(); });
    return links;
}

std::vector<FieldLink> linksIntoAttribute(std::span<const ReadableField> fields, const Name& name,
                                          const Catalog& catalog) {
    const ReadableField* attribute = findReadable(fields, name);
    if (attribute == nullptr || attribute->kind != ReadableField::Kind::Navigation) {
        return {};
    }
    const LinkOrigin holder{catalog.get(ownerOf(attribute->holder)).reference()};
    Links links{{holder, attribute->attribute, name, {.passage = Passage::Navigation}}};
    for (const Name& key : findReadable(fields, attribute->base)->key) {
        links.push_back(
            {.source = key, .target = name, .how = {.kind = EdgeKind::Indirect, .passage = Passage::Navigation}});
    }
    return links;
}

} // namespace tributary
