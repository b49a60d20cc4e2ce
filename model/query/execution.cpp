#include "model/query/execution.h"

#include "model/base/tr.h"

namespace tributary::query {

void addText(Member& member, const FieldTexts& texts, std::span<const Cell> key) {
    if (texts && !key.empty()) {
        member.text = QString::fromUtf8(QByteArrayView(texts(key)));
    }
}

Execution::Execution(const ProjectFile& project, const QueryRun& run, const Job& job)
    : m_run(run),
      m_job(job),
      m_source(project, run.query.provider, run.drafts),
      m_plan(m_source, run),
      m_reading(m_source, m_plan.request, job) {}

FieldTexts Execution::textsOf(const KeyedField& field) {
    return fieldTexts(m_source.project(), m_reading.database(), m_source.catalog(), m_source.provider(),
                      field.field().name, {m_run.language, m_plan.request.keyDate}, m_job);
}

std::vector<Level> Execution::levelsOf(std::span<const PlannedCharacteristic> axis, bool isForPivot) {
    std::vector<Level> levels;
    for (const PlannedCharacteristic& each : axis) {
        Level& level = levels.emplace_back(m_reading.cube(), each.field, isForPivot && each.definition.totals);
        if (isForPivot && !each.definition.hierarchy.isEmpty()) {
            const auto expansion = m_run.expansions.find(each.definition.field);
            level.showHierarchy(Outline(m_reading.database(), each.field, each.definition.hierarchy, m_job),
                                expansion != m_run.expansions.end() ? expansion->second : Expansion());
        }
    }
    return levels;
}

Axis Execution::axisOf(const Slices& slices, std::span<const PlannedCharacteristic> planned, bool hasKeyFigures) {
    Axis axis;
    std::vector<FieldTexts> texts;
    for (const PlannedCharacteristic& each : planned) {
        texts.push_back(textsOf(each.field));
        axis.fields.push_back({.name = each.field.field().name,
                               .title = each.title,
                               .type = each.field.field().type,
                               .hasTexts = static_cast<bool>(texts.back()),
                               .hierarchy = each.definition.hierarchy,
                               .members = {Member{.kind = Member::Kind::Total, .key = Tr::tr("Total")}}});
    }
    std::vector<std::unordered_map<std::uint32_t, std::uint32_t>> positions(planned.size());
    for (const std::uint32_t slice : slices.shown()) {
        m_job.checkStop();
        Heading heading{.members = slices.membersOf(slice)};
        for (std::size_t level = 0; level < heading.members.size(); ++level) {
            std::vector<Member>& members = axis.fields[level].members;
            const std::uint32_t member = heading.members[level];
            const auto [position, isNew] = positions[level].try_emplace(member, members.size());
            if (isNew) {
                const Level& own = slices.levels()[level];
                addText(members.emplace_back(own.describe(member)), texts[level], own.keyOf(member));
            }
            heading.members[level] = position->second;
        }
        heading.isTotal = heading.members.size() < planned.size();
        heading.isGrandTotal = heading.isTotal && slice == 0;
        heading.members.resize(planned.size());
        if (!hasKeyFigures || m_plan.keyFigures.empty()) {
            axis.headings.push_back(std::move(heading));
            continue;
        }
        for (std::size_t keyFigure = 0; keyFigure < m_plan.keyFigures.size(); ++keyFigure) {
            axis.headings.emplace_back(heading).keyFigure = keyFigure;
        }
    }
    return axis;
}

Pivot Execution::pivot() {
    const std::size_t keyFigures = std::max<std::size_t>(m_plan.keyFigures.size(), 1);
    const std::size_t limit = Pivot::maxCells / keyFigures;
    const Slices columns(levelsOf(m_plan.columns, true), m_reading.groups(), limit, m_job);
    const Slices rows(levelsOf(m_plan.rows, true), m_reading.groups(),
                      limit / std::max<std::size_t>(columns.shown().size(), 1), m_job);
    const bool inRows = m_run.query.keyFiguresInRows;
    Pivot pivot{.rows = axisOf(rows, m_plan.rows, inRows),
                .columns = axisOf(columns, m_plan.columns, !inRows),
                .keyFiguresInRows = inRows,
                .hasData = !m_reading.groups().empty(),
                .isFromCache = m_reading.isFromCache()};
    for (const PlannedKeyFigure& keyFigure : m_plan.keyFigures) {
        pivot.keyFigures.push_back({keyFigure.name, keyFigure.title});
    }
    const std::size_t width = pivot.columns.headings.size();
    pivot.figures.resize(pivot.rows.headings.size() * width);
    Calculator calculator(m_plan, m_reading.cube(), m_job);
    Crossings crossings(rows, columns, m_reading.cube().size);
    for (std::size_t row = 0; row < rows.shown().size(); ++row) {
        m_job.checkStop();
        Crossings::Line& line = crossings.lineOf(rows.shown()[row]);
        for (std::size_t column = 0; column < columns.shown().size(); ++column) {
            Crossing* crossing = line.find(columns.shown()[column]);
            for (std::size_t index = 0; crossing != nullptr && index < m_plan.keyFigures.size(); ++index) {
                const std::size_t place = inRows ? (((row * keyFigures) + index) * width) + column
                                                 : (row * width) + (column * keyFigures) + index;
                pivot.figures[place] = calculator.figureOf(m_plan.keyFigures[index], *crossing);
            }
        }
    }
    return pivot;
}

void Execution::list(const TakeLine& take) {
    constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();
    const Slices columns(levelsOf(m_plan.columns, false), m_reading.groups(), unlimited, m_job);
    const Slices rows(levelsOf(m_plan.rows, false), m_reading.groups(), unlimited, m_job);
    Calculator calculator(m_plan, m_reading.cube(), m_job);
    Crossings crossings(rows, columns, m_reading.cube().size);
    std::vector<std::vector<Cell>> keys(m_plan.rows.size() + m_plan.columns.size());
    std::vector<Figure> figures(m_plan.keyFigures.size());
    const auto fillKeys = [&](const Slices& axis, std::uint32_t slice, std::size_t first) {
        for (; slice != 0; slice = axis.all()[slice].parent) {
            const Slices::Slice& own = axis.all()[slice];
            keys[first + own.level - 1] = axis.levels()[own.level - 1].keyOf(own.member);
        }
    };
    for (const std::uint32_t row : rows.shown()) {
        m_job.checkStop();
        fillKeys(rows, row, 0);
        Crossings::Line& line = crossings.lineOf(row);
        for (std::size_t index = 0; index < line.columns.size(); ++index) {
            if (columns.all()[line.columns[index]].level < m_plan.columns.size()) {
                continue;
            }
            fillKeys(columns, line.columns[index], m_plan.rows.size());
            std::ranges::transform(m_plan.keyFigures, figures.begin(), [&](const PlannedKeyFigure& keyFigure) {
                return calculator.figureOf(keyFigure, line.crossings[index]);
            });
            take(keys, figures);
        }
    }
}

} // namespace tributary::query
