// Problems and Jobs under the editors. They start folded to their tabs, unfold at the first error, and fold again
// when the model is stored without problems.
#pragma once

#include "views/document/document.h"

#include <QTabWidget>

class QToolButton;

namespace tributary {

class PanelArea : public QTabWidget {
    Q_OBJECT

public:
    enum class Panel : std::uint8_t { Problems, Jobs };

    explicit PanelArea(Document& document, QWidget* parent = nullptr);

    bool isFolded() const { return m_folded; }
    /// Shows the panel, or folds it away if it is showing. From then on the area no longer unfolds by itself.
    void toggle(Panel panel);

Q_SIGNALS:
    void foldedChanged();

private:
    void setFolded(bool folded);
    void setTitle(Panel panel, const QString& title, qint64 count);
    void showProblems();
    void showJobs();

    Document& m_document;
    QToolButton* m_fold;
    bool m_folded = true;
    bool m_chosen = false;
};

} // namespace tributary
