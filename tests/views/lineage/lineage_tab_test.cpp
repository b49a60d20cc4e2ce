#include "tests/support/suite.h"
#include "tests/views/fixture.h"
#include "tests/views/sales_model.h"
#include "tests/views/widgets.h"
#include "views/lineage/export_dialog.h"
#include "views/lineage/graph_view.h"
#include "views/lineage/lineage_tab.h"
#include "views/lineage/link_item.h"

#include <QLabel>

namespace tributary::testing {
namespace {

/// The lineage of the sales model, on screen.
struct Picture {
    explicit Picture(LayoutProgram program = {}) : tab(project.document(), std::move(program)) {
        tab.focusOn(project.id("ORDERS"));
    }

    [[nodiscard]] bool show() { return showChecked(tab) && isDrawn(); }
    [[nodiscard]] bool isDrawn() {
        QCoreApplication::processEvents();
        return settle(project.document());
    }
    GraphView& view() const { return child<GraphView>(tab); }
    QString note() const { return child<QLabel>(tab, "lineageNote").text(); }

    std::map<QString, NodeItem*> nodes() const {
        std::map<QString, NodeItem*> found;
        for (QGraphicsItem* item : view().items()) {
            if (auto* node = dynamic_cast<NodeItem*>(item)) {
                found.emplace(node->name(), node);
            }
        }
        return found;
    }
    QList<const LinkItem*> tracedLinks() const {
        QList<const LinkItem*> found;
        for (const QGraphicsItem* item : view().items(view().rect())) {
            if (const auto* link = dynamic_cast<const LinkItem*>(item);
                link != nullptr && link->style() == LinkItem::Style::Trace) {
                found << link;
            }
        }
        return found;
    }
    QPoint pointAt(const QString& object, const QString& field) const {
        return view().mapFromScene(nodes().at(object)->port(Direction::Upstream, Name(field)) + QPointF(30, 0));
    }

    OpenProject project{salesModel};
    LineageTab tab;
};

} // namespace

class LineageTabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsTheFlowFromLeftToRight() {
        Picture picture;
        QVERIFY(picture.show());
        const auto nodes = picture.nodes();
        QCOMPARE(nodes.size(), 3);
        QVERIFY(nodes.at("DS_ORDERS")->x() < nodes.at("TO_ORDERS")->x());
        QVERIFY(nodes.at("TO_ORDERS")->x() < nodes.at("ORDERS")->x());
        VERIFY_CONTAINS(picture.note(), "Click a field");
        VERIFY_CONTAINS(nodes.at("TO_ORDERS")->toolTip(), "AMOUNT ← AMOUNT");
    }

    void followsEditsAndTheLanguage() {
        Picture picture;
        QVERIFY(picture.show());
        picture.project->setLanguage(Language("de"));
        QVERIFY(picture.isDrawn());
        QCOMPARE(picture.nodes().at("ORDERS")->description(), "Aufträge");
        QVERIFY(!picture.nodes().at("ORDERS")->isDraft());

        picture.project->edit(picture.project.id("ORDERS"), "Edit",
                              [](Object& object) { object.descriptions = {{Language("en"), "<b>Bold</b>"}}; });
        QVERIFY(picture.isDrawn());
        QCOMPARE(picture.nodes().at("ORDERS")->description(), "<b>Bold</b> [en]");
        VERIFY_CONTAINS(picture.nodes().at("ORDERS")->toolTip(), "&lt;b&gt;Bold");
        QVERIFY(picture.nodes().at("ORDERS")->isDraft());

        const ObjectId source = picture.project.id("DS_ORDERS");
        picture.project->change("Delete", [&](Catalog& catalog) { catalog.remove(source); });
        QVERIFY(picture.isDrawn());
        VERIFY_CONTAINS(picture.nodes().at("DS_ORDERS")->toolTip(), "Missing object");
    }

    void aClickOnAFieldTracesItFromRowToRow() {
        Picture picture;
        QVERIFY(picture.show());
        const QPointF before = picture.nodes().at("ORDERS")->pos();
        QTest::mouseClick(picture.view().viewport(), Qt::LeftButton, {}, picture.pointAt("ORDERS", "AMOUNT"));
        QVERIFY(picture.isDrawn());
        QCOMPARE(picture.nodes().at("ORDERS")->pos(), before);
        QCOMPARE(child<QComboBox>(picture.tab, "lineageField").currentText(), "ORDERS.AMOUNT");

        auto links = picture.tracedLinks();
        QCOMPARE(links.size(), 2);
        std::ranges::sort(links, {}, [](const LinkItem* link) { return link->boundingRect().x(); });
        QCOMPARE(picture.nodes().at("DS_ORDERS")->fieldAt(links[0]->path().pointAtPercent(0) - QPointF(12, 0)),
                 Name("AMOUNT"));
        QCOMPARE(picture.nodes().at("ORDERS")->fieldAt(links[1]->path().pointAtPercent(1) + QPointF(12, 0)),
                 Name("AMOUNT"));
        VERIFY_CONTAINS(links[1]->toolTip(), "AMOUNT ← AMOUNT");

        QTest::keyClick(&picture.view(), Qt::Key_Escape);
        QVERIFY(picture.isDrawn());
        QVERIFY(picture.tracedLinks().isEmpty());
    }

    void aTracedFieldReachesTheElementsOfAQuery() {
        Picture picture;
        const Query query{.provider = Reference::parse("ORDERS"),
                          .keyFigures = {{.name = Name("NET"), .measure = {.keyFigure = Name("AMOUNT")}},
                                         {.name = Name("GROSS"), .measure = {.isFormula = true, .formula = "NET * 2"}}},
                          .filter = {{.condition = {.field = Name("CUSTOMER"), .low = "1"}}}};
        picture.project->add({.name = Name("TOP"), .definition = query});
        picture.tab.focusOn(picture.project.id("TOP"));
        picture.tab.reveal(Name("GROSS"));
        QVERIFY(picture.show());
        QStringList direct;
        QStringList indirect;
        for (const QGraphicsItem* item : picture.view().items()) {
            if (const auto* link = dynamic_cast<const LinkItem*>(item);
                link != nullptr && link->style() != LinkItem::Style::Object &&
                picture.nodes().at("TOP")->sceneBoundingRect().contains(link->path().pointAtPercent(1))) {
                (link->style() == LinkItem::Style::Trace ? direct : indirect) << link->toolTip();
            }
        }
        QCOMPARE(direct.size(), 2);
        QCOMPARE(direct.filter("NET ← AMOUNT").size(), 1);
        QCOMPARE(direct.filter("GROSS ← NET").filter("NET * 2").size(), 1);
        QCOMPARE(indirect.filter("← CUSTOMER").filter("Filter").size(), 2);
    }

    void theChoosersWorkFromTheKeyboard() {
        Picture picture;
        picture.project->add({.name = Name("LONELY"), .definition = Adso{}});
        picture.tab.focusOn({});
        QVERIFY(picture.show());
        QCOMPARE(picture.nodes().size(), 4);
        const auto search = [&](const char* name, const QString& text) {
            auto& box = child<QComboBox>(picture.tab, name);
            retype(*box.lineEdit(), text);
            QTest::keyClick(QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget() : &box,
                            Qt::Key_Return);
            return picture.isDrawn();
        };
        QVERIFY(search("lineageObject", "to_ord"));
        QCOMPARE(picture.nodes().size(), 3);
        QVERIFY(search("lineageField", "customer"));
        VERIFY_CONTAINS(picture.note(), "No rule reads or fills CUSTOMER");
        QVERIFY(search("lineageObject", ""));
        QCOMPARE(picture.nodes().size(), 4);
    }

    void aDoubleClickOpensTheEditorAtTheField() {
        Picture picture;
        QVERIFY(picture.show());
        QString opened;
        connect(&picture.project.document(), &Document::openRequested, this,
                [&](View view, ObjectId id, const Name& field) {
                    opened = view == View::Editor ? picture.project->labelOf(id) + ' ' + field.text() : QString();
                });
        QTest::mouseDClick(picture.view().viewport(), Qt::LeftButton, {}, picture.pointAt("ORDERS", "CUSTOMER"));
        QCOMPARE(opened, "ADSO ORDERS CUSTOMER");
    }

    void keysZoomAndFit() {
        Picture picture;
        QVERIFY(picture.show());
        const double fitted = picture.view().transform().m11();
        QTest::keyClick(&picture.view(), Qt::Key_Plus);
        QCOMPARE(picture.view().transform().m11(), fitted * GraphView::zoomStep);
        QTest::keyClick(&picture.view(), Qt::Key_0);
        QCOMPARE(picture.view().transform().m11(), fitted);
    }

    void saysWhenTheLayoutIsThePlainOne() {
        Picture picture({.path = "false"});
        QVERIFY(picture.show());
        QCOMPARE(picture.nodes().size(), 3);
        VERIFY_CONTAINS(picture.note(), "plain layout");
    }

    void exportsDeployedVersionsInTheConfiguredLanguages() {
        OpenProject project(salesModel);
        project->add({.name = Name("DRAFT"), .definition = Adso{}});
        QWidget window;
        const QPointer dialog = new ExportDialog(project.document(), &window);
        QVERIFY(showChecked(*dialog));
        QVERIFY(std::ranges::any_of(dialog->findChildren<QLabel*>(),
                                    [](const QLabel* label) { return label->text().contains("changes in 1 draft"); }));
        const QString ini = project.scratch().write("export.ini", "[export]\nlanguages=de\n");
        retype(child<QLineEdit>(*dialog, "configuration"), "export.ini");
        QCOMPARE(child<QLineEdit>(*dialog, "languages").text(), "de");
        choose(child<QComboBox>(*dialog, "format"), "CSV");

        retype(child<QLineEdit>(*dialog, "languages"), "de, french");
        click(*dialog, "accept");
        VERIFY_CONTAINS(child<QLabel>(*dialog, "problem").text(), "not a language code");
        retype(child<QLineEdit>(*dialog, "languages"), "de, fr");
        click(*dialog, "accept");
        QVERIFY(settle(project.document()));
        const QByteArray details = contentOf(project.scratch().path("lineage/Details.csv"));
        VERIFY_CONTAINS(details, "logical_system,description_de,description_fr\n");
        QVERIFY(!details.contains("DRAFT"));
        QCOMPARE(readExportLanguages(ini), (std::vector{Language("de"), Language("fr")}));

        auto* again = new ExportDialog(project.document(), &window);
        QVERIFY(showChecked(*again));
        QCOMPARE(child<QLineEdit>(*again, "languages").text(), "de, fr");
        click(*again, "accept");
        VERIFY_CONTAINS(answerBox("Cancel"), "Details.csv");
    }
};
TRIBUTARY_TEST(LineageTabTest);

} // namespace tributary::testing

#include "lineage_tab_test.moc"
