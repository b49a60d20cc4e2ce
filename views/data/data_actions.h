// What a user can do to an ADSO's data. Each action is offered only where the ADSO's kind and state allow it,
// and each removal first says what it will remove.
#pragma once

#include "model/project/managing.h"
#include "views/common/messages.h"
#include "views/data/load_dialog.h"
#include "views/document/document.h"

class QAction;
class QMenu;

namespace tributary {

class DataActions : public QObject {
public:
    /// Dialogs belong to `view`, and so do the tasks.
    DataActions(Document& document, ObjectId adso, QWidget* view);

    void offerFor(const Adso& definition, const AdsoStatus& status);

    QAction* loadAction() const { return m_load; }
    QAction* activateAction() const { return m_activate; }
    QAction* cleanUpAction() const;
    bool isOpenHub() const;

    bool canActivateUpTo(const Request& request) const;
    bool canDelete(const Request& request) const;
    void activateUpTo(std::optional<Tsn> last, bool each = false);
    void deleteRequest(Tsn request);
    void rollBack(Tsn activation);

private:
    void fillCleanUpMenu();
    void chooseFile();
    void load(const FileLoad& chosen);
    void chooseRows();
    void choosePartition();
    void chooseLogAge();

    /// Asks with the removal's description as details, then removes.
    void propose(const Removal& removal, const QString& title, const Question& question);
    void offerWithDependants(Removal removal, const QString& title, const Question& question, const Error& refusal);
    QString name() const;
    bool activatesByHand() const { return m_definition.activates() && !segmentOf(m_adso); }

    Document& m_document;
    ObjectId m_adso;
    QWidget* m_view;
    Adso m_definition;
    FileLoad m_lastLoad;

    QMenu* m_cleanUpMenu;
    QAction* m_load;
    QAction* m_activate;
    QAction* m_activateEach = nullptr;
    QAction* m_parallel = nullptr;
    QAction* m_deleteRows = nullptr;
    QAction* m_dropPartition = nullptr;
    QAction* m_cleanLog = nullptr;
    QAction* m_rebuild = nullptr;
    QAction* m_deleteAll = nullptr;
};

} // namespace tributary
