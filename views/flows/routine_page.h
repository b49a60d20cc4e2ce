// The start, end or expert routine of a transformation, under a line on what it is for.
#pragma once

#include "model/routine/routine.h"
#include "views/document/document.h"

class QLabel;

namespace tributary {

class RoutineEditor;
class StatusLine;

class RoutinePage : public QWidget {
public:
    RoutinePage(Document& document, ObjectId transformation, RoutineKind kind);

    RoutineKind kind() const { return m_kind; }
    bool hasCode() const;
    /// Follows the document.
    void refresh();

private:
    const Transformation& transformation() const { return *m_document.working().get(m_id).as<Transformation>(); }
    void store(const QString& text, const QString& code, const QString& mergeKey);

    Document& m_document;
    ObjectId m_id;
    RoutineKind m_kind;
    RoutineEditor* m_editor;
    StatusLine* m_idle;
    QAction* m_remove = nullptr;
};

} // namespace tributary
