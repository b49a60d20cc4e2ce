#include "model/providers/provider_scan.h"

#include "model/catalog/mentions.h"
#include "model/catalog/model_json.h"
#include "model/providers/outside_plans.h"
#include "model/providers/scan_planner.h"
#include "model/routine/sql_outline.h"
#include "model/store/connection.h"

#include <QCryptographicHash>
#include <QFile>
#include <QUuid>

#include <sys/stat.h>

#include <atomic>
#include <filesystem>
#include <future>

namespace tributary {
namespace {

/// Unlike Catalog::mentionedBy(), it takes a draft.
class MentionedIds : public Mentions {
public:
    explicit MentionedIds(const Catalog& catalog) : m_catalog(catalog) {}

    FieldRenames visit(Reference& reference, ObjectTypes types) override {
        if (const Object* object = m_catalog.resolve(reference, types)) {
            m_ids.insert(object->id);
        }
        return {};
    }
    std::vector<ObjectId> withNeeds(ObjectId own) {
        m_ids.insert(own);
        return m_catalog.withNeeds({m_ids.begin(), m_ids.end()});
    }

private:
    const Catalog& m_catalog;
    std::set<ObjectId> m_ids;
};

QStringList filesReadBy(const Object& object, const ProjectFile& project) {
    const auto* view = object.as<OpenOdsView>();
    const auto* artifact = object.as<HanaArtifact>();
    if (const auto& external = view != nullptr       ? view->external
                               : artifact != nullptr ? artifact->external
                                                     : std::nullopt) {
        // SQLite keeps the log beside the file that a link leads to.
        std::error_code failure;
        const std::filesystem::path named = project.resolve(external->file).toStdString();
        const QString path = QString::fromStdString(std::filesystem::weakly_canonical(named, failure).string());
        return {path, path + "-wal"};
    }
    const auto* source = object.as<DataSource>();
    return source != nullptr ? filesOf(project, *source) : QStringList();
}

/// An empty file counts as none, since merely reading a database can leave an empty log.
QByteArray stateOfFile(const QString& path) {
    struct stat state{};
    if (::stat(QFile::encodeName(path).constData(), &state) != 0 || state.st_size == 0) {
        return {};
    }
    // A copy or an archive can bring the old modification time along, but not the old time of the status change.
    return path.toUtf8() + QString(" %1 %2 %3.%4")
                               .arg(state.st_ino)
                               .arg(state.st_size)
                               .arg(state.st_ctim.tv_sec)
                               .arg(state.st_ctim.tv_nsec)
                               .toUtf8();
}

QByteArray stampOf(const ScanContext& context, Object provider) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const auto add = [&](const QByteArray& bytes) { hash.addData(bytes + '\n'); };
    // A formula may read today's date.
    add((context.project.path() + QDate::currentDate().toString(Qt::ISODate)).toUtf8());
    for (const Language& language : context.catalog->languages()) {
        add(language.code().toUtf8());
    }
    MentionedIds mentioned(*context.catalog);
    mentions(mentioned, provider);
    std::vector<const Object*> objects{&provider};
    for (const ObjectId id : mentioned.withNeeds(ownerOf(provider.id))) {
        if (const Object* object = context.catalog->find(id)) {
            objects.push_back(object);
        }
    }
    Statement version(*context.database, "SELECT version FROM trib$stores WHERE object = ?");
    for (const Object* object : objects) {
        add(objectToJson(*object));
        if (const auto* artifact = object->as<HanaArtifact>()) {
            const SqlTokens tokens(artifact->sql);
            add(isVolatile(tokens, {0, tokens.size()}) ? QUuid::createUuid().toByteArray() : QByteArray());
        }
        for (const Object& store : object->stores()) {
            add(QByteArray::number(qlonglong{version.with(store.id).step() ? version.integer(0) : 0}));
        }
        for (const QString& path : filesReadBy(*object, context.project)) {
            add(stateOfFile(path));
        }
    }
    return hash.result();
}

std::pair<std::int64_t, std::int64_t> revisionSeenBy(Database& database) {
    Statement row = database.query("SELECT definitions_revision, data_revision FROM trib$project");
    return row.step() ? std::pair(row.integer(0), row.integer(1)) : std::pair<std::int64_t, std::int64_t>();
}

/// Opens the plan on the thread that reads it.
class LaneBatches : public BatchSource {
public:
    LaneBatches(const ScanPlan& plan, const Lane& lane) : m_plan(plan), m_lane(lane) {}

    bool next(ScanBatch& batch) override {
        if (!std::exchange(m_isOpen, true)) {
            m_source = m_plan.open(m_lane);
        }
        if (m_source && !m_source->next(batch)) {
            m_source.reset();
        }
        return m_source != nullptr;
    }

private:
    const ScanPlan& m_plan;
    Lane m_lane;
    bool m_isOpen = false;
    Batches m_source;
};

} // namespace

struct ProviderScan::State {
    State(const ProjectFile& project, Catalog deployed, const QDate& keyDate, const Job& job)
        : reader(project, job), catalog(std::move(deployed)), context{project, &reader, &catalog, job, keyDate} {}

    Reader reader;
    std::optional<Reader> second;
    Catalog catalog;
    ScanContext context;
    QByteArray stamp;
    std::vector<ReadableField> fields;
    ScanPlan plan;
};

ProviderScan::ProviderScan(const ProjectFile& project, const Catalog& deployed, const Object& provider,
                           const ScanChoice& choice, const Job& job)
    : m_state(std::make_unique<State>(project, deployed, choice.keyDate, job)) {
    State& state = *m_state;
    // Before the plan lists any files, so that the stamp is never newer than what is read.
    state.stamp = stampOf(state.context, provider);
    state.plan = planScanOf(state.context, provider, choice.columns, choice.filter, Grain::Any);
    const std::vector<ReadableField> readable = readableFields(provider, deployed);
    for (const Name& column : choice.columns) {
        state.fields.push_back(*findReadable(readable, column));
    }
}

ProviderScan::~ProviderScan() = default;

const std::vector<ReadableField>& ProviderScan::fields() const {
    return m_state->fields;
}

bool ProviderScan::mayRepeat(std::size_t column) const {
    return m_state->plan.repeated.contains(m_state->fields[column].field.name);
}

const QByteArray& ProviderScan::stamp() const {
    return m_state->stamp;
}

Database& ProviderScan::database() {
    return m_state->reader;
}

std::vector<std::unique_ptr<BatchSource>> ProviderScan::parts(std::size_t wanted) {
    State& state = *m_state;
    // A writer may have come between the two connections' starts; then one reads everything.
    const bool splits = wanted > 1 && revisionSeenBy(state.second.emplace(state.context.project, state.context.job)) ==
                                          revisionSeenBy(state.reader);
    std::vector<Batches> sources;
    sources.push_back(std::make_unique<LaneBatches>(state.plan, Lane{&state.reader, 0, splits ? maxParts : 1}));
    if (splits) {
        sources.push_back(std::make_unique<LaneBatches>(state.plan, Lane{&*state.second, 1, maxParts}));
    }
    return sources;
}

void ProviderScan::run(const std::function<void(std::size_t part, const ScanBatch& batch)>& take) {
    constexpr std::int64_t rowsWorthAThread = 10'000;
    const std::vector<Batches> sources = parts(m_state->plan.rows < rowsWorthAThread ? 1 : maxParts);
    std::atomic<bool> hasFailed = false;
    const auto read = [&](std::size_t part) {
        try {
            for (ScanBatch batch; !hasFailed && sources[part]->next(batch);) {
                take(part, batch);
            }
        } catch (...) {
            hasFailed = true;
            throw;
        }
    };
    // Its destructor waits for the thread.
    std::future<void> other = sources.size() > 1 ? std::async(std::launch::async, read, 1) : std::future<void>();
    read(0);
    if (other.valid()) {
        other.get();
    }
}

} // namespace tributary
