// A routine's code with highlighting, completion and its first error. It edits no document itself.
#pragma once

#include "model/routine/routine.h"

#include <QWidget>

#include <memory>

class QLabel;
class QPushButton;
class QTimer;

namespace tributary {

class Catalog;
class CodeEdit;

class RoutineEditor : public QWidget {
    Q_OBJECT

public:
    explicit RoutineEditor(QWidget* parent = nullptr);
    ~RoutineEditor() override;

    /// What the code is checked against; see signatureOf(). Call it again when either changes.
    void setContext(const Catalog& catalog, RoutineSignature signature);

    QString code() const;
    /// Does not emit edited(), and leaves cursor and undo history alone if the text is the same. While the code is
    /// empty, a button offers routineTemplate().
    void setCode(const QString& code);

Q_SIGNALS:
    /// The user has changed the text.
    void edited();
    /// The focus has left after such a change.
    void editingFinished();
    /// The underline and the status line now tell of the present code.
    void checked();

private:
    void checkSoon();
    void check();
    void showAnalysis(const RoutineAnalysis& analysis);

    CodeEdit* m_edit;
    QLabel* m_status;
    QPushButton* m_template;
    QTimer* m_pause;
    std::shared_ptr<const Catalog> m_catalog;
    RoutineSignature m_signature;
    int m_version = 0; ///< Of code and context; the result for an older one is dropped.
};

} // namespace tributary
