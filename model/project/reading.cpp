#include "model/project/reading.h"

#include "model/base/tr.h"
#include "model/project/managing.h"
#include "model/providers/field_texts.h"
#include "model/providers/provider_rows.h"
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

/// The texts for the rows of a provider that stores nothing, asked for as RowTexts are.
class ProviderRowTexts {
public:
    ProviderRowTexts(const ScanContext& context, const Object& provider, std::span<const Field> fields,
                     const TextChoice& choice) {
        for (std::size_t field = 0; field < fields.size(); ++field) {
            const Name& name = fields[field].name;
            if (FieldTexts texts = fieldTexts(context.project, *context.database, *context.catalog, provider, name,
                                              choice, context.job)) {
                auto& [reader, key] = m_fields[field];
                reader = std::move(texts);
                for (const Name& part : keyFieldsOf(provider, name, *context.catalog)) {
                    key.push_back(indexOf(fields, part).value_or(field));
                }
            }
        }
    }

    bool has(std::size_t field) const { return m_fields.contains(field); }
    std::string_view textOf(std::size_t field, std::span<const Cell> row) {
        const auto& [reader, key] = m_fields.at(field);
        m_key.clear();
        std::ranges::transform(key, std::back_inserter(m_key), [&](std::size_t part) { return row[part]; });
        return reader(m_key);
    }

private:
    std::map<std::size_t, std::pair<FieldTexts, std::vector<std::size_t>>> m_fields;
    std::vector<Cell> m_key;
};

template <typename Texts>
void addRowsWithTexts(CsvWriter& out, std::span<const Field> fields, RowSource& rows, Texts texts, TextDisplay display,
                      const Job& job) {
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

void addRows(CsvWriter& out, std::span<const Field> fields, RowSource& rows, const Job& job) {
    addHeader(out, fields);
    while (rows.next()) {
        job.checkStop();
        addCells(out, fields, rows.row());
    }
}

void addProviderRows(CsvWriter& out, const ScanContext& context, const Object& provider, const Filter& filter,
                     TextDisplay display, const TextChoice& texts) {
    const std::vector<Field> fields = plainFields(readableFields(provider, *context.catalog), ReadableField::Kind::Own);
    const auto rows = providerRows(context, provider, fields, filter);
    display == TextDisplay::Key
        ? addRows(out, fields, *rows, context.job)
        : addRowsWithTexts(out, fields, *rows, ProviderRowTexts(context, provider, fields, texts), display,
                           context.job);
}

} // namespace

void showRows(const ProjectFile& project, ObjectId adso, std::optional<Table> table, const Filter& filter,
              CsvWriter& out, const Job& job, TextDisplay display, const TextChoice& texts) {
    Reader reader(project, job);
    if (const Object provider = readDeployed(reader, adso); virtualTypes.contains(provider.type())) {
        if (table) {
            throw Error(Error::Code::Refused, Tr::tr("This provider stores nothing, so it has no such table."),
                        {.object = provider.name.text()});
        }
        const Catalog catalog = readDeployed(reader);
        addProviderRows(out, {project, &reader, &catalog, job, texts.keyDate}, provider, filter, display, texts);
    } else {
        const AdsoStore store(reader, provider);
        const std::vector<Field> fields = fieldsOf(store.adso(), table);
        const auto rows = tableRows(store, table, filter);
        display == TextDisplay::Key
            ? addRows(out, fields, *rows, job)
            : addRowsWithTexts(out, fields, *rows,
                               RowTexts(reader, textedFieldsOf(fields, readDeployed(reader)), texts), display, job);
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
