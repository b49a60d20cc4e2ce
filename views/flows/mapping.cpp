#include "views/flows/mapping.h"

#include "model/base/tr.h"
#include "model/catalog/proposal.h"
#include "views/editors/controls.h"

namespace tributary {
namespace {

/// 0RECORDMODE and RECORDMODE are one row.
const Name& rowNameOf(const Name& field) {
    return isRecordMode(field) ? technicalFields().back().name : field;
}

/// Its own, and what the DTPs that end with it say about the delta rule.
std::map<Name, std::vector<Problem>> problemsByField(const Document& document, const Object& transformation) {
    std::vector<Problem> problems = document.problemsOf(transformation.id);
    for (const Object* dtp : dtpsRunning(transformation, document.working())) {
        if (document.working().transformationOf(*dtp->as<Dtp>()) != &transformation) {
            continue;
        }
        for (Problem& problem : document.problemsOf(dtp->id)) {
            if (problem.severity == Severity::Warning) {
                problem.message = QString("%1: %2").arg(dtp->name.text(), problem.message);
                problems.push_back(std::move(problem));
            }
        }
    }
    std::map<Name, std::vector<Problem>> byField;
    for (Problem& problem : problems) {
        problem.field = rowNameOf(problem.field);
        byField[problem.field].push_back(problem);
    }
    return byField;
}

std::map<Name, const Rule*> rulesOfGroup(const Transformation& transformation, const Name& group) {
    std::map<Name, const Rule*> rules;
    for (const Rule& rule : transformation.rules) {
        if (rule.group == group) {
            rules.emplace(rowNameOf(rule.target), &rule);
        }
    }
    return rules;
}

MappingRow rowOfField(const Document& document, const Field& field, const Adso& shape) {
    return {.name = field.name,
            .description = descriptionBesideName(document, field),
            .type = field.type.text(),
            .isKey = shape.isKey(field)};
}

} // namespace

void Mapping::read(const Document& document, const Object& transformation, const Name& group, const QString& search) {
    const Object* source = document.working().endsOf(*transformation.as<Transformation>()).source;
    if (const auto fields = source != nullptr ? source->fields() : std::span<const Field>();
        !std::ranges::equal(fields, m_sourceFields)) {
        m_sourceFields.assign(fields.begin(), fields.end());
        m_inputs.clear();
    }
    readTargets(document, transformation, group);
    readSources(document, source);
    if (const QStringList words = search.split(' ', Qt::SkipEmptyParts); !words.isEmpty()) {
        narrowTo(words);
    }
}

const std::vector<RuleInput>& Mapping::inputsOf(const Rule& rule) {
    const auto [entry, isNew] = m_inputs.try_emplace(rule.number);
    if (isNew || entry->second.first != rule.logic) {
        entry->second = {rule.logic, rule.inputs(m_sourceFields)};
    }
    return entry->second.second;
}

void Mapping::readTargets(const Document& document, const Object& transformation, const Name& group) {
    const auto& definition = *transformation.as<Transformation>();
    const Object* target = document.working().endsOf(definition).target;
    const Adso shape = target != nullptr ? target->shape() : Adso();
    auto problems = problemsByField(document, transformation);
    auto own = rulesOfGroup(definition, group);
    auto standard = group.isEmpty() ? decltype(own)() : rulesOfGroup(definition, {});

    m_targets.clear();
    const auto add = [&](MappingRow row, bool inherits, std::optional<Update> update) {
        const auto found = own.extract(row.name);
        const Rule* rule = found ? found.mapped() : inherits ? standard[row.name] : nullptr;
        row.problem = problemAt(problems[row.name], row.name);
        if (rule != nullptr) {
            row.isMapped = true;
            row.isInherited = !found;
            row.rule = rule->summary();
            QStringList tip{labelOf(rule->kind()), row.rule, document.textOf(rule->descriptions),
                            row.isInherited ? Tr::tr("From the standard group") : QString()};
            tip.removeAll(QString());
            tip.removeDuplicates();
            row.ruleTip = tip.join('\n');
            row.inputs = inputsOf(*rule);
            if (update && rule->kind() != RuleKind::NoUpdate) {
                row.update = labelOf(rule->update.value_or(*update));
            }
        }
        m_targets.push_back(std::move(row));
    };
    for (const Field& field : shape.fields) {
        if (!isRecordMode(field.name)) {
            MappingRow row = rowOfField(document, field, shape);
            const bool isKey = row.isKey;
            add(std::move(row), isKey || !field.isKeyFigure(),
                adsoTypes.contains(target->type()) && !isKey ? std::optional(shape.updateOf(field)) : std::nullopt);
        }
    }
    if (target != nullptr) {
        const Name& mode = technicalFields().back().name;
        add({.name = mode, .description = own.contains(mode) ? Tr::tr("The record mode") : Tr::tr("Needs no rule")},
            true, {});
    }
    while (!own.empty()) {
        add({.name = own.begin()->first}, false, {});
    }
}

void Mapping::readSources(const Document& document, const Object* source) {
    std::set<Name> read;
    for (const MappingRow& row : m_targets) {
        std::ranges::transform(row.inputs, std::inserter(read, read.end()), &RuleInput::field);
    }
    const Adso shape = source != nullptr ? source->shape() : Adso();
    m_sources.clear();
    for (const Field& field : shape.fields) {
        m_sources.push_back(rowOfField(document, field, shape));
        m_sources.back().isMapped = read.contains(field.name);
    }
}

void Mapping::narrowTo(const QStringList& words) {
    const auto matches = [&](const MappingRow& row) {
        return std::ranges::any_of(words, [&](const QString& word) {
            return row.name.text().contains(word, Qt::CaseInsensitive) ||
                   row.description.contains(word, Qt::CaseInsensitive);
        });
    };
    std::set<Name> found;
    for (const MappingRow& row : m_sources) {
        if (matches(row)) {
            found.insert(row.name);
        }
    }
    std::erase_if(m_targets, [&](const MappingRow& row) {
        return !matches(row) &&
               std::ranges::none_of(row.inputs, [&](const RuleInput& input) { return found.contains(input.field); });
    });
    for (const MappingRow& row : m_targets) {
        std::ranges::transform(row.inputs, std::inserter(found, found.end()), &RuleInput::field);
    }
    std::erase_if(m_sources, [&](const MappingRow& row) { return !found.contains(row.name); });
}

} // namespace tributary
