#include "tests/model/project/flow_steps.h"

#include "model/catalog/json_members.h"
#include "model/project/definitions.h"
#include "model/project/error_stack.h"
#include "model/project/simulation.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tributary::testing {
namespace {

void addMembers(QJsonObject& object, const QString& members) {
    const QJsonObject more = QJsonDocument::fromJson('{' + members.toUtf8() + '}').object();
    if (more.isEmpty()) {
        throw Error(Error::Code::Stale, "these are no JSON members: " + members);
    }
    for (auto member = more.begin(); member != more.end(); ++member) {
        object[member.key()] = member.value();
    }
}

QJsonObject detailedRule(const QString& head, const QString& rest) {
    QJsonObject rule{{"target", head.section('@', 0, 0)}};
    if (head.contains('@')) {
        rule["group"] = head.section('@', 1);
    }
    if (rest.startsWith("= ")) {
        rule["kind"] = "formula";
        rule["formula"] = rest.mid(2);
    } else if (rest.startsWith("routine ")) {
        rule["kind"] = "routine";
        rule["code"] = rest.section(' ', 1);
    } else {
        rule["kind"] = rest.section(' ', 0, 0);
        if (rest.contains(' ')) {
            addMembers(rule, rest.section(' ', 1));
        }
    }
    return rule;
}

/// Each record without its id, request, source and message.
QStringList stackLines(const ErrorStack& stack) {
    QStringList lines;
    for (const ErrorRecord& record : stack.records) {
        QStringList cells{record.message.isEmpty() ? "waits" : "bad " + record.field.text(), record.mode};
        for (const Field& field : stack.fields) {
            cells << (record.values.contains(field.id) ? record.values.at(field.id) : "-");
        }
        lines << cells.join(',');
    }
    return lines;
}

void addFlowDetails(QJsonObject& transformation, QJsonObject& dtp, const QStringList& lines) {
    for (const QString& line : lines) {
        const QString head = line.section(' ', 0, 0);
        const QString rest = line.section(' ', 1);
        if (head == "start" || head == "end" || head == "expert") {
            transformation[head + "Routine"] = transformation[head + "Routine"].toString() + rest + '\n';
        } else if (head == "dtp") {
            addMembers(dtp, rest);
        } else if (head == "filter") {
            Condition condition = Condition::parse(rest);
            JsonMembers json(JsonForm::Model);
            members(json, condition);
            dtp["filter"] = dtp["filter"].toArray() << json.json();
        } else {
            transformation["rules"] = transformation["rules"].toArray() << detailedRule(head, rest);
        }
    }
}

/// The model file of a definition that the one-line notation cannot express.
std::optional<QByteArray> detailedModel(const Step& step) {
    const QString verb = step.words().front();
    if (verb == "model") {
        return R"({"format": 1, "objects": [)" + step.block.join('\n').toUtf8() + "]}";
    }
    if (verb == "infoSource") {
        return modelOf({step.text});
    }
    if (verb != "rules" && (verb != "flow" || step.block.isEmpty())) {
        return std::nullopt;
    }
    QJsonObject model = QJsonDocument::fromJson(modelOf({"flow " + step.text.section(' ', 1)})).object();
    QJsonObject transformation = model["objects"].toArray().first().toObject();
    QJsonObject dtp = model["objects"].toArray().last().toObject();
    addFlowDetails(transformation, dtp, step.block);
    if (verb == "rules") {
        transformation["name"] = dtp["name"].toString();
    }
    model["objects"] = verb == "rules" ? QJsonArray{transformation} : QJsonArray{transformation, dtp};
    return QJsonDocument(model).toJson();
}

} // namespace

std::optional<QStringList> performFlowStep(const Workspace& workspace, const Step& step, const Job& job) {
    const QStringList words = step.words();
    const ProjectFile& project = workspace.project();
    if (const auto model = detailedModel(step)) {
        return applyModel(project, workspace.scratch().write("model.json", *model),
                          step.confirmed ? DataLoss::Allow : DataLoss::Refuse, job)
            .notes;
    }
    if (words.front() == "file") {
        workspace.scratch().write(words[1], step.block.join('\n').toUtf8() + '\n');
        return QStringList();
    }
    if (step.text.startsWith("expect errors ")) {
        return stackLines(readErrorStack(project, workspace.id(words[2]), job));
    }
    if (step.text.startsWith("expect simulation ")) {
        const QStringList before = workspace.state();
        const Simulation simulation =
            simulate(project, readDeployed(project), workspace.id(words[2]), {}, words.value(3, "10").toUInt(), job);
        QStringList lines = linesOf([&](CsvWriter& out) { showSimulation(simulation, out); });
        return workspace.state() == before ? lines : QStringList("the simulation changed something");
    }
    if (words.front() == "post") {
        QStringList log;
        for (const Request& request : postErrorStack(project, workspace.id(words[1]), job)) {
            log << request.log;
        }
        return log;
    }
    if (words.front() != "correct" && words.front() != "discard") {
        return std::nullopt;
    }
    const ObjectId dtp = workspace.id(words[1]);
    const ErrorId record = readErrorStack(project, dtp, job).records.at(words[2].toUInt() - 1).id;
    if (words.front() == "correct") {
        editErrorRecord(project, dtp, record, Name(words[3].section('=', 0, 0)), words[3].section('=', 1), job);
    } else {
        deleteErrorRecords(project, dtp, {&record, 1}, job);
    }
    return QStringList();
}

} // namespace tributary::testing
