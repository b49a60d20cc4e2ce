#include "tests/model/query/query_steps.h"

#include "model/project/definitions.h"
#include "model/project/querying.h"

namespace tributary::testing {
namespace {

Restriction restrictionFrom(QString text) {
    const bool excludes = text.startsWith('!');
    text.remove(0, excludes ? 1 : 0);
    if (const QStringList path = text.split('/'); path.size() == 3) {
        const bool isVariable = path[2].startsWith('$');
        return {.condition = {.field = Name(path[0]), .exclude = excludes},
                .variable = Name(isVariable ? path[2].sliced(1) : QString()),
                .hierarchy = path[1],
                .node = isVariable ? QString() : path[2]};
    }
    if (text.contains('$')) {
        return {.condition = {.field = Name(text.section('$', 0, 0)), .exclude = excludes},
                .variable = Name(text.section('$', 1))};
    }
    return {.condition = Condition::parse(text)};
}

QueryKeyFigure elementFrom(const QString& line) {
    const QStringList parts = line.split(" | ");
    const QStringList words = parts[0].split(' ');
    QueryKeyFigure element{.name = Name(words[0])};
    Measure& measure = element.measure;
    measure.isFormula = words.value(1) == "=";
    if (measure.isFormula) {
        measure.formula = words.mid(2).join(' ');
    } else {
        measure.keyFigure = Name(words.value(2, words[0]));
        std::ranges::transform(words.mid(3), std::back_inserter(measure.restrictions), restrictionFrom);
    }
    for (const QString& part : parts.mid(1)) {
        if (const auto kind = fromKeyword<ExceptionKind>(part.section(' ', 0, 0))) {
            measure.exception = {*kind, Name(part.section(' ', 1))};
        } else if (part == "hidden") {
            element.hidden = true;
        } else {
            measure.decimals = part.toInt();
        }
    }
    return element;
}

QStringList deployReporting(const Workspace& workspace, std::vector<Object> objects, const Job& job) {
    Catalog working = readDeployed(workspace.project());
    std::vector<ObjectId> ids;
    for (Object& object : objects) {
        if (const Object* old = working.resolve({.name = object.name}, {object.type()})) {
            object.id = old->id;
        }
        ids.push_back(working.put(object).id);
    }
    return deploy(workspace.project(), working, ids, DataLoss::Refuse, job);
}

QString captionOfHeading(const Pivot& pivot, const Axis& axis, std::size_t heading) {
    QStringList parts;
    for (std::size_t field = 0; field < axis.fields.size(); ++field) {
        const Member& member = axis.member(heading, field);
        parts << QString(member.level, u'.') + member.key + (member.canExpand && !member.isExpanded ? "+" : "") +
                     (member.text.isEmpty() ? QString() : " (" + member.text + ')');
    }
    if (const auto keyFigure = axis.headings[heading].keyFigure) {
        parts << pivot.keyFigures[*keyFigure].title;
    }
    return parts.join(' ');
}

QStringList pivotLines(const Pivot& pivot) {
    QStringList lines{QString()};
    for (std::size_t column = 0; column < pivot.columns.headings.size(); ++column) {
        lines.back() += ',' + captionOfHeading(pivot, pivot.columns, column);
    }
    for (std::size_t row = 0; row < pivot.rows.headings.size(); ++row) {
        lines << captionOfHeading(pivot, pivot.rows, row);
        for (std::size_t column = 0; column < pivot.columns.headings.size(); ++column) {
            const Figure& figure = pivot.at(row, column);
            lines.back() += ',' + (figure.text() + ' ' + figure.unit).trimmed();
        }
    }
    return lines;
}

QStringList resultLines(const Workspace& workspace, const QStringList& words, const Job& job) {
    QueryRun run = runOf(workspace, words.value(2));
    ListOptions options;
    for (const QString& word : words.mid(3)) {
        const QString kind = word.section(':', 0, 0);
        const QString rest = word.section(':', 1);
        if (kind == "where") {
            run.filter.push_back(restrictionFrom(rest));
        } else if (kind == "toggle") {
            run.expansions[Name(rest.section('=', 0, 0))].toggled.insert(rest.section('=', 1));
        } else if (kind == "texts") {
            run.language.emplace(rest);
            options.display = TextDisplay::Both;
        } else if (kind == "expanded") {
            run.expandAll();
        } else {
            run.variables[Name(word.section('=', 0, 0))] << word.section('=', 1);
        }
    }
    return words[1] == "pivot"
               ? pivotLines(runQuery(workspace.project(), run, job))
               : linesOf([&](CsvWriter& out) { listQuery(workspace.project(), run, options, out, job); });
}

} // namespace

Query queryFrom(const QString& provider, const QStringList& lines) {
    Query query{.provider = Reference::parse(provider)};
    for (const QString& line : lines) {
        QStringList words = line.split(' ');
        const QString verb = words.takeFirst();
        if (verb == "rows" || verb == "columns") {
            for (const QString& word : words) {
                const QString field = QString(word).remove('-');
                (verb == "rows" ? query.rows : query.columns)
                    .push_back({.field = Name(field.section('/', 0, 0)),
                                .hierarchy = field.section('/', 1),
                                .totals = !word.endsWith('-')});
            }
        } else if (verb == "filter") {
            std::ranges::transform(words, std::back_inserter(query.filter), restrictionFrom);
        } else if (verb == "variable") {
            const bool mandatory = words.removeOne("mandatory");
            query.variables.push_back({.name = Name(words[0]), .defaults = words.mid(1), .mandatory = mandatory});
        } else if (verb == "keyDate") {
            query.keyDate = words[0];
        } else if (verb == "keyFiguresInRows") {
            query.keyFiguresInRows = true;
        } else {
            query.keyFigures.push_back(elementFrom(line));
        }
    }
    return query;
}

QueryRun runOf(const Workspace& workspace, const QString& name) {
    return {.query = *readDeployed(workspace.project()).named(name, {ObjectType::Query}).as<Query>(),
            .name = Name(name)};
}

std::optional<QStringList> performQueryStep(const Workspace& workspace, const Step& step, const Job& job) {
    const QStringList words = step.words();
    if (words[0] == "query") {
        return deployReporting(workspace, {{.name = Name(words[1]), .definition = queryFrom(words[2], step.block)}},
                               job);
    }
    if (words[0] == "keyFigures") {
        std::vector<Object> objects;
        for (const QString& line : step.block) {
            const QueryKeyFigure element = elementFrom(line);
            objects.push_back(
                {.name = element.name, .definition = ReusableKeyFigure{Reference::parse(words[1]), element.measure}});
        }
        return deployReporting(workspace, objects, job);
    }
    if (words[0] == "expect" && (words.value(1) == "query" || words.value(1) == "pivot")) {
        return resultLines(workspace, words, job);
    }
    return std::nullopt;
}

} // namespace tributary::testing
