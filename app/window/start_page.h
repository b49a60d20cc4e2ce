// What the window shows while no project is open.
#pragma once

#include <QWidget>

class QVBoxLayout;

namespace tributary {

class StartPage : public QWidget {
    Q_OBJECT

public:
    /// Each action becomes a large button that shows its status tip.
    explicit StartPage(const QList<QAction*>& actions);

    void showRecentProjects();

Q_SIGNALS:
    void projectChosen(const QString& path);

private:
    QVBoxLayout* m_recent;
};

/// A large flat button for an action, with its icon, text and status tip.
QWidget* actionCard(QAction* action);

} // namespace tributary
