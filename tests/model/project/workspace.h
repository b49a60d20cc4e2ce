// A scratch project that tests drive in the language of tests/scenarios/README.md.
#pragma once

#include "model/files/csv_writer.h"
#include "model/project/managing.h"
#include "tests/model/project/notation.h"
#include "tests/support/checks.h"

namespace tributary::testing {

QStringList linesOf(const std::function<void(CsvWriter&)>& print);

class Workspace {
public:
    Workspace();
    /// Works on a copy of that project file.
    explicit Workspace(const QString& original);

    const ProjectFile& project() const { return m_project; }
    const Scratch& scratch() const { return m_scratch; }
    ObjectId id(const QString& name) const;

    /// Runs a scenario with its expectations. Returns what went wrong, or nothing.
    QString play(const QString& script);
    /// Runs steps, lets their errors through, and returns what the last one says or shows.
    QStringList perform(const QString& script, const Job& job = {});

    /// What `show` prints, header and technical key included.
    QStringList show(const QString& adso, std::optional<Table> table, const Filter& filter = {}) const;
    /// The model, every table, the completed requests and the delta pointers, without TSNs.
    /// Throws where a stored row count differs from the rows.
    QStringList state() const;

private:
    QStringList perform(const Step& step, const Job& job);
    QStringList view(const QStringList& words) const;
    std::optional<Removal> removalOf(const QStringList& words) const;
    /// The ADSO's n-th listed request of that sort, from 1.
    Tsn nth(const QString& adso, const QString& number, bool ofLoads) const;
    QString check(const Step& step);

    Scratch m_scratch;
    ProjectFile m_project;
};

} // namespace tributary::testing

#define PLAY(workspace, script)                                                                                        \
    do {                                                                                                               \
        const QString wrong = (workspace).play(script);                                                                \
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong));                                                                  \
    } while (false)
