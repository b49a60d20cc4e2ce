// One join of a composite: its type, and its conditions as lines between the fields of both sides.
#pragma once

#include "views/providers/part_cursor.h"

class QBoxLayout;
class QComboBox;
class QLabel;

namespace tributary {

class FieldLinks;

class JoinPage : public QWidget {
public:
    explicit JoinPage(Document& document);

    /// The cursor is at a join of two parts.
    void present(const PartCursor& at);

private:
    void makeTools(QBoxLayout& row);

    PartCursor m_at;
    QComboBox* m_kind;
    QLabel* m_meaning;
    FieldLinks* m_links;
};

} // namespace tributary
