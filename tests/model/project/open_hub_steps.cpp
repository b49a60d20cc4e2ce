#include "tests/model/project/open_hub_steps.h"

#include "model/catalog/open_hub_rules.h"
#include "model/files/file_pattern.h"
#include "model/project/definitions.h"
#include "model/store/sqlite.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tributary::testing {
namespace {

QStringList linesOfFiles(const QFileInfo& file, bool take) {
    QStringList lines;
    for (const QString& path : filesMatching(file.path() + '/' + file.completeBaseName() + '*')) {
        lines << QFileInfo(path).fileName() + ':' << QString::fromUtf8(contentOf(path)).chopped(1).split('\n');
        if (take) {
            QFile::remove(path);
        }
    }
    return lines;
}

QStringList linesOfTable(const QString& path, const QString& table, bool take) {
    Database database(path);
    Statement columns = database.query("SELECT group_concat(name), count(*) FROM pragma_table_info(?)", table);
    columns.step();
    QStringList lines{columns.text(0)};
    for (Statement row = database.query("SELECT * FROM " + sqlName(table)); row.step();) {
        QStringList values;
        for (int column = 0; column < columns.integer(1); ++column) {
            values << row.text(column);
        }
        lines << values.join(',');
    }
    if (take) {
        database.script("DELETE FROM " + sqlName(table));
    }
    return lines;
}

} // namespace

std::optional<QStringList> performOpenHubStep(const Workspace& workspace, const Step& step) {
    const bool take = step.text.startsWith("take ");
    if (!take && !step.text.startsWith("expect delivered ")) {
        return std::nullopt;
    }
    const Object object = readDeployed(workspace.project()).named(step.words().back());
    const auto& hub = std::get<OpenHub>(object.definition);
    const QString path = workspace.project().resolve(hub.file);
    QStringList lines = hub.destination == Destination::Csv ? linesOfFiles(QFileInfo(path), take)
                                                            : linesOfTable(path, destinationTableOf(object), take);
    return lines.replaceInStrings(QRegularExpression("20[0-9]{18}000"), "TSN");
}

} // namespace tributary::testing
