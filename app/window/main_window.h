// The window: the start page, or one open project. Its menus are in menus.h.
#pragma once

#include "views/document/document.h"

#include <QMainWindow>

class QStackedWidget;

namespace tributary {

class Menus;
class StartPage;
class Workbench;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Both are null on the start page.
    Document* document() const { return m_document.get(); }
    Workbench* workbench() const { return m_workbench; }

    void openProject(const QString& path);
    void createProject(const QString& path);
    /// Creates the example in the user's data folder the first time.
    void openExample();
    /// Asks about running jobs and unsaved edits. `then` is called unless the user cancels or saving fails.
    void closeProject(const std::function<void()>& then = {});

Q_SIGNALS:
    /// A project was opened or closed, or something changed that decides which actions apply.
    void stateChanged();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void load(const QString& title, const std::function<ProjectFile(const Job&)>& provide, const QString& failure);
    void acceptDroppedFiles();
    void showProject(OpenedProject opened);
    void refreshTitle();
    void askAboutJobs(const std::function<void()>& then);
    void askAboutEdits(const std::function<void()>& then);
    void whenJobsEnd(const std::function<void()>& then);
    void dropProject();

    Jobs m_jobs; ///< For opening; a document has its own.
    LatestTask m_opening;
    std::unique_ptr<Document> m_document;
    QStackedWidget* m_pages;
    Menus* m_menus = nullptr;
    StartPage* m_startPage = nullptr;
    Workbench* m_workbench = nullptr;
    QWidget* m_progress = nullptr;
};

} // namespace tributary
