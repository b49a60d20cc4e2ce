// Assertions and scratch files shared by all tests.
#pragma once

#include "model/base/error.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

namespace tributary::testing {

/// The full text of the Error that `action` throws; empty if it throws none.
template <typename Action>
QString errorOf(const Action& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.text();
    }
    return {};
}

inline QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A folder that goes away with the test.
class Scratch {
public:
    Scratch() = default;
    explicit Scratch(const QString& parent) : m_folder(parent + "/tributary-XXXXXX") {}

    QString path(const QString& name) const { return m_folder.filePath(name); }

    QString write(const QString& name, const QByteArray& content) const {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
            qFatal("cannot write %s", qPrintable(file.fileName()));
        }
        return file.fileName();
    }

private:
    QTemporaryDir m_folder;
};

} // namespace tributary::testing

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& actualText = (text);                                                                            \
        QVERIFY2(actualText.contains(part), qPrintable("text is: " + actualText));                                     \
    } while (false)

#define VERIFY_ERROR(statement, part) VERIFY_CONTAINS(tributary::testing::errorOf([&] { statement; }), part)
