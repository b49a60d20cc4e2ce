#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

#include <vector>

namespace tributary::testing {
namespace {

std::vector<TestFactory>& factories() {
    static std::vector<TestFactory> all;
    return all;
}

} // namespace

bool registerTest(TestFactory factory) noexcept {
    factories().push_back(factory);
    return true;
}

int runTests(QStringList arguments) {
    const QString chosen = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const TestFactory factory : factories()) {
        const auto test = factory();
        if (chosen.isEmpty() || QString(test->metaObject()->className()).section("::", -1) == chosen) {
            ++ran;
            failed += QTest::qExec(test.get(), arguments);
        }
    }
    return ran == 0 || failed > 0 ? 1 : 0;
}

QString sourcePath(const QString& relative) {
    return QDir(TRIBUTARY_SOURCE_DIR).filePath(relative);
}

QString sharedPath(const QString& relative) {
    return QDir::cleanPath(sourcePath("../shared/" + relative));
}

} // namespace tributary::testing
