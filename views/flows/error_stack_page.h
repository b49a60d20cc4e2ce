// The records that a DTP has set aside: to correct, delete and post again.
#pragma once

#include "model/store/error_table.h"
#include "views/document/document.h"

namespace tributary {

class ErrorStackModel;
class GridView;
struct ErrorStack;

class ErrorStackPage : public QWidget {
public:
    /// `post` posts the stack again, and `counted` hears how many records wait.
    ErrorStackPage(Document& document, ObjectId dtp, std::function<void()> post,
                   std::function<void(std::int64_t)> counted);

    void setSwitchedOn(bool on);
    /// While the DTP runs, its stack cannot be posted.
    void setBusy(bool busy);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void readRecords();
    void showStack(std::shared_ptr<ErrorStack> stack);
    void showState();
    void store(ErrorId record, const Name& field, const QString& text);
    void askToDelete();
    void goToFault(const QModelIndex& index);

    Document& m_document;
    ObjectId m_id;
    std::function<void(std::int64_t)> m_counted;
    ErrorStackModel* m_model;
    GridView* m_grid;
    QAction* m_post = nullptr;
    QAction* m_delete = nullptr;
    std::int64_t m_count = 0;
    int m_unstored = 0; ///< Edits on their way to the project file, which a reading would still lack.
    bool m_isOn = false;
    bool m_isBusy = false;
    bool m_isStale = true;
    QString m_failure;
    LatestTask m_counting;
    LatestTask m_reading;
};

} // namespace tributary
