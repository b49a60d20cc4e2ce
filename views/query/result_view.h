// A query's result as a table or a chart, with the means to navigate in it. It follows the data, the description
// language and the drafts of key figures, and computes only while it is visible.
#pragma once

#include "views/query/pivot_texts.h"
#include "views/query/query_edits.h"
#include "views/query/result_navigation.h"
#include "views/query/variable_prompt.h"

#include <QTimer>

class QComboBox;
class QLabel;
class QMenu;
class QPushButton;
class QStackedWidget;
class QToolBar;

namespace tributary {

class EmptyState;
class PivotChart;
class PivotTable;

class ResultView : public QWidget {
public:
    explicit ResultView(Document& document);

    /// Call it after every change of the document. Navigation lasts until the definition's axes change.
    void setQuery(const Query& query, const Name& name, const QString& title);
    /// Computes anew, after asking for the variables if one lacks a value that it needs.
    void run();
    /// Writes the result as it is shown: as a workbook if the name ends in .xlsx, else as CSV.
    void exportTo(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Remedy : std::uint8_t { None, Refresh, Variables, Deploy, Back };

    // result_view.cpp
    void makePages();
    QLayout* makeFooter();
    QueryRun wantedRun() const;
    std::vector<PromptedVariable> variables() const;
    bool lacksVariable() const;
    void askForVariables();
    void outdate();
    void compute();
    void showPivot(Pivot pivot, const ResultNavigation& navigation);
    void showPage();
    void say(const QString& headline, const QString& advice, Remedy remedy = Remedy::None);
    void showFailure(const Error& error);

    // result_actions.cpp
    QWidget* makeToolBar();
    void refreshActions();
    void refreshChips();
    void navigate(const std::function<void(ResultNavigation&)>& step);
    void goBack();
    void addStep(QMenu& menu, const QString& text, const std::function<void(ResultNavigation&)>& step);
    void listDrillDowns(QMenu& menu, DesignArea area, const Member& kept = {});
    void addMemberSteps(QMenu& menu, const HeadingPlace& place);
    void addFieldSteps(QMenu& menu, const HeadingPlace& place);
    void showMenu(const std::vector<HeadingPlace>& places, const QPoint& position);
    void restrictField(const Name& field);
    void copy();

    Document& m_document;
    DesignScope m_scope;
    Query m_query;
    Name m_name;
    QString m_title;
    VariableValues m_variables;
    ResultNavigation m_navigation;
    std::vector<ResultNavigation> m_history;
    std::optional<QueryRun> m_asked; ///< Unset while the result is out of date.
    Query m_shownLayout;
    PivotTexts m_texts;

    QToolBar* m_chips;
    QStackedWidget* m_pages;
    PivotTable* m_table;
    PivotChart* m_chart;
    EmptyState* m_empty;
    std::map<Remedy, QPushButton*> m_remedies;
    QLabel* m_status;
    QWidget* m_progress;
    QComboBox* m_display;
    QComboBox* m_form;
    QAction* m_back = nullptr;
    QAction* m_reset = nullptr;
    QAction* m_export = nullptr;
    QTimer m_delay;
    LatestTask m_computing;
    LatestTask m_copying;
};

/// Asks for a file to write, of one of these types: "xlsx", "csv".
void chooseResultFile(QWidget* parent, const QString& proposal, const QStringList& suffixes,
                      std::function<void(const QString&)> chosen);

} // namespace tributary
