#include "views/data/data_actions.h"

#include "model/base/tr.h"
#include "views/common/cell_locale.h"
#include "views/common/icons.h"
#include "views/data/compacting.h"
#include "views/data/field_form.h"

#include <QComboBox>
#include <QFormLayout>
#include <QMenu>
#include <QSpinBox>

namespace tributary {
namespace {

QString summariesOf(const std::vector<Request>& requests) {
    QStringList sentences;
    for (const Request& request : requests) {
        sentences << request.summary();
    }
    return sentences.join(' ');
}

QString partitionLabel(const Partitions& partitions, qsizetype index) {
    const QStringList& bounds = partitions.bounds;
    QString range = partitions.field.text();
    if (index > 0) {
        range.prepend(bounds[index - 1] + " ≤ ");
    }
    if (index < bounds.size()) {
        range += " < " + bounds[index];
    }
    return QString::number(index + 1) + ":  " + range;
}

QAction* named(QAction* action, const char* name) {
    action->setObjectName(name);
    return action;
}

} // namespace

DataActions::DataActions(Document& document, ObjectId adso, QWidget* view)
    : QObject(view),
      m_document(document),
      m_adso(adso),
      m_view(view),

      m_cleanUpMenu(new QMenu(Tr::tr("Clean Up"), view)),
      m_load(named(new QAction(iconOf(Icon::Import), Tr::tr("Load Data…"), this), "loadIntoAdso")),
      m_activate(named(new QAction(iconOf(Icon::Activate), Tr::tr("Activate"), this), "activate")) {
    m_load->setToolTip(Tr::tr("Load a file whose columns match the fields by name"));
    m_load->setVisible(!isOpenHub());
    m_activate->setToolTip(Tr::tr("Activate all waiting requests together"));
    connect(m_load, &QAction::triggered, this, &DataActions::chooseFile);
    connect(m_activate, &QAction::triggered, this, [this] { activateUpTo(std::nullopt); });

    auto* ways = new QMenu(view);
    m_activate->setMenu(ways);
    ways->addAction(Tr::tr("Activate Together"), m_activate, &QAction::trigger);
    m_activateEach =
        named(ways->addAction(Tr::tr("Activate One by One"), this, [this] { activateUpTo(std::nullopt, true); }),
              "activateEach");
    ways->addSeparator();
    m_parallel = ways->addAction(Tr::tr("Work in Parallel"));
    m_parallel->setCheckable(true);
    m_parallel->setChecked(true);
    fillCleanUpMenu();
}

void DataActions::fillCleanUpMenu() {
    const auto add = [this](const char* name, const QString& text, auto triggered) {
        return named(m_cleanUpMenu->addAction(text, this, triggered), name);
    };
    m_cleanUpMenu->setIcon(iconOf(Icon::Clean));
    m_deleteRows = add("deleteSelectively", Tr::tr("Delete Selectively…"), &DataActions::chooseRows);
    m_dropPartition = add("dropPartition", Tr::tr("Drop Partition…"), &DataActions::choosePartition);
    m_cleanLog = add("cleanLog", Tr::tr("Clean Change Log…"), &DataActions::chooseLogAge);
    m_rebuild = add("rebuild", Tr::tr("Rebuild Active Table…"), [this] {
        propose(Rebuild{}, Tr::tr("Rebuild %1").arg(name()),
                {.headline = Tr::tr("Rebuild the active table of %1?").arg(name()), .accept = Tr::tr("Rebuild")});
    });
    m_deleteAll = add("deleteAllData", Tr::tr("Delete All Data…"), [this] {
        propose(DeleteAllData{}, Tr::tr("Delete all data of %1").arg(name()),
                {.headline = Tr::tr("Delete all data of %1?").arg(name()), .accept = Tr::tr("Delete")});
    });
    m_cleanUpMenu->addSeparator();
    add("compactFile", Tr::tr("Compact Project File…"), [this] { askToCompact(m_document, m_view); });
}

QAction* DataActions::cleanUpAction() const {
    return m_cleanUpMenu->menuAction();
}

bool DataActions::isOpenHub() const {
    const Object* object = m_document.working().find(m_adso);
    return object != nullptr && object->type() == ObjectType::OpenHub;
}

void DataActions::offerFor(const Adso& definition, const AdsoStatus& status) {
    m_definition = definition;
    const auto holds = [&](Table table) { return status.rows.contains(table) && status.rows.at(table) > 0; };
    const bool hasRows = holds(Table::Active) || holds(Table::Inbound);
    const auto waiting =
        std::ranges::count_if(status.requests, [this](const Request& each) { return canActivateUpTo(each); });
    const auto offer = [](QAction* action, bool kindAllows, bool stateAllows) {
        action->setVisible(kindAllows);
        action->setEnabled(kindAllows && stateAllows);
    };
    offer(m_activate, activatesByHand(), waiting > 0);
    offer(m_activateEach, true, waiting > 1);
    offer(m_deleteRows, !isOpenHub(), hasRows);
    offer(m_dropPartition, definition.partitions.has_value(), hasRows);
    offer(m_cleanLog, definition.has(Table::ChangeLog), !status.requests.empty());
    offer(m_rebuild, definition.kind == AdsoKind::StagingReporting, hasRows);
    offer(m_deleteAll, true, hasRows || !status.requests.empty());
}

QString DataActions::name() const {
    const Object* object = m_document.deployed().find(m_adso);
    return object == nullptr ? QString() : object->name.text();
}

bool DataActions::canActivateUpTo(const Request& request) const {
    return m_definition.activates() && request.status == RequestStatus::Waiting;
}

bool DataActions::canDelete(const Request& request) const {
    const bool keepsLoads = !m_definition.has(Table::Active) || m_definition.kind == AdsoKind::StagingReporting;
    return request.status == RequestStatus::Failed || request.status == RequestStatus::Cancelled ||
           (request.kind == RequestKind::Load && (request.status == RequestStatus::Waiting || keepsLoads));
}

void DataActions::chooseFile() {
    openLoadDialog(m_view, m_document, activatesByHand(), m_lastLoad, [this](const FileLoad& chosen) {
        m_lastLoad = chosen;
        m_document.whenDeployed({ownerOf(m_adso)}, this, [this, chosen] { load(chosen); });
    });
}

void DataActions::load(const FileLoad& chosen) {
    const ActivationOptions activation{.parallel = m_parallel->isChecked()};
    const auto work = [project = m_document.project(), adso = m_adso, chosen, activation](const Job& job,
                                                                                          bool confirmed) {
        LoadOptions allowed = chosen.options;
        allowed.confirmed = confirmed;
        std::vector requests{loadFile(project, adso, allowed, job)};
        if (chosen.activate) {
            std::ranges::copy(activate(project, adso, activation, job), std::back_inserter(requests));
        }
        return requests;
    };
    m_document.jobs().write(Tr::tr("Load %1").arg(name()), m_view, work, summariesOf);
}

void DataActions::activateUpTo(std::optional<Tsn> last, bool each) {
    const ActivationOptions options{.each = each, .parallel = m_parallel->isChecked(), .upTo = last};
    m_document.jobs().write(
        Tr::tr("Activate %1").arg(name()), m_view,
        [project = m_document.project(), adso = m_adso, options](const Job& job) {
            return activate(project, adso, options, job);
        },
        summariesOf);
}

void DataActions::deleteRequest(Tsn request) {
    propose(DeleteRequest{.request = request}, Tr::tr("Delete a request of %1").arg(name()),
            {.headline = Tr::tr("Delete this request of %1?").arg(name()), .accept = Tr::tr("Delete")});
}

void DataActions::rollBack(Tsn activation) {
    propose(RollBack{.activation = activation}, Tr::tr("Roll back %1").arg(name()),
            {.headline = Tr::tr("Roll back this request of %1, and all later ones?").arg(name()),
             .accept = Tr::tr("Roll Back")});
}

void DataActions::chooseRows() {
    auto* form = new FieldForm(
        m_document, m_definition.fields, Tr::tr("Delete Selectively"),
        Tr::tr("Rows that meet the conditions of all fields are deleted.") + ' ' + conditionHelp(), m_view);
    form->onAccept(Tr::tr("Count Rows…"), [this, form] {
        Filter filter;
        for (const auto& [field, typed] : form->entries()) {
            std::ranges::copy(CellLocale().conditions(field, typed), std::back_inserter(filter));
        }
        if (filter.empty()) {
            throw Error(Error::Code::BadValue, Tr::tr("Enter a condition for at least one field."));
        }
        form->accept();
        propose(DeleteRows{filter}, Tr::tr("Delete rows of %1").arg(name()),
                {.headline = Tr::tr("Delete these rows of %1?").arg(name()), .accept = Tr::tr("Delete")});
    });
    form->open();
}

void DataActions::choosePartition() {
    auto* dialog = new FormDialog(Tr::tr("Drop Partition"),
                                  Tr::tr("The partition's rows are deleted. The partition itself stays."), m_view);
    auto* choice = new QComboBox;
    const Partitions partitions = m_definition.partitions.value_or(Partitions());
    for (qsizetype index = 0; index <= partitions.bounds.size(); ++index) {
        choice->addItem(partitionLabel(partitions, index));
    }
    dialog->form().addRow(Tr::tr("&Partition:"), choice);
    dialog->onAccept(Tr::tr("Count Rows…"), [this, dialog, choice] {
        dialog->accept();
        propose(DropPartition{static_cast<std::size_t>(choice->currentIndex()) + 1},
                Tr::tr("Drop a partition of %1").arg(name()),
                {.headline = Tr::tr("Drop this partition of %1?").arg(name()), .accept = Tr::tr("Drop")});
    });
    dialog->open();
}

void DataActions::chooseLogAge() {
    auto* dialog = new FormDialog(
        Tr::tr("Clean Change Log"),
        Tr::tr("Cleaned activations can no longer be rolled back. What a delta DTP has yet to fetch is kept."), m_view);
    auto* days = new QSpinBox;
    days->setRange(0, 36500);
    days->setValue(30);
    dialog->form().addRow(Tr::tr("&Days to keep:"), days);
    dialog->onAccept(Tr::tr("Count Rows…"), [this, dialog, days] {
        dialog->accept();
        propose(CleanLog{days->value()}, Tr::tr("Clean the change log of %1").arg(name()),
                {.headline = Tr::tr("Clean the change log of %1?").arg(name()), .accept = Tr::tr("Clean")});
    });
    dialog->open();
}

void DataActions::propose(const Removal& removal, const QString& title, const Question& question) {
    const auto look = [project = m_document.project(), adso = m_adso, removal](const Job& job) {
        return describe(project, adso, removal, job);
    };
    const auto ask = [this, look, removal, title, question](const QStringList& sentences) {
        if (sentences.isEmpty()) {
            showNote(m_view, Tr::tr("There is nothing to remove."));
            return;
        }
        // Another job or program may write while the question is open; then more could go than the user agreed to.
        const auto work = [project = m_document.project(), adso = m_adso, look, removal, sentences](const Job& job) {
            if (look(job) != sentences) {
                throw Error(Error::Code::Stale,
                            Tr::tr("The data has changed in the meantime, so nothing was removed."));
            }
            return remove(project, adso, removal, job).join(' ');
        };
        Question informed = question;
        informed.details = sentences.join('\n');
        confirm(m_view, informed,
                [this, title, work] { m_document.jobs().write(title, m_view, work, std::identity()); });
    };
    m_document.jobs().read(
        Tr::tr("Check: %1").arg(title), m_view, look, ask,
        [this, removal, title, question](const Error& error) { offerWithDependants(removal, title, question, error); });
}

void DataActions::offerWithDependants(Removal removal, const QString& title, const Question& question,
                                      const Error& refusal) {
    const auto widen = [](auto& chosen) {
        if constexpr (requires { chosen.withDependants; }) {
            return !std::exchange(chosen.withDependants, true);
        } else {
            return false;
        }
    };
    if (refusal.code() != Error::Code::HeldByTarget || !std::visit(widen, removal)) {
        showError(m_view, Tr::tr("Nothing was removed."), refusal);
        return;
    }
    confirm(m_view,
            {.headline = Tr::tr("A target holds this data."),
             .details = refusal.text(),
             .accept = Tr::tr("Roll Back with Dependants…")},
            [this, removal, title, question] { propose(removal, title, question); });
}

} // namespace tributary
