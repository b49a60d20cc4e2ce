// A project with loaded data for tests of the providers' editors.
#pragma once

#include "model/catalog/problem.h"
#include "model/catalog/proposal.h"
#include "model/project/loading.h"
#include "tests/views/fixture.h"
#include "tests/views/widgets.h"

#include <QDialog>
#include <QTabWidget>
#include <QTableView>

namespace tributary::testing {

class ShopProject : public OpenProject {
public:
    ShopProject() : OpenProject(model) {
        load("ORDERS", "DOC,CUSTOMER,AMOUNT,CURRENCY\n1,ANNA,3,EUR\n2,ANNA,1,EUR\n3,BEN,2,EUR\n");
        load("RETURNS", "DOC,BUYER,AMOUNT,CURRENCY\n1,ANNA,-1,USD\n");
    }

    /// Adds what the new-object dialog proposes on that object, or on none.
    ObjectId propose(ObjectType type, const QString& source = {}) {
        Object added =
            proposedObject(type, {.source = source.isEmpty() ? nullptr : &object(source)}, document().working());
        added.name = source.isEmpty() ? Name("BLANK") : added.name;
        return document().add(std::move(added));
    }

    /// Each on a line.
    QString errors() {
        QStringList lines;
        for (const Problem& problem : problemsOf(document().working())) {
            if (problem.isError()) {
                lines << describe(problem, document().working());
            }
        }
        return lines.join('\n');
    }

    /// One column of the rows that the tab shows, sorted; an editor turns to its preview for that.
    QString shown(const QWidget& tab, const QString& field) {
        auto* pages = tab.findChild<QTabWidget*>("pages");
        const int before = pages != nullptr ? pages->currentIndex() : 0;
        if (pages != nullptr) {
            pages->setCurrentIndex(pages->count() - 1);
        }
        const QAbstractItemModel& rows = *child<QTableView>(tab, "providerRows").model();
        QStringList texts;
        for (int column = 0; settle(document()) && column < rows.columnCount(); ++column) {
            if (rows.headerData(column, Qt::Horizontal) == field) {
                texts = columnText(rows, column).split(',');
            }
        }
        if (pages != nullptr) {
            pages->setCurrentIndex(before);
        }
        texts.sort();
        return texts.join(',');
    }

private:
    void load(const QString& adso, const QByteArray& rows) {
        loadFile(document().project(), id(adso), {.file = scratch().write(adso + ".csv", rows)}, {});
        activate(document().project(), id(adso), {}, {});
        document().refresh();
    }

    static constexpr auto model = R"(
        {"type": "infoObject", "name": "REGION", "dataType": "CHAR", "length": 10},
        {"type": "infoObject", "name": "CUSTOMER", "dataType": "CHAR", "length": 10,
         "attributes": [{"name": "REGION", "infoObject": "REGION", "navigation": true}]},
        {"type": "adso", "name": "ORDERS", "keys": ["DOC"], "fields": [
            {"name": "DOC", "type": "CHAR", "length": 10},
            {"name": "CUSTOMER", "infoObject": "CUSTOMER"},
            {"name": "AMOUNT", "type": "CURR", "length": 17, "decimals": 2, "unitField": "CURRENCY"},
            {"name": "CURRENCY", "type": "CUKY"}]},
        {"type": "adso", "name": "RETURNS", "keys": ["DOC"], "fields": [
            {"name": "DOC", "type": "CHAR", "length": 10},
            {"name": "BUYER", "infoObject": "CUSTOMER"},
            {"name": "AMOUNT", "type": "CURR", "length": 17, "decimals": 2, "unitField": "CURRENCY"},
            {"name": "CURRENCY", "type": "CUKY"}]},
        {"type": "adso", "name": "STAGE", "kind": "stagingInbound", "fields": [{"name": "A", "type": "INT4"}]})";
};

inline QString namesIn(std::span<const Field> fields) {
    QStringList names;
    for (const Field& field : fields) {
        names << field.name.text();
    }
    return names.join(',');
}

/// Answers the dialog that asks for a provider.
inline void answerWithProvider(const QWidget& editor, const QString& provider) {
    auto& dialog = child<QDialog>(editor);
    choose(child<QComboBox>(dialog, "provider"), provider);
    click(dialog, "accept");
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QApplication::setActiveWindow(editor.window());
}

} // namespace tributary::testing
