#include "model/flow/stage.h"

#include "model/base/tr.h"
#include "model/catalog/rule_context.h"
#include "model/files/value_reader.h"
#include "model/flow/routine_runner.h"
#include "model/routine/routine_uses.h"

namespace tributary {
namespace {

class RoutineStage : public Stage {
public:
    RoutineStage(const QString& code, RoutineKind kind, std::span<const Field> in, std::span<const Field> out,
                 const std::vector<bool>& identifying, const RuleSetting& setting)
        : m_runner(setting.reader, setting.deployed, code, kind, in, out, setting.job) {
        fields = out;
        tellsOrigins = m_runner.analysis().carriesRecord;
        std::vector<std::optional<std::size_t>> copies(out.size());
        for (std::size_t field = 0; kind != RoutineKind::Expert && field < out.size(); ++field) {
            copies[field] = field;
        }
        bool seesDeletions = usesOf(code).selectors.contains("RECORDMODE") || m_runner.analysis().setsRecordMode;
        for (const RoutineAnalysis::Output& output : m_runner.analysis().outputs) {
            copies[output.field] = output.copies;
            seesDeletions = seesDeletions || (!output.copies && identifying[output.field]);
        }
        for (std::size_t field = 0; !seesDeletions && field < out.size(); ++field) {
            const auto copied = identifying[field] ? copies[field] : std::nullopt;
            const Rule copy{.logic = DirectRule{in[copied.value_or(0)].name}};
            m_pastRoutine.push_back(compileRule(copied ? &copy : nullptr, out[field], in, setting));
        }
    }

    void run(const Batch& in, Batch& out, RowNumbers& sources, Faults& faults) override {
        if (m_pastRoutine.empty() || std::ranges::count(in.modes, RecordMode::Delete) == 0) {
            m_runner.run(in, out, faults);
            sources.assign(m_runner.sourceRows().begin(), m_runner.sourceRows().end());
        } else {
            runPastDeletions(in, out, sources, faults);
        }
    }

    std::int64_t roundedValues() const override { return m_runner.roundedValues(); }

private:
    /// A D record has nothing but its key, so a condition on anything else would swallow it.
    void runPastDeletions(const Batch& in, Batch& out, RowNumbers& sources, Faults& faults) {
        RowNumbers deletions;
        RowNumbers others;
        for (std::size_t row = 0; row < in.size(); ++row) {
            (in.modes[row] == RecordMode::Delete ? deletions : others).push_back(row);
        }
        Faults found;
        const auto report = [&](const RowNumbers& rows) {
            for (Fault& fault : std::exchange(found, {})) {
                faults.emplace_back(fault).row = rows[fault.row];
            }
        };
        Batch ran;
        m_runner.run(rowsOf(in, others), ran, found);
        report(others);
        const Batch given = rowsOf(in, deletions);
        Batch passed{.columns = std::vector<Column>(fields.size()), .modes = given.modes, .origins = given.origins};
        for (std::size_t field = 0; field < fields.size(); ++field) {
            m_pastRoutine[field]->fill(given, passed.columns[field], found);
        }
        report(deletions);
        out.reset(fields.size());
        sources.clear();
        for (std::size_t next = 0, deletion = 0; next < ran.size() || deletion < deletions.size();) {
            const std::size_t row = next < ran.size() ? others[m_runner.sourceRows()[next]] : in.size();
            const bool isDeletion = deletion < deletions.size() && deletions[deletion] < row;
            sources.push_back(isDeletion ? deletions[deletion] : row);
            appendRows(out, isDeletion ? passed : ran, std::array{isDeletion ? deletion++ : next++});
        }
    }

    RoutineRunner m_runner;
    /// What takes a D record's key past the routine. Empty where the routine makes that key or asks for the mode.
    std::vector<std::unique_ptr<CompiledRule>> m_pastRoutine;
};

class RuleStage : public Stage {
public:
    RuleStage(const PathStep& step, RuleStageOptions options, const RuleSetting& setting)
        : m_options(std::move(options)) {
        fields = step.ends.target->fields();
        const std::span<const Field> source = step.ends.source->fields();
        const auto compile = [&](const Rule* rule, const Field& target) {
            const auto isDelivered = [&](const RuleInput& input) {
                return m_options.delivered[indexOf(source, input.field).value_or(0)];
            };
            const bool runs = rule != nullptr && (rule->kind() == RuleKind::Routine ||
                                                  std::ranges::all_of(rule->inputs(source), isDelivered));
            return runs ? compileRule(rule, target, source, setting) : nullptr;
        };
        const Adso shape = step.ends.target->shape();
        for (const Name& name : step.transformation().groups()) {
            Group& group = m_groups.emplace_back();
            for (const Field& field : fields) {
                auto rule = compile(step.transformation().ruleInEffect(field, name, shape), field);
                group.rules.push_back(rule ? std::move(rule) : compileRule(nullptr, field, source, setting));
            }
        }
        if (const Rule* rule = step.transformation().ruleFor(technicalFields().back().name)) {
            m_modeRule = compile(rule, *targetOf(*rule, fields));
        }
    }

    void run(const Batch& given, Batch& out, RowNumbers& sources, Faults& faults) override {
        m_shared.clear();
        const Batch& in = m_modeRule ? withRuledModes(given) : given;
        bool isClean = true;
        for (Group& group : m_groups) {
            fill(group, in);
            isClean = isClean && group.faults.empty();
        }
        if (isClean && m_groups.size() == 1) {
            std::swap(out, m_groups.front().records);
            sources = firstRows(in.size());
        } else {
            interleave(in.size(), out, sources, faults);
        }
    }

    std::int64_t roundedValues() const override {
        std::int64_t rounded = 0;
        for (const Group& group : m_groups) {
            for (const auto& rule : group.rules) {
                rounded += rule->roundedValues();
            }
        }
        return rounded;
    }

private:
    struct Group {
        std::vector<std::unique_ptr<CompiledRule>> rules;
        Batch records;
        Faults faults;
    };

    const Batch& withRuledModes(const Batch& given) {
        m_ruled = given;
        Column letters;
        m_modeRule->fill(given, letters, m_shared);
        std::erase_if(m_shared, [&](const Fault& fault) { return given.modes[fault.row] == RecordMode::Delete; });
        std::vector<bool> turned(given.size());
        for (std::size_t row = 0; row < given.size(); ++row) {
            const auto ruled = recordModeOf(letters[row]);
            RecordMode& mode = m_ruled.modes[row];
            if (m_options.readsRows && (ruled == RecordMode::Delete || ruled == RecordMode::Reverse)) {
                // A flagged row counts as absent. Its before image, if it was there, has taken its values out.
                if (m_options.passesDeletions && mode != RecordMode::Before) {
                    mode = RecordMode::Delete;
                } else {
                    m_shared.push_back({.row = row,
                                        .kind = Fault::Kind::Skip,
                                        .message = Tr::tr("This row is marked as deleted, so it adds nothing.")});
                }
            } else if (m_options.readsRows && ruled == RecordMode::Before) {
                mode = isNegated(mode) ? RecordMode::After : RecordMode::Before;
            } else if (!isNegated(mode) && mode != RecordMode::Delete) {
                mode = ruled.value_or(mode);
                turned[row] = isNegated(mode);
                if (!ruled) {
                    m_shared.push_back({.row = row, .message = describeBadRecordMode(letters[row])});
                }
            }
        }
        for (Fault& fault : m_shared) {
            fault.field = technicalFields().back().name.text();
        }
        negateRows(m_ruled, m_options.negatedByFile, turned);
        return m_ruled;
    }

    void fill(Group& group, const Batch& in) {
        group.records.reset(fields.size());
        group.records.modes = in.modes;
        group.records.origins = in.origins;
        group.faults = m_shared;
        Faults found;
        for (std::size_t field = 0; field < fields.size(); ++field) {
            found.clear();
            group.rules[field]->fill(in, group.records.columns[field], found);
            for (Fault& fault : found) {
                // A D record has nothing but its key, so no other rule can be expected to make sense of it.
                if (in.modes[fault.row] != RecordMode::Delete || m_options.identifying[field]) {
                    fault.field = fields[field].name.text();
                    group.faults.push_back(std::move(fault));
                }
            }
        }
    }

    /// A skip holds for its group, and spares the record that group's errors. An error holds for all groups.
    void interleave(std::size_t count, Batch& out, RowNumbers& sources, Faults& faults) {
        std::vector<std::vector<bool>> skipped(m_groups.size(), std::vector<bool>(count));
        std::vector<bool> failed(count);
        for (std::size_t group = 0; group < m_groups.size(); ++group) {
            for (const Fault& fault : m_groups[group].faults) {
                skipped[group][fault.row] = skipped[group][fault.row] || fault.kind == Fault::Kind::Skip;
            }
            for (Fault& fault : m_groups[group].faults) {
                if (fault.kind != Fault::Kind::Error || !skipped[group][fault.row]) {
                    failed[fault.row] = failed[fault.row] || fault.kind != Fault::Kind::Skip;
                    faults.push_back(std::move(fault));
                }
            }
        }
        out.reset(fields.size());
        sources.clear();
        for (std::size_t row = 0; row < count; ++row) {
            for (std::size_t group = 0; group < m_groups.size() && !failed[row]; ++group) {
                if (!skipped[group][row]) {
                    appendRows(out, m_groups[group].records, {&row, 1});
                    sources.push_back(row);
                }
            }
        }
    }

    RuleStageOptions m_options;
    std::vector<Group> m_groups;
    std::unique_ptr<CompiledRule> m_modeRule;
    Batch m_ruled;
    Faults m_shared; ///< Those of the record mode, which concern every group.
};

} // namespace

std::unique_ptr<Stage> routineStage(const PathStep& step, RoutineKind kind, const std::vector<bool>& identifying,
                                    const RuleSetting& setting) {
    const std::span<const Field> source = step.ends.source->fields();
    const std::span<const Field> target = step.ends.target->fields();
    auto stage = std::make_unique<RoutineStage>(routineOf(step.transformation(), kind), kind,
                                                kind == RoutineKind::End ? target : source,
                                                kind == RoutineKind::Start ? source : target, identifying, setting);
    stage->title = step.object->name.text() + ": " + labelOf(kind);
    return stage;
}

std::unique_ptr<Stage> ruleStage(const PathStep& step, RuleStageOptions options, const RuleSetting& setting) {
    auto stage = std::make_unique<RuleStage>(step, std::move(options), setting);
    stage->title = step.object->name.text() + ": " + Tr::tr("Rules");
    return stage;
}

} // namespace tributary
