#include "app/window/main_window.h"

#include "app/window/menus.h"
#include "app/window/recent_projects.h"
#include "app/window/start_page.h"
#include "app/window/workbench.h"
#include "model/base/tr.h"
#include "views/common/messages.h"
#include "views/document/job_strip.h"
#include "views/sources/file_bar.h"
#include "views/sources/file_drop.h"
#include "views/sources/load_file_dialog.h"

#include <QCloseEvent>
#include <QDir>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStandardPaths>
#include <QStatusBar>
#include <QTimer>

namespace tributary {
namespace {

QWidget* addProgress(QStatusBar& bar, Jobs& jobs) {
    auto* strip = new JobStrip(jobs, nullptr);
    strip->setFixedWidth(bar.fontMetrics().horizontalAdvance('n') * 80);
    bar.addPermanentWidget(strip);
    return strip;
}

} // namespace

MainWindow::MainWindow() : m_pages(new QStackedWidget) {
    m_jobs.setWindow(this);
    m_menus = new Menus(*this);
    m_startPage = new StartPage(m_menus->startActions());
    m_pages->addWidget(m_startPage);
    setCentralWidget(m_pages);
    setContextMenuPolicy(Qt::NoContextMenu);
    // As high as it is with a job's Cancel button, so that the window does not jump.
    statusBar()->setMinimumHeight(addProgress(*statusBar(), m_jobs)->sizeHint().height() + 5);
    connect(m_startPage, &StartPage::projectChosen, this, &MainWindow::openProject);
    connect(this, &MainWindow::stateChanged, this, &MainWindow::refreshTitle);
    acceptDroppedFiles();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        constexpr QSize comfortable(1400, 880);
        resize(comfortable.boundedTo(screen()->availableSize() * 0.9));
        if (size() != comfortable) {
            setWindowState(Qt::WindowMaximized);
        }
    }
    Q_EMIT stateChanged();
}

MainWindow::~MainWindow() {
    dropProject();
}

void MainWindow::acceptDroppedFiles() {
    const auto isProject = [](const QString& path) { return path.endsWith(".trib", Qt::CaseInsensitive); };
    acceptFileDrops(
        *this,
        [this, isProject](const QString& path) {
            if (isProject(path)) {
                openProject(path);
            } else if (m_document != nullptr) {
                (new LoadFileDialog(*m_document, storedPath(m_document->project(), path), {}, m_workbench))->open();
            }
        },
        [this, isProject](const QString& path) { return isProject(path) || m_document != nullptr; });
}

void MainWindow::openProject(const QString& path) {
    load(
        Tr::tr("Open project"), [path](const Job&) { return ProjectFile::open(path); },
        Tr::tr("The project could not be opened."));
}

void MainWindow::createProject(const QString& path) {
    load(
        Tr::tr("Create project"), [path](const Job&) { return ProjectFile::create(path); },
        Tr::tr("The project could not be created."));
}

void MainWindow::openExample() {
    const auto provide = [](const Job& job) {
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/example");
        const QString path = folder.filePath("Example.trib");
        folder.mkpath(".");
        return QFile::exists(path) ? ProjectFile::open(path) : createExample(path, job);
    };
    load(Tr::tr("Open the example"), provide, Tr::tr("The example could not be opened."));
}

// The new project is read before the old one is closed, so that a file that cannot be opened costs nothing.
void MainWindow::load(const QString& title, const std::function<ProjectFile(const Job&)>& provide,
                      const QString& failure) {
    m_opening = m_jobs.write(
        title, this, [provide](const Job& job) { return OpenedProject(provide(job)); },
        [this](const OpenedProject& opened) {
            if (m_document == nullptr || m_document->project().path() != opened.project.path()) {
                closeProject([this, opened] { showProject(opened); });
            }
        },
        [this, failure](const Error& error) {
            if (error.code() == Error::Code::NotAProject && !QFile::exists(error.place().file)) {
                forgetProject(error.place().file);
                m_startPage->showRecentProjects();
            }
            showError(this, failure, error);
        });
}

void MainWindow::showProject(OpenedProject opened) {
    rememberProject(opened.project.path());
    m_document = std::make_unique<Document>(std::move(opened));
    m_document->jobs().setWindow(this);
    m_workbench = new Workbench(*m_document, m_menus->firstSteps());
    m_pages->setCurrentIndex(m_pages->addWidget(m_workbench));
    m_progress = addProgress(*statusBar(), m_document->jobs());
    connect(m_workbench, &Workbench::currentChanged, this, &MainWindow::stateChanged);
    connect(m_document.get(), &Document::changed, this, &MainWindow::stateChanged);
    connect(m_document.get(), &Document::stored, this, &MainWindow::stateChanged);
    connect(m_document.get(), &Document::languageChanged, this, &MainWindow::stateChanged);
    connect(&m_document->jobs(), &Jobs::finished, this, [this](const Task* task) {
        constexpr int shownFor = 10'000;
        if (task->state() == Task::State::Cancelled && !task->title().isEmpty()) {
            statusBar()->showMessage(Tr::tr("%1 was cancelled.").arg(task->title()), shownFor);
        } else if (!task->title().isEmpty()) {
            const QString text = task->summary().simplified();
            statusBar()->showMessage(fontMetrics().elidedText(text, Qt::ElideRight, width() - 32), shownFor);
        }
    });
    connect(&m_document->jobs(), &Jobs::added, this, [this](const Task* task) {
        if (!task->title().isEmpty()) {
            statusBar()->clearMessage(); // It would run into the progress bar.
        }
    });
    m_menus->attach(*m_document, *m_workbench);
    Q_EMIT stateChanged();
}

void MainWindow::refreshTitle() {
    QString name = m_document == nullptr ? QString() : QFileInfo(m_document->project().path()).fileName();
    setWindowTitle(name.isEmpty() ? QString() : name.replace("[*]", "[*][*]") + "[*]");
    setWindowModified(m_document != nullptr && m_document->isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue("geometry", saveGeometry());
    if (m_document != nullptr) {
        event->ignore();
        closeProject([this] { close(); });
    }
}

void MainWindow::closeProject(const std::function<void()>& then) {
    const auto finish = [this, then] {
        dropProject();
        m_startPage->showRecentProjects();
        statusBar()->clearMessage();
        Q_EMIT stateChanged();
        if (then) {
            then();
        }
    };
    if (m_document == nullptr) {
        finish();
        return;
    }
    finishTyping();
    // A save that has just begun needs no question.
    const int grace = m_document->jobs().isWriting() ? 400 : 0;
    QTimer::singleShot(grace, m_document.get(), [this, finish] {
        askAboutJobs([this, finish] { askAboutEdits([this, finish] { whenJobsEnd(finish); }); });
    });
}

void MainWindow::askAboutJobs(const std::function<void()>& then) {
    QStringList titles;
    for (const Task* task : m_document->jobs().tasks()) {
        titles << task->title();
    }
    titles.removeAll(QString());
    if (titles.isEmpty()) {
        then();
        return;
    }
    confirm(this,
            {.headline = Tr::tr("Jobs are still running. Stop them and close the project?"),
             .details = titles.join('\n'),
             .accept = Tr::tr("Stop and Close")},
            [this, then] {
                m_document->jobs().cancelAll();
                then();
            });
}

void MainWindow::askAboutEdits(const std::function<void()>& then) {
    if (!m_document->isModified()) {
        then();
        return;
    }
    QStringList labels;
    for (const ObjectId id : m_document->working().changedSince(m_document->saved())) {
        labels << m_document->labelOf(id);
    }
    labels.sort();
    QMessageBox* box =
        messageBox(this, QMessageBox::Question, Tr::tr("Save your edits before closing?"), labels.join('\n'));
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Save);
    connect(box, &QDialog::finished, m_document.get(), [this, then](int answer) {
        if (answer == QMessageBox::Save) {
            // Asks again if more was edited while the save ran.
            m_document->save(this, [this, then] { askAboutEdits(then); });
        } else if (answer == QMessageBox::Discard) {
            m_document->discardEdits();
            then();
        }
    });
    box->open();
}

// The timer is the window's, since `then` destroys the document, which must not happen inside one of its own calls.
void MainWindow::whenJobsEnd(const std::function<void()>& then) {
    m_workbench->setEnabled(false);
    m_document->jobs().cancelAll();
    Q_EMIT stateChanged();
    QTimer::singleShot(10, this, [this, then, closing = QPointer(m_document.get())] {
        if (!closing.isNull()) {
            closing->jobs().isIdle() ? then() : whenJobsEnd(then);
        }
    });
}

void MainWindow::dropProject() {
    // Dialogs and views refer to the document, so they go first.
    if (m_document != nullptr) {
        qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
        m_document->disconnect(this);
    }
    delete std::exchange(m_progress, nullptr);
    delete std::exchange(m_workbench, nullptr);
    m_document.reset();
}

} // namespace tributary
