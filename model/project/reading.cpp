#include "model/project/reading.h"

#include "model/project/managing.h"
#include "model/providers/row_source.h"
#include "model/providers/sql_query.h"
#include "model/store/activation.h"
#include "model/store/catalog_tables.h"
#include "model/store/connection.h"

namespace tributary {
namespace {

void addHeader(CsvWriter& out, std::span<const Field> fields) {
    for (const Field& field : fields) {
        out.add(field.name.text().toStdString());
    }
    out.endRow();
}

void addCells(CsvWriter& out, std::span<const Field> fields, std::span<const Cell> row) {
    for (std::size_t field = 0; field < row.size(); ++field) {
        out.add(fields[field].type, row[field]);
    }
    out.endRow();
}

void addRowsWithTexts(CsvWriter& out, std::span<const Field> fields, RowSource& rows, RowTexts texts,
                      TextDisplay display, const Job& job) {
    for (std::size_t field = 0; field < fields.size(); ++field) {
        out.add(fields[field].name.text().toStdString());
        if (display == TextDisplay::Both && texts.has(field)) {
            out.add(fields[field].name.text().toStdString() + "_TEXT");
        }
    }
    for (out.endRow(); rows.next(); out.endRow()) {
        job.checkStop();
        const std::span<const Cell> row = rows.row();
        for (std::size_t field = 0; field < row.size(); ++field) {
            const std::string_view text = texts.has(field) ? texts.textOf(field, row) : std::string_view();
            if (display == TextDisplay::Both || text.empty()) {
                out.add(fields[field].type, row[field]);
            }
            if (!text.empty() || (display == TextDisplay::Both && texts.has(field))) {
                out.add(text);
            }
        }
    }
}

} // namespace

void showRows(const ProjectFile& project, ObjectId adso, std::optional<Table> table, const Filter& filter,
              CsvWriter& out, const Job& job, TextDisplay display, const TextChoice& texts) {
    Reader reader(project, job);
    const AdsoStore store(reader, adso);
    const std::vector<Field> fields = fieldsOf(store.adso(), table);
    const auto rows = tableRows(store, table, filter);
    if (display != TextDisplay::Key) {
        addRowsWithTexts(out, fields, *rows, {reader, textedFieldsOf(fields, readDeployed(reader)), texts}, display,
                         job);
    } else {
        addHeader(out, fields);
        while (rows->next()) {
            job.checkStop();
            addCells(out, fields, rows->row());
        }
    }
    out.finish();
}

void showActivationPreview(const ProjectFile& project, ObjectId adso, CsvWriter& out, const Job& job) {
    Reader reader(project, job);
    const AdsoStore store(reader, adso);
    store.require(Table::ChangeLog);
    const std::vector<Field> fields = fieldsOf(store.adso(), Table::ChangeLog);
    addHeader(out, fields);
    const std::vector<StoredRequest> loads = store.requestsIn(Table::Inbound);
    KeyMerge merge(reader, store, loads, MergeOptions::of(store.adso()));
    ChangeBuilder builder(store);
    Changes changes;
    AddressedRow joined;
    std::vector<Cell> row(store.layout().size());
    std::string records;
    for (bool more = !loads.empty(); more;) {
        job.checkStop();
        more = merge.next();
        if (more) {
            builder.add(changes, merge.key(), merge.before(), merge.after());
        }
        builder.flush(changes, !more);
        changes.rows.clear();
        for (const Block& block : changes.log) {
            records.clear();
            unpackBlock(block.data, records);
            for (std::string_view rest = records; !rest.empty();) {
                const Record record = takeRecord(rest);
                store.layout().unpack(record, row);
                // The activation has no TSN yet; the newest load stands in.
                addCells(out, fields, joined.join({loads.back().tsn, block.package, record.number, record.mode}, row));
            }
        }
    }
    out.finish();
}

void showRequests(const ProjectFile& project, ObjectId adso, CsvWriter& out) {
    Reader reader(project);
    const AdsoStore store(reader, adso);
    out.addRow({"tsn", "kind", "status", "records", "activation_tsn", "new", "changed", "deleted", "unchanged",
                "milliseconds", "source", "log"});
    for (const Request& request : store.requests().all()) {
        QStringList row{textOf(request.tsn), keyword(request.kind), keyword(request.status),
                        QString::number(request.records), request.activation ? textOf(*request.activation) : QString()};
        const KeyCounts& keys = request.keys;
        for (const std::int64_t number :
             {keys.added, keys.changed, keys.deleted, keys.unchanged, request.milliseconds}) {
            row << QString::number(number);
        }
        out.addRow(row << request.source << request.log.join(' '));
    }
    out.finish();
}

void showDeltas(const ProjectFile& project, ObjectId adso, CsvWriter& out) {
    const AdsoStatus status = statusOf(project, adso);
    out.addRow({"dtp", "target", "holds_up_to", "pending_requests"});
    for (const DeltaStatus& delta : status.deltas) {
        out.addRow({delta.dtpName.text(), delta.target.text(), delta.holdsUpTo ? textOf(*delta.holdsUpTo) : QString(),
                    QString::number(delta.pendingRequests)});
    }
    out.finish();
}

void showSql(const ProjectFile& project, const QString& sql, CsvWriter& out, const Job& job) {
    SqlQuery query(project, sql, job);
    out.addRow(query.columns());
    while (query.next()) {
        for (const SqlValue& value : query.row()) {
            out.add(value.text);
        }
        out.endRow();
    }
    out.finish();
}

} // namespace tributary
