// The characteristics to which an InfoObject is compounded, in the order of the key.
#pragma once

#include "views/editors/controls.h"

class QListWidget;

namespace tributary {

class CompoundingList : public QWidget {
public:
    CompoundingList(Document& document, ObjectId infoObject);

private:
    void refresh();
    void refreshActions();
    void edit(const std::function<void(std::vector<Field>&)>& modify);
    void add();
    void move(int step);
    bool isOffered(const Object& candidate) const;

    Document& m_document;
    ObjectId m_id;
    std::vector<Field> m_shown;
    QListWidget* m_list;
    ObjectBox* m_choice;
    QAction* m_remove;
    QAction* m_up;
    QAction* m_down;
};

} // namespace tributary
