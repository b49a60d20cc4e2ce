#include "tests/model/project/chain_verbs.h"

#include "model/project/chains.h"
#include "model/project/definitions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tributary::testing {
namespace {

QJsonObject chainJson(const Step& definition) {
    QJsonObject chain{{"type", "processChain"}, {"name", definition.words().value(1)}};
    QJsonArray steps;
    QJsonArray links;
    for (const QString& line : definition.block) {
        const QStringList words = line.split(' ');
        if (words.value(1) == ">") {
            links << QJsonObject{{"from", words[0]}, {"to", words.value(2)}, {"on", words.value(3, "success")}};
            continue;
        }
        QJsonObject step{{"kind", words[0].section('=', -1)}};
        if (words[0].contains('=')) {
            step["name"] = words[0].section('=', 0, 0);
        }
        if (words.size() > 1) {
            step["object"] = words[1];
        }
        if (words.size() > 2) {
            step["olderThanDays"] = words[2].toInt();
        }
        steps << step;
    }
    chain["steps"] = steps;
    if (!links.isEmpty()) {
        chain["links"] = links;
    }
    return chain;
}

void giveSourceFile(const Workspace& workspace, const Step& step, const Job& job) {
    Catalog working = readDeployed(workspace.project());
    Object object = working.named(step.words().value(1));
    auto& source = std::get<DataSource>(object.definition);
    const QString part = step.words().value(2);
    source.file = object.name.text() + (part.isEmpty() ? ".csv" : "-*.csv");
    source.settings.separator = ',';
    workspace.scratch().write(QString(source.file).replace('*', part), step.block.join('\n').toUtf8() + '\n');
    working.put(object);
    deploy(workspace.project(), working, std::array{object.id}, DataLoss::Refuse, job);
}

QStringList chainHistoryLines(const ChainLog& log, bool ofSteps) {
    QStringList lines;
    if (!ofSteps) {
        for (const ChainRun& run : log.runs) {
            lines << QString("%1,%2,%3").arg(run.number).arg(keyword(run.status)).arg(run.restarts);
        }
    } else if (log.chosen) {
        for (const StepRun& step : log.chosen->steps) {
            if (step.kind != StepKind::Start) {
                lines << step.path + ',' + keyword(step.status) + (step.isRemoved ? ",removed" : "");
            }
        }
    }
    return lines;
}

} // namespace

std::optional<QStringList> performChainVerb(const Workspace& workspace, const Step& step, const Job& job) {
    const QStringList words = step.words();
    const ProjectFile& project = workspace.project();
    QStringList said;
    if (words[0] == "chain") {
        const QJsonDocument model(QJsonObject{{"format", 1}, {"objects", QJsonArray{chainJson(step)}}});
        said =
            applyModel(project, workspace.scratch().write("model.json", model.toJson()), DataLoss::Refuse, job).notes;
    } else if (words[0] == "source-file") {
        giveSourceFile(workspace, step, job);
    } else if (words[0] == "run-chain" || words[0] == "restart") {
        using enum ChainOptions::Confirmed;
        const ChainOptions options{
            .restart = words[0] == "restart",
            .confirmed = step.confirmed            ? All
                         : words.contains("asked") ? ThoseThatAsked
                                                   : None,
            .stepEnded = [&](const StepRun& ended) { said << ended.path + ": " + ended.log.join(' '); }};
        const ChainRun run = runChain(project, workspace.id(words.value(1)), options, job);
        said << run.summary();
    } else if (words[0] == "expect" && (words.value(1) == "steps" || words.value(1) == "runs")) {
        said = chainHistoryLines(readChainLog(project, workspace.id(words.value(2))), words[1] == "steps");
    } else {
        return std::nullopt;
    }
    return said;
}

} // namespace tributary::testing
