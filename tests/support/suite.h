// Lets one executable hold many Qt Test classes, and finds the files that tests read.
#pragma once

#include <QObject>
#include <QString>

#include <memory>

namespace tributary::testing {

using TestFactory = std::unique_ptr<QObject> (*)();
bool registerTest(TestFactory factory) noexcept;

/// Runs every registered class, or the one that the first argument names; the other arguments go to Qt Test.
int runTests(QStringList arguments);

/// A path below the source tree.
QString sourcePath(const QString& relative);
/// A path below the `shared` folder beside the source tree. Tests skip when it is absent.
QString sharedPath(const QString& relative);

} // namespace tributary::testing

#define TRIBUTARY_TEST(Class)                                                                                          \
    [[maybe_unused]] const bool registered##Class =                                                                    \
        tributary::testing::registerTest([]() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })
