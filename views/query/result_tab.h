// The tab that shows a query's result at full size, as the query is drafted.
#pragma once

#include "views/document/tab.h"

class QLabel;

namespace tributary {

class ResultView;

class ResultTab : public Tab {
public:
    ResultTab(Document& document, ObjectId query);

    /// Computes anew, and asks for the variables where one lacks a value.
    void run();
    QString title() const override;
    QIcon icon() const override;

private:
    void refresh();

    QLabel* m_title;
    QLabel* m_state;
    ResultView* m_result;
};

/// The description in the chosen language, or else the name.
QString resultTitleOf(const Object& object, const Document& document);

} // namespace tributary
