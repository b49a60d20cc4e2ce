#include "model/project/error_stack.h"

#include "model/base/tr.h"
#include "model/project/dtp_run.h"
#include "model/store/catalog_tables.h"

namespace tributary {
namespace {

std::vector<Field> sourceFieldsOf(Database& database, ObjectId dtp) {
    const Catalog catalog = readDeployed(database);
    const Ends ends = catalog.endsOf(std::get<Dtp>(catalog.get(dtp).definition));
    return ends ? ends.source->shape().fields : std::vector<Field>();
}

void changeStack(const ProjectFile& project, ObjectId dtp, const Job& job,
                 const std::function<void(Writer&, const ErrorTable&)>& change) {
    Writer writer(project, job);
    writer.eraseDeletedData();
    writer.transact([&] {
        change(writer, {writer, dtp});
        // This tells open windows.
        RequestTable(writer, dtp).nextTsn();
    });
}

ErrorRecord waitingRecord(const ErrorTable& table, ErrorId id) {
    std::vector<ErrorRecord> found = table.waiting(id);
    if (found.empty()) {
        throw Error(Error::Code::NotFound, Tr::tr("The error stack has no record %1.").arg(static_cast<qint64>(id)));
    }
    return std::move(found.front());
}

} // namespace

ErrorStack readErrorStack(const ProjectFile& project, ObjectId dtp, const Job& job) {
    Reader reader(project, job);
    return {sourceFieldsOf(reader, dtp), ErrorTable(reader, dtp).waiting()};
}

std::int64_t countErrorStack(const ProjectFile& project, ObjectId dtp, const Job& job) {
    Reader reader(project, job);
    return ErrorTable(reader, dtp).count();
}

void showErrorStack(const ErrorStack& stack, CsvWriter& out) {
    QStringList header{"id", "request", "source", "origin", "field", "message", "RECORDMODE"};
    std::ranges::transform(stack.fields, std::back_inserter(header),
                           [](const Field& field) { return field.name.text(); });
    out.addRow(header);
    for (const ErrorRecord& record : stack.records) {
        QStringList row{QString::number(static_cast<qint64>(record.id)),
                        textOf(record.request),
                        record.source,
                        QString::number(record.origin.position),
                        record.field.text(),
                        record.message.isEmpty() ? Tr::tr("Waits behind an earlier record of its key.")
                                                 : record.message,
                        record.mode};
        for (const Field& field : stack.fields) {
            const auto value = record.values.find(field.id);
            row << (value != record.values.end() ? value->second : QString());
        }
        out.addRow(row);
    }
    out.finish();
}

void editErrorRecord(const ProjectFile& project, ObjectId dtp, ErrorId record, const Name& field, const QString& text,
                     const Job& job) {
    editErrorRecord(project, dtp, record, {{field, text}}, job);
}

void editErrorRecord(const ProjectFile& project, ObjectId dtp, ErrorId record, const std::map<Name, QString>& texts,
                     const Job& job) {
    changeStack(project, dtp, job, [&](Writer& writer, const ErrorTable& table) {
        ErrorRecord edited = waitingRecord(table, record);
        const std::vector<Field> fields = sourceFieldsOf(writer, dtp);
        for (const auto& [name, text] : texts) {
            if (const Field* field = findField(fields, name)) {
                edited.values[field->id] = text;
            } else if (!isRecordMode(name)) {
                throw Error(Error::Code::NotFound, Tr::tr("There is no field %1.").arg(name.text()));
            }
            edited.mode = isRecordMode(name) ? text : edited.mode;
        }
        table.put(edited);
    });
}

void deleteErrorRecords(const ProjectFile& project, ObjectId dtp, std::span<const ErrorId> records, const Job& job) {
    changeStack(project, dtp, job, [&](Writer& /*writer*/, const ErrorTable& table) {
        for (const ErrorId record : std::set(records.begin(), records.end())) {
            table.remove(waitingRecord(table, record).id);
        }
    });
}

std::vector<Request> postErrorStack(const ProjectFile& project, ObjectId dtp, const Job& job) {
    const LoadOptions options;
    return DtpRun(project, dtp, options, job).post();
}

} // namespace tributary
