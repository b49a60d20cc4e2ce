// Writes xlsx files from the XML of their parts, as a spreadsheet would.
#pragma once

#include <QByteArrayList>
#include <QString>

#include <map>
#include <vector>

namespace tributary::testing {

struct TestSheet {
    QByteArray name = "Data";
    QByteArray rows{}; ///< The content of sheetData.
    bool hidden = false;
};

struct TestWorkbook {
    std::vector<TestSheet> sheets{};
    QByteArrayList texts{};   ///< The content of each shared string item.
    QByteArrayList formats{}; ///< Style 1 and up: the id of a built-in format, or else a code after a blank.
    QByteArray properties{};  ///< Elements of the workbook part.

    std::map<QByteArray, QByteArray> parts() const;
};

/// A row from values between pipes: numbers become number cells, `<c>` elements stay, and the rest is inline text.
QByteArray sheetRow(const QByteArray& values);
/// Returns the path.
QString writeArchive(const QString& path, const std::map<QByteArray, QByteArray>& parts);

} // namespace tributary::testing
