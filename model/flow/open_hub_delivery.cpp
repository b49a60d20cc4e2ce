#include "model/flow/open_hub_delivery.h"

#include "model/base/tr.h"
#include "model/catalog/open_hub_rules.h"
#include "model/files/file_pattern.h"
#include "model/flow/open_hub_file.h"
#include "model/flow/open_hub_table.h"
#include "model/store/catalog_tables.h"
#include "model/store/failed_request.h"

#include <QDir>

namespace tributary {
namespace {

/// With the links resolved as far as the path exists.
QString realPath(const QString& path) {
    const QFileInfo info(path);
    if (info.exists()) {
        return info.canonicalFilePath();
    }
    return info.isRoot() ? path : QDir(realPath(info.path())).filePath(info.fileName());
}

/// An Open Hub's row in trib$deliveries.
struct DeliveryState {
    Tsn upTo{};
    StagedFile file{};   ///< The latest. It has a hidden path until it is known to have its name.
    QByteArray header{}; ///< Of that file.
};

class Delivery {
public:
    Delivery(const ProjectFile& project, Writer& writer, const Object& hub, const Job& job)
        : m_project(project),
          m_writer(writer),
          m_job(job),
          m_store(writer, hub),
          m_hub(std::get<OpenHub>(hub.definition)),
          m_path(realPath(project.resolve(m_hub.file))) {
        Statement row =
            writer.query("SELECT up_to, hidden_path, path, header FROM trib$deliveries WHERE object = ?", hub.id);
        if (row.step()) {
            m_state = {Tsn{row.integer(0)}, {row.text(1), row.text(2)}, row.text(3).toUtf8()};
        }
    }

    void run() {
        finishFile();
        std::vector<StoredRequest> waiting = m_store.requestsIn(Table::Inbound, m_state.upTo);
        if (waiting.empty()) {
            return;
        }
        m_catalog = readDeployed(m_writer);
        for (auto first = waiting.begin(); first != waiting.end();) {
            const bool full = !first->delta;
            const auto end =
                full ? std::find_if(first, waiting.end(), [](const auto& each) { return each.delta.has_value(); })
                     : first + 1;
            send(Shipment(m_store, {first, end}, full, m_job));
            first = end;
        }
    }

    void dropFullRequests() {
        std::vector<StoredRequest> waiting = m_store.requestsIn(Table::Inbound, m_state.upTo);
        std::erase_if(waiting, [](const StoredRequest& request) { return request.delta.has_value(); });
        if (waiting.empty()) {
            return;
        }
        m_writer.transact([&] {
            for (StoredRequest& request : waiting) {
                request.status = RequestStatus::Cancelled;
                request.log << Tr::tr("It was not delivered, and a later run has taken its place.");
                m_store.forgetRecords(request);
            }
            m_store.save();
        });
    }

private:
    void send(const Shipment& shipment) {
        const bool toFile = m_hub.destination == Destination::Csv;
        if (toFile && !shipment.isFull() && storedRecordsOf(shipment.requests()) == 0) {
            settle(shipment, {});
            return;
        }
        refuseProjectAndSources(!toFile || shipment.isFull());
        QDir().mkpath(QFileInfo(m_path).path());
        if (!toFile) {
            writeTable(shipment, m_path);
            settle(shipment,
                   Tr::tr("Delivered to the table %1 in %2.").arg(destinationTableOf(m_store.object()), m_path));
            return;
        }
        if (shipment.isFull()) {
            refuseForeignFile(headerLineOf(shipment));
        }
        // The commit comes between writing the file and naming it. A consumer may take a file as soon as it has its
        // name, so only the hidden one can tell the next run how far this one came.
        m_state.file = stageFile(shipment, m_path);
        m_state.header = headerLineOf(shipment);
        settle(shipment, Tr::tr("Delivered to %1.").arg(m_state.file.path));
        finishFile();
    }

    void settle(const Shipment& shipment, const QString& note) {
        m_writer.transact([&] {
            for (StoredRequest request : shipment.requests()) {
                request.log << QStringList(note.isEmpty() ? 0 : 1, note);
                m_store.forgetRecords(request);
            }
            m_state.upTo = shipment.tsn();
            saveState();
            m_store.save();
        });
    }

    void finishFile() {
        if (!m_state.file.hiddenPath.isEmpty()) {
            publish(m_state.file);
            m_state.file.hiddenPath.clear();
            m_writer.transact([&] { saveState(); });
        }
    }

    void saveState() {
        m_writer.execute("INSERT OR REPLACE INTO trib$deliveries VALUES (?, ?, ?, ?, ?)", m_store.object().id,
                         m_state.upTo, m_state.file.hiddenPath, m_state.file.path, QString::fromUtf8(m_state.header));
    }

    void refuseProjectAndSources(bool writesToPath) const {
        // The project's log, lock and recovery file have its name in front.
        if (m_path.startsWith(m_project.path())) {
            refuse(Tr::tr("This file belongs to the project itself. Choose another file."));
        }
        for (const Object* object : m_catalog.objects()) {
            const auto* source = object->as<DataSource>();
            if (writesToPath && source != nullptr && !source->file.isEmpty() &&
                matchesPattern(realPath(m_project.resolve(source->file)), m_path)) {
                refuse(Tr::tr("The DataSource %1 reads this file. Choose another file.").arg(object->name.text()));
            }
        }
    }

    /// A project that is built anew from its model has no memory of its files, so one with the same columns passes,
    /// unless data was loaded from it.
    void refuseForeignFile(const QByteArray& header) const {
        const QByteArray present = headerLineIn(m_path);
        if (present.isEmpty() || (m_state.file.path == m_path && present == m_state.header)) {
            return;
        }
        bool foreign = present != header;
        for (Statement row = m_writer.query("SELECT DISTINCT source FROM trib$requests WHERE source LIKE '/%'");
             !foreign && row.step();) {
            foreign = realPath(row.text(0)) == m_path;
        }
        if (foreign) {
            refuse(Tr::tr(
                "This file exists, and this destination has not written it. Move it away, or choose another file."));
        }
    }

    [[noreturn]] void refuse(const QString& message) const {
        throw Error(Error::Code::Refused, message, {.file = m_path});
    }

    const ProjectFile& m_project;
    Writer& m_writer;
    const Job& m_job;
    AdsoStore m_store;
    const OpenHub& m_hub;
    QString m_path;
    Catalog m_catalog;
    DeliveryState m_state;
};

} // namespace

void dropUndeliveredFullRequests(Writer& writer, const Object& hub, const Job& job) {
    Delivery(writer.project(), writer, hub, job).dropFullRequests();
}

void deliver(const ProjectFile& project, Writer& writer, const Object& hub, const Job& job) {
    try {
        Delivery(project, writer, hub, job).run();
    } catch (const Error& error) {
        const QString gap = error.message().endsWith('.') ? " " : ". ";
        const Error told =
            Error(error.code(), error.message() + gap + Tr::tr("The next run catches up."), error.place())
                .within({.object = hub.name.text()});
        listFailure(writer, hub.id, {}, told);
        throw Error(told);
    }
}

} // namespace tributary
