#include "tests/support/suite.h"
#include "tests/views/data/orders_data.h"

#include <QDialog>
#include <QLabel>
#include <QSpinBox>
#include <QTreeWidget>

namespace tributary::testing {
namespace {

constexpr auto deltaTarget = R"(,
    {"type": "adso", "name": "TOTALS", "kind": "dataMart", "fields": [
        {"name": "BUYER", "type": "CHAR", "length": 10}, {"name": "AMOUNT", "type": "DEC", "length": 17, "decimals": 2}]},
    {"type": "transformation", "name": "TO_TOTALS", "source": "ORDERS", "target": "TOTALS", "rules": [
        {"target": "BUYER", "kind": "direct", "source": "BUYER"}, {"target": "AMOUNT", "kind": "direct", "source": "AMOUNT"}]},
    {"type": "dtp", "name": "LOAD_TOTALS", "source": "ORDERS", "target": "TOTALS"})";

/// "Load Activation(Load Load)", newest first.
QString requestTree(const QTreeWidgetItem& parent) {
    QStringList parts;
    for (int index = 0; index < parent.childCount(); ++index) {
        const QTreeWidgetItem& item = *parent.child(index);
        parts << item.text(0) + (item.childCount() > 0 ? '(' + requestTree(item) + ')' : QString());
    }
    return parts.join(' ');
}

QString requestTree(OrdersData& orders) {
    return orders.isIdle() ? requestTree(*child<QTreeWidget>(orders.tab, "requests").invisibleRootItem()) : QString();
}

} // namespace

class ManageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void offersWhatTheKindAllows_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("pages");
        QTest::addColumn<QString>("offers");
        QTest::newRow("standard") << QByteArray() << "Requests (1), Inbound (1), Active (0), Change Log (0)"
                                  << "activate cleanLog deleteRequest";
        QTest::newRow("inbound") << QByteArray(R"(, "kind": "stagingInbound")") << "Requests (1), Inbound (1)"
                                 << "deleteRequest";
        QTest::newRow("reporting") << QByteArray(R"(, "kind": "stagingReporting")")
                                   << "Requests (1), Inbound (1), Active (0)" << "activate rebuild deleteRequest";
        QTest::newRow("direct") << QByteArray(R"(, "kind": "directUpdate")") << "Requests (1), Active (1)" << "";
    }
    void offersWhatTheKindAllows() {
        QFETCH(const QByteArray, members);
        OrdersData orders(members);
        orders.load("1,ANNA,10\n");
        QVERIFY(orders.show());
        QTEST(orders.pageTitles(), "pages");
        QStringList offers;
        for (const char* name : {"activate", "cleanLog", "rebuild", "dropPartition", "rollBack", "deleteRequest"}) {
            if (orders.action(name).isVisible()) {
                offers << name;
            }
        }
        QTEST(offers.join(' '), "offers");
    }

    void loadsAFileWithItsSettings() {
        OrdersData orders;
        QVERIFY(orders.show());
        orders.project.scratch().write("new.csv", "DOC;AMOUNT\n1;1.000\n");
        orders.action("loadIntoAdso").trigger();
        auto& dialog = child<QDialog>(orders.tab);
        QTRY_COMPARE(QApplication::activeWindow(), &dialog);
        retype(child<QLineEdit>(dialog, "file"), "new.csv");
        click(dialog, "activateAfterLoading");
        choose(child<QComboBox>(dialog, "decimal"), "Comma");
        click(dialog, "accept");
        QCOMPARE(child<QLabel>(dialog, "problem").text(), "");
        QCOMPARE(requestTree(orders), "Activation(Load)");
        QCOMPARE(orders.column("active", 2), "1,000.00");
    }

    void activatesUpToARequestAndOneByOne() {
        OrdersData orders;
        for (const char* row : {"1,A,1\n", "2,A,1\n", "3,A,1\n", "4,A,1\n"}) {
            orders.load(row);
        }
        QVERIFY(orders.show());
        clickCell(child<QTreeWidget>(orders.tab, "requests"), 2, 0);
        orders.action("activateUpTo").trigger();
        QCOMPARE(requestTree(orders), "Activation(Load Load) Load Load");
        orders.action("activateEach").trigger();
        QCOMPARE(requestTree(orders), "Activation(Load) Activation(Load) Activation(Load Load)");
        QVERIFY(!orders.action("activate").isEnabled());
        orders.action("showRequestRows").trigger();
        QCOMPARE(orders.column("changelog", 4), "4");
    }

    void theLogShowsAllRowsOnceTheChosenRequestIsGone() {
        OrdersData orders;
        orders.loadAndActivate("1,ANNA,10\n");
        orders.loadAndActivate("2,BEN,20\n");
        QVERIFY(orders.show());
        orders.action("showRequestRows").trigger();
        QCOMPARE(orders.column("changelog", 4), "2");
        orders.action("rollBack").trigger();
        VERIFY_CONTAINS(answerBox("Roll Back"), "ORDERS");
        QCOMPARE(orders.column("changelog", 4), "1");
    }

    void removesOnlyWhatWasAgreed() {
        OrdersData orders;
        orders.load("1,ANNA,10\n");
        QVERIFY(orders.show());
        orders.action("deleteRequest").trigger();
        VERIFY_CONTAINS(answerBox("Cancel"), "Delete this request of ORDERS?");
        QCOMPARE(requestTree(orders), "Load");

        orders.action("deleteAllData").trigger();
        QVERIFY(orders.isIdle());
        orders.load("2,BEN,20\n");
        VERIFY_CONTAINS(answerBox("Delete"), "Delete all data");
        VERIFY_CONTAINS(answerBox("OK"), "changed in the meantime");
        QCOMPARE(requestTree(orders), "Load Load");

        orders.action("deleteRequest").trigger();
        VERIFY_CONTAINS(answerBox("Delete"), "1 record");
        QCOMPARE(orders.column("inbound", 4), "1");
    }

    void rollsBackWithDependants() {
        OrdersData orders({}, deltaTarget);
        orders.loadAndActivate("1,ANNA,10\n");
        runDtp(orders.project->project(), orders.project.id("LOAD_TOTALS"), {}, {});
        orders.project->refresh();
        QVERIFY(orders.show());
        const QAbstractItemModel& targets = *child<QTreeWidget>(orders.tab, "deltaTargets").model();
        QCOMPARE(columnText(targets, 0) + ' ' + columnText(targets, 2), "TOTALS Nothing");
        orders.action("rollBack").trigger();
        VERIFY_CONTAINS(answerBox("Roll Back with Dependants…"), "TOTALS");
        VERIFY_CONTAINS(answerBox("Roll Back"), "TOTALS");
        QCOMPARE(requestTree(orders), "");
        QCOMPARE(statusOf(orders.project->project(), orders.project.id("TOTALS")).rows.at(Table::Inbound), 0);
    }

    void deletesRowsPartitionsAndTheLog() {
        OrdersData orders(R"(, "partitions": {"field": "DOC", "bounds": ["3"]})");
        orders.loadAndActivate("1,ANNA,10\n2,BEN,20\n3,CARL,30\n4,DORA,40\n");
        QVERIFY(orders.show());
        const auto dialogOf = [&](const char* action) -> QDialog& {
            orders.action(action).trigger();
            return child<QDialog>(orders.tab);
        };
        QDialog& form = dialogOf("deleteSelectively");
        click(form, "accept");
        VERIFY_CONTAINS(child<QLabel>(form, "problem").text(), "at least one field");
        retype(child<QLineEdit>(form, "BUYER"), "b*; DORA");
        click(form, "accept");
        VERIFY_CONTAINS(answerBox("Delete"), "2 ");
        QCOMPARE(orders.column("active", 0), "1,3");

        QDialog& partitions = dialogOf("dropPartition");
        choose(child<QComboBox>(partitions), "2:");
        click(partitions, "accept");
        VERIFY_CONTAINS(answerBox("Drop"), "1 ");
        QCOMPARE(orders.column("active", 0), "1");

        QDialog& age = dialogOf("cleanLog");
        child<QSpinBox>(age).setValue(0);
        click(age, "accept");
        VERIFY_CONTAINS(answerBox("Clean"), "Clean the change log");
        QCOMPARE(orders.column("changelog", 0), "");
    }
};
TRIBUTARY_TEST(ManageTest);

} // namespace tributary::testing

#include "manage_test.moc"
