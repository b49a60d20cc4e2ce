// Times what a grid asks for: `pages_bench PROJECT ADSO`.
#include "model/base/error.h"
#include "model/project/definitions.h"
#include "model/providers/table_pages.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>

namespace {

using namespace tributary;

template <typename Step>
void timed(const char* label, const Step& step) {
    QElapsedTimer timer;
    timer.start();
    step();
    std::printf("  %-32s %9.1f ms\n", label, static_cast<double>(timer.nsecsElapsed()) / 1e6);
}

void browse(const ProjectFile& project, const TableChoice& choice) {
    constexpr std::int64_t pageSize = 256;
    std::optional<TablePages> pages;
    timed("open and first page", [&] { pages.emplace(project, choice, Job()).page(0, pageSize, {}); });
    timed("last page", [&] { pages->page(pages->rowCount() - pageSize, pageSize, {}); });
    timed("a page in the middle", [&] { pages->page(pages->rowCount() / 2, pageSize, {}); });
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        const ProjectFile project = ProjectFile::open(arguments.value(1));
        const Object adso = readDeployed(project).named(arguments.value(2), {ObjectType::Adso});
        for (const Table table : {Table::Active, Table::ChangeLog}) {
            std::printf("%s\n", qPrintable(keyword(table)));
            browse(project, {.adso = adso.id, .table = table});
            std::printf("%s, sorted by the last field\n", qPrintable(keyword(table)));
            browse(project, {.adso = adso.id, .table = table, .sort = SortOrder{adso.fields().back().name}});
        }
    } catch (const Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
