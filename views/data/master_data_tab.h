// The tab for an InfoObject's master data: the data of one segment at a time.
#pragma once

#include "views/document/tab.h"

class QButtonGroup;
class QStackedWidget;

namespace tributary {

class DataTab;

class MasterDataTab : public Tab {
    Q_OBJECT

public:
    MasterDataTab(Document& document, ObjectId infoObject);

    /// With the id of a segment, it turns to that segment.
    void showView(View view, ObjectId id);

    QString title() const override;
    QIcon icon() const override;
    void reveal(const Name& field) override;

private:
    void refresh();
    void showSegment(Segment segment);
    DataTab* current() const;

    QButtonGroup* m_choices;
    QStackedWidget* m_stack;
    QWidget* m_none;
    std::map<Segment, DataTab*> m_segments; ///< Those that have been shown.
    View m_view = View::Data;
};

} // namespace tributary
