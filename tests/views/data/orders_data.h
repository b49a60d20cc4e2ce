// A project whose ADSO ORDERS has data, and its data tab on screen.
#pragma once

#include "model/project/loading.h"
#include "tests/views/fixture.h"
#include "tests/views/widgets.h"
#include "views/data/data_tab.h"
#include "views/data/grid_view.h"

#include <QAction>
#include <QTabWidget>

namespace tributary::testing {

struct OrdersData {
    /// `members` are more JSON members of ORDERS, and `others` more objects; each starts with a comma.
    explicit OrdersData(const QByteArray& members = {}, const QByteArray& others = {})
        : project(R"({"type": "adso", "name": "ORDERS", "keys": ["DOC"], "fields": [
                        {"name": "DOC", "type": "CHAR", "length": 10},
                        {"name": "BUYER", "type": "CHAR", "length": 10},
                        {"name": "AMOUNT", "type": "DEC", "length": 17, "decimals": 2}])" +
                  members + '}' + others),
          tab(project.document(), project.id("ORDERS")) {}

    /// Loads rows of DOC,BUYER,AMOUNT behind the window's back.
    void load(const QByteArray& rows) {
        const QString file = project.scratch().write("rows.csv", "DOC,BUYER,AMOUNT\n" + rows);
        loadFile(project->project(), project.id("ORDERS"), {.file = file}, {});
        project->refresh();
    }
    void loadAndActivate(const QByteArray& rows) {
        load(rows);
        activate(project->project(), project.id("ORDERS"), {}, {});
        project->refresh();
    }

    [[nodiscard]] bool show() { return showChecked(tab) && isIdle(); }
    /// Waits for the jobs, and for those that painting then starts.
    [[nodiscard]] bool isIdle() {
        const bool settled = settle(project.document());
        QCoreApplication::processEvents();
        return settled && settle(project.document());
    }

    QTabWidget& pages() const { return child<QTabWidget>(tab, "dataPages"); }
    /// Turns to the table.
    GridView& grid(const QString& table) {
        auto& page = child<QWidget>(tab, table);
        pages().setCurrentWidget(&page);
        if (!isIdle()) {
            qFatal("the table does not open");
        }
        return child<GridView>(page);
    }
    QString column(const QString& table, int index) { return columnText(*grid(table).model(), index); }
    QAction& action(const char* name) const { return child<QAction>(tab, name); }
    QString pageTitles() const {
        QStringList titles;
        for (int index = 0; index < pages().count(); ++index) {
            if (pages().isTabVisible(index)) {
                titles << pages().tabText(index);
            }
        }
        return titles.join(", ");
    }

    OpenProject project;
    DataTab tab;
};

} // namespace tributary::testing
