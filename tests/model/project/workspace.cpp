#include "tests/model/project/workspace.h"

#include "model/catalog/model_json.h"
#include "model/catalog/problem.h"
#include "model/project/definitions.h"
#include "model/project/loading.h"
#include "model/project/reading.h"
#include "tests/model/project/chain_verbs.h"
#include "tests/model/project/flow_steps.h"
#include "tests/model/project/open_hub_steps.h"
#include "tests/model/project/provider_steps.h"
#include "tests/model/query/query_steps.h"

#include <QBuffer>
#include <QFileInfo>

namespace tributary::testing {
namespace {

/// In memory where there is such a folder: thousands of durable commits would spend most of the time waiting.
QString quickFolder() {
    return QFileInfo("/dev/shm").isWritable() ? "/dev/shm" : QDir::tempPath();
}

QString nameOf(Error::Code code) {
    constexpr std::array names{"Cancelled", "BadFile", "BadValue", "InvalidModel", "NotFound",          "NotAProject",
                               "Busy",      "Storage", "Refused",  "HeldByTarget", "NeedsConfirmation", "Stale"};
    return names.at(static_cast<std::size_t>(code));
}

/// Drops the header, and the technical key if there is one.
QStringList bareRows(QStringList lines) {
    if (lines.takeFirst().startsWith("REQTSN,")) {
        for (QString& line : lines) {
            line = line.section(',', 3);
        }
    }
    return lines;
}

Filter filterFrom(const QStringList& conditions) {
    Filter filter;
    for (const QString& text : conditions) {
        filter.push_back(Condition::parse(text));
    }
    return filter;
}

QString brief(const Request& request) {
    return QString("%1,%2,%3").arg(keyword(request.kind), keyword(request.status)).arg(request.records);
}

bool hasFailed(const Request& request) {
    return request.status == RequestStatus::Failed || request.status == RequestStatus::Cancelled;
}

/// A mistake in the scenario, or a broken invariant. No step can expect it, since none is ever stale.
Error broken(const QString& message) {
    return {Error::Code::Stale, message};
}

} // namespace

QStringList linesOf(const std::function<void(CsvWriter&)>& print) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    CsvWriter out(buffer, CsvWriter::Audience::Machines);
    print(out);
    return QString::fromUtf8(buffer.data()).chopped(1).split('\n');
}

Workspace::Workspace() : m_scratch(quickFolder()), m_project(ProjectFile::create(m_scratch.path("test.trib"))) {}

Workspace::Workspace(const QString& original)
    : m_scratch(quickFolder()), m_project(ProjectFile::open(m_scratch.write("test.trib", contentOf(original)))) {}

ObjectId Workspace::id(const QString& name) const {
    const Catalog catalog = readDeployed(m_project);
    return Reference::parse(name).segment ? catalog.namedProvider(name).id : catalog.named(name).id;
}

QStringList Workspace::show(const QString& adso, std::optional<Table> table, const Filter& filter) const {
    return linesOf([&](CsvWriter& out) { showRows(m_project, id(adso), table, filter, out, {}); });
}

QStringList Workspace::state() const {
    const Catalog catalog = readDeployed(m_project);
    QStringList lines{QString::fromUtf8(modelToJson(catalog))};
    std::vector<const Object*> stores = catalog.objects();
    for (const Object* object : catalog.objects()) {
        for (const Object& segment : segmentsOf(*object)) {
            stores.push_back(catalog.find(segment.id));
        }
    }
    for (const Object* object : stores) {
        if (object->type() != ObjectType::Adso) {
            continue;
        }
        const AdsoStatus status = statusOf(m_project, object->id);
        for (const auto& entry : status.rows) {
            const QString title = object->name.text() + ' ' + keyword(entry.first);
            const QStringList rows =
                bareRows(linesOf([&](CsvWriter& out) { showRows(m_project, object->id, entry.first, {}, out, {}); }));
            if (rows.size() != entry.second) {
                throw broken(QString("%1 has %2 rows, but counts %3").arg(title).arg(rows.size()).arg(entry.second));
            }
            lines << title << rows;
        }
        for (const Request& request : status.requests) {
            if (!hasFailed(request)) {
                lines << brief(request);
            }
        }
        for (const DeltaStatus& delta : status.deltas) {
            lines << QString("%1,%2").arg(delta.target.text()).arg(delta.pendingRequests);
        }
    }
    return lines;
}

Tsn Workspace::nth(const QString& adso, const QString& number, bool ofLoads) const {
    int left = number.toInt();
    for (const Request& request : statusOf(m_project, id(adso)).requests) {
        const bool counts = ofLoads ? request.kind == RequestKind::Load
                                    : !hasFailed(request) && (request.kind == RequestKind::Activation ||
                                                              request.kind == RequestKind::Deletion);
        if (counts && --left == 0) {
            return request.tsn;
        }
    }
    throw broken(adso + " has no request " + number);
}

std::optional<Removal> Workspace::removalOf(const QStringList& words) const {
    const QString& verb = words.front();
    const QString number = words.value(2);
    const bool dependants = words.contains("dependants");
    if (verb == "rollback") {
        return RollBack{number.toInt() > 0 ? std::optional(nth(words[1], number, false)) : std::nullopt, dependants};
    }
    if (verb == "delete-request") {
        return DeleteRequest{nth(words[1], number, true), dependants};
    }
    if (verb == "delete-rows") {
        return DeleteRows{filterFrom(words.mid(2))};
    }
    const std::map<QString, Removal> others{{"drop-partition", DropPartition{number.toUInt()}},
                                            {"clean-log", CleanLog{number.toInt()}},
                                            {"delete-data", DeleteAllData{}},
                                            {"rebuild", Rebuild{}}};
    return others.contains(verb) ? std::optional(others.at(verb)) : std::nullopt;
}

QStringList Workspace::view(const QStringList& words) const {
    const QString what = words.value(1);
    const QString name = words.value(2);
    QStringList lines;
    if (what == "sql") {
        lines = linesOf([&](CsvWriter& out) { showSql(m_project, words.mid(2).join(' '), out, {}); }).mid(1);
    } else if (what == "reporting" || fromKeyword<Table>(what)) {
        lines = bareRows(show(name, fromKeyword<Table>(what), filterFrom(words.mid(3))));
    } else if (what == "texts") {
        const TextChoice choice{.language = Language(words.value(3)), .keyDate = QDate(2026, 1, 1)};
        lines =
            linesOf([&](CsvWriter& out) { showRows(m_project, id(name), {}, {}, out, {}, TextDisplay::Both, choice); });
    } else if (what == "columns") {
        lines << show(name, std::nullopt).front();
    } else if (what == "preview") {
        lines = bareRows(linesOf([&](CsvWriter& out) { showActivationPreview(m_project, id(name), out, {}); }));
    } else if (what == "requests") {
        std::ranges::transform(statusOf(m_project, id(name)).requests, std::back_inserter(lines), brief);
    } else if (what == "problems") {
        const Catalog catalog = readDeployed(m_project);
        for (const Problem& problem : problemsOf(catalog)) {
            if (problem.severity > Severity::Hint) {
                lines << labelOf(problem.severity) + ": " + describe(problem, catalog);
            }
        }
    } else {
        throw broken("there is no view " + what);
    }
    return lines;
}

QStringList Workspace::perform(const Step& step, const Job& job) {
    if (const auto said = performFlowStep(*this, step, job)) {
        return *said;
    }
    if (const auto said = performProviderStep(*this, step)) {
        return *said;
    }
    if (const auto said = performQueryStep(*this, step, job)) {
        return *said;
    }
    if (const auto said = performChainVerb(*this, step, job)) {
        return *said;
    }
    const QStringList words = step.words();
    const QString& verb = words.front();
    const QString name = words.value(1);
    const DataLoss dataLoss = step.confirmed ? DataLoss::Allow : DataLoss::Refuse;
    const auto file = [&] {
        return LoadOptions{.file = step.block.isEmpty()
                                       ? QString()
                                       : m_scratch.write("data.csv", step.block.join('\n').toUtf8() + '\n'),
                           .settings = {.separator = ',', .decimal = DecimalMark::Point},
                           .confirmed = step.confirmed};
    };
    if (const auto delivered = performOpenHubStep(*this, step)) {
        return *delivered;
    }
    if (verb == "expect") {
        return view(words);
    }
    if (verb == "adso" || verb == "infoObject" || verb == "openHub" || verb == "source" || verb == "flow" ||
        verb == "apply") {
        const QByteArray model = modelOf(verb == "apply" ? step.block : QStringList(step.text));
        return applyModel(m_project, m_scratch.write("model.json", model), dataLoss, job).notes;
    }
    if (verb == "remove") {
        Catalog working = readDeployed(m_project);
        working.remove(id(name));
        return deploy(m_project, working, std::array{id(name)}, dataLoss, job);
    }
    if (verb == "load") {
        return loadFile(m_project, id(name), file(), job).log;
    }
    if (verb == "run") {
        QStringList log;
        for (const Request& request : runDtp(m_project, id(name), file(), job)) {
            log << request.log;
        }
        return log;
    }
    if (const auto write = fromKeyword<Write>(verb)) {
        Rows rows;
        for (const QString& field : step.block.front().split(',')) {
            rows.fields.emplace_back(field);
        }
        for (const QString& line : step.block.mid(1)) {
            rows.values.push_back(line.split(','));
        }
        return writeRows(m_project, id(name), *write, rows, job).log;
    }
    if (verb == "activate") {
        const ActivationOptions options{.each = words.contains("each"),
                                        .parallel = !words.contains("serial"),
                                        .upTo = words.back().toInt() > 0 ? std::optional(nth(name, words.back(), true))
                                                                         : std::nullopt};
        activate(m_project, id(name), options, job);
        return {};
    }
    if (verb == "compact") {
        compact(m_project, job);
        return {};
    }
    const auto removal = removalOf(words);
    if (!removal) {
        throw broken("there is no step " + verb);
    }
    const QStringList announced = describe(m_project, id(name), *removal, job);
    if (remove(m_project, id(name), *removal, job) != announced) {
        throw broken("the removal did not do what it announced: " + announced.join(' '));
    }
    return announced;
}

QStringList Workspace::perform(const QString& script, const Job& job) {
    QStringList said;
    for (const Step& step : stepsOf(script)) {
        said = perform(step, job);
    }
    return said;
}

QString Workspace::check(const Step& step) {
    if (step.failure.isEmpty()) {
        const QStringList got = perform(step, {});
        const bool matches =
            step.text == "expect problems" ? std::ranges::equal(got, step.block, holdsParts) : got == step.block;
        if (step.text.startsWith("expect ") && !matches) {
            return "got\n  " + got.join("\n  ");
        }
        return holdsParts(got.join('\n'), step.saying) ? QString() : "it said: " + got.join(' ');
    }
    if (!step.failure.contains(' ')) {
        return "an expected error needs its code and some of its text";
    }
    const QStringList before = state();
    try {
        perform(step, {});
    } catch (const Error& error) {
        if (nameOf(error.code()) != step.failure.section(' ', 0, 0) ||
            !holdsParts(error.text(), step.failure.section(' ', 1))) {
            throw;
        }
        return state() == before ? QString() : "it failed, but changed something";
    }
    return "it did not fail";
}

QString Workspace::play(const QString& script) {
    const std::vector<Step> steps = stepsOf(script);
    for (const Step& step : steps) {
        QString wrong;
        try {
            wrong = check(step);
            if (&step == &steps.back()) {
                state();
            }
        } catch (const Error& error) {
            wrong = nameOf(error.code()) + ' ' + error.text();
        }
        if (!wrong.isEmpty()) {
            return QString("line %1, %2: %3").arg(QString::number(step.line), step.text.left(200), wrong);
        }
    }
    return steps.empty() ? "the scenario is empty" : QString();
}

} // namespace tributary::testing
