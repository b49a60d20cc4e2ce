// Every value of the public samples, against a reading that knows how each folder is written.
#include "model/files/field_proposal.h"
#include "tests/model/files/file_rows.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QStringDecoder>

namespace tributary {
namespace {

/// No value in these files holds a line break or a doubled quote.
QStringList valuesIn(const QString& line, bool isList) {
    if (isList) {
        return line.split('\t').mid(1);
    }
    QStringList values{QString()};
    bool quoted = false;
    for (const QChar each : line) {
        if (each == '"') {
            quoted = !quoted;
        } else if (each == ',' && !quoted) {
            values << QString();
        } else {
            values.back() += each;
        }
    }
    return values;
}

/// The lists are German: 1.000,5 and 31.12.9999.
bool agree(const FieldType& type, Cell cell, QString written, bool isList) {
    const QString read = textOf(type, cell);
    if (type.isNumber()) {
        return read.toDouble() == (isList ? written.remove('.').replace(',', '.') : written).toDouble();
    }
    if (type.data == DataType::Dats) {
        const QString date = isList ? written.mid(6) + written.mid(3, 2) + written.left(2) : written;
        return read == (date.trimmed().isEmpty() ? "00000000" : date);
    }
    return read.trimmed() == written.trimmed();
}

class SamplesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyValueArrives_data() {
        QTest::addColumn<QString>("path");
        const QDir samples(testing::sharedPath("samples"));
        if (!samples.exists()) {
            QSKIP("The samples are absent.");
        }
        for (const char* folder : {"bikes", "se16-downloads", "currency"}) {
            for (const QFileInfo& file : QDir(samples.filePath(folder)).entryInfoList(QDir::Files)) {
                QTest::newRow(qPrintable(file.fileName())) << file.filePath();
            }
        }
    }

    void everyValueArrives() {
        const QFETCH(QString, path);
        const QByteArray bytes = testing::contentOf(path);
        const bool isList = path.contains("se16-downloads");
        const bool hasHeader = !path.endsWith("TCURR.csv");
        const FileSettings settings{.encoding = bytes.isValidUtf8() ? "" : "windows-1252",
                                    .header = hasHeader ? std::nullopt : std::optional(false)};
        QStringList lines = QString(QStringDecoder(bytes.isValidUtf8() ? "UTF-8" : "windows-1252")(bytes))
                                .remove('\r')
                                .split('\n', Qt::SkipEmptyParts)
                                .mid(isList ? 1 : 0);
        QStringList headings = valuesIn(hasHeader ? lines.takeFirst() : lines.first(), isList);
        headings.removeAll("");

        const std::vector<Field> fields = proposeFields(path, settings, Language("en"), {}).fields;
        QCOMPARE(std::ssize(fields), headings.size());
        RecordFile file(path, fields, settings, {});
        for (Batch batch; file.next(batch);) {
            for (std::size_t row = 0; row < batch.size(); ++row) {
                QVERIFY(!lines.isEmpty());
                const QStringList written = valuesIn(lines.takeFirst(), isList);
                for (std::size_t field = 0; field < fields.size(); ++field) {
                    const QString text = written.value(static_cast<qsizetype>(field));
                    QVERIFY2(agree(fields[field].type, batch.columns[field][row], text, isList),
                             qPrintable(fields[field].name.text() + " in " + written.join('|')));
                }
            }
        }
        QCOMPARE(lines, QStringList());
        QCOMPARE(file.roundedValues(), 0);
    }
};

TRIBUTARY_TEST(SamplesTest);

} // namespace
} // namespace tributary

#include "samples_test.moc"
