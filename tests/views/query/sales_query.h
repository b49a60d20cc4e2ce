// A project with a few sales in two currencies, a hierarchy of countries, and a query on them.
#pragma once

#include "model/project/loading.h"
#include "tests/views/fixture.h"
#include "tests/views/widgets.h"
#include "views/query/pivot_table.h"
#include "views/query/result_view.h"

#include <QMenu>

namespace tributary::testing {

struct SalesQuery {
    /// `members` are the query's JSON members, and `others` more objects, which start with a comma.
    explicit SalesQuery(const QByteArray& members, const QByteArray& others = {})
        : project(R"({"type": "infoObject", "name": "LAND", "dataType": "CHAR", "length": 2, "texts": true,
                      "hierarchies": true},
                     {"type": "adso", "name": "SALES", "keys": ["DOC"], "fields": [
                        {"name": "DOC", "type": "CHAR", "length": 10},
                        {"name": "LAND", "infoObject": "LAND"},
                        {"name": "ITEM", "type": "CHAR", "length": 10},
                        {"name": "AMOUNT", "type": "CURR", "length": 17, "decimals": 2, "unitField": "CUR"},
                        {"name": "CUR", "type": "CUKY"},
                        {"name": "PIECES", "type": "INT4"}]},
                     {"type": "query", "name": "Q", "provider": "SALES", )" +
                  members + '}' + others) {
        load(idOfSegment(project.id("LAND"), Segment::Texts), "LAND,LANGU,TXTSH\nAT,E,Austria\nAT,D,Österreich\n");
        load(idOfSegment(project.id("LAND"), Segment::Hierarchy),
             "HIENM,NODEID,PARENTID,NODENAME,LAND\nGEO,1,,World,\nGEO,2,1,Alps,\nGEO,3,2,,AT\nGEO,4,2,,CH\n");
        sell("1,AT,Ink,1000.50,EUR,1\n2,AT,Pen,200,EUR,2\n3,CH,Pen,30,CHF,4\n");
    }

    void load(ObjectId target, const QByteArray& file) {
        loadFile(project->project(), target, {.file = project.scratch().write("rows.csv", file)}, {});
    }
    void sell(const QByteArray& rows) {
        load(project.id("SALES"), "DOC,LAND,ITEM,AMOUNT,CUR,PIECES\n" + rows);
        activate(project->project(), project.id("SALES"), {}, {});
        project->refresh();
    }
    const Query& query() const { return *project.object("Q").as<Query>(); }

    OpenProject project;
};

/// "AT / Ink=1; AT / Pen=2": each row's labels, and its figures in the C locale joined by commas.
inline QString resultIn(const QWidget& window) {
    const PivotTexts& texts = child<PivotTable>(window).texts();
    QStringList rows;
    for (int row = 0; row < texts.count(Qt::Vertical); ++row) {
        QStringList figures;
        for (int column = 0; column < texts.count(Qt::Horizontal); ++column) {
            figures << texts.figure(row, column).text();
        }
        rows << texts.labels(Qt::Vertical, row) + '=' + figures.join(',');
    }
    return rows.join("; ");
}

} // namespace tributary::testing
