#include "model/query/cube_reading.h"

#include "model/query/aggregation.h"

#include <list>
#include <mutex>
#include <numeric>

namespace tributary::query {
namespace {

/// The cubes that this program has used last.
class RecentCubes {
public:
    struct Key {
        QString project;
        ObjectId provider;
        QByteArray stamp;

        bool operator==(const Key&) const = default;
    };

    std::shared_ptr<const Cube> find(const Key& key, const CubeRequest& request) {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_entries, [&](const Entry& entry) {
            return entry.key.project == key.project && entry.key.provider == key.provider && entry.key != key;
        });
        auto best = m_entries.end();
        for (auto entry = m_entries.begin(); entry != m_entries.end(); ++entry) {
            if (entry->key == key && entry->shape.answers(request) &&
                (best == m_entries.end() || entry->cube->size < best->cube->size)) {
                best = entry;
            }
        }
        if (best == m_entries.end()) {
            return nullptr;
        }
        m_entries.splice(m_entries.begin(), m_entries, best);
        return best->cube;
    }

    void add(const Key& key, const std::shared_ptr<const Cube>& cube, std::size_t bytes) {
        constexpr std::size_t maxBytes = std::size_t{256} << 20U;
        constexpr std::size_t maxCubes = 200;
        if (bytes > maxBytes) {
            return;
        }
        const std::scoped_lock lock(m_mutex);
        m_entries.push_front({key, cube->shape(), cube, bytes});
        const auto plusBytes = [](std::size_t sum, const Entry& entry) { return sum + entry.bytes; };
        while (m_entries.size() > maxCubes ||
               std::accumulate(m_entries.begin(), m_entries.end(), std::size_t{0}, plusBytes) > maxBytes) {
            m_entries.pop_back();
        }
    }

private:
    struct Entry {
        Key key;
        CubeShape shape;
        std::shared_ptr<const Cube> cube;
        std::size_t bytes;
    };

    std::mutex m_mutex;
    std::list<Entry> m_entries;
};

/// The version of Cube::packed().
constexpr char cubeFormat = '1';

} // namespace

CubeReading::CubeReading(const Source& source, const CubeRequest& request, const Job& job)
    : m_scan(source.project(), source.catalog(), source.provider(), scanChoiceOf(request), job) {
    std::set<Selection*> selections(request.filters.begin(), request.filters.end());
    selections.insert(request.marks.begin(), request.marks.end());
    for (Selection* selection : selections) {
        selection->readNodes(database(), job);
    }
    obtain(source, request, job);
    m_groups.resize(m_cube->size);
    std::iota(m_groups.begin(), m_groups.end(), 0);
    for (const Selection* filter : request.filters) {
        if (!m_cube->filters.contains(filter->id())) {
            const std::vector<std::uint8_t> passes = m_cube->test(*filter);
            std::erase_if(m_groups, [&](Group group) { return passes[group] == 0; });
        }
    }
}

void CubeReading::obtain(const Source& source, const CubeRequest& request, const Job& job) {
    static RecentCubes recent;
    const ProjectState state = stateOf(database());
    const ObjectId provider = source.provider().id;
    const RecentCubes::Key key{source.project().path(), provider, cubeFormat + m_scan.stamp()};
    // After a deployment between reading the model and the data, the stamp might not describe the cube.
    const bool usesCache = state.hasModelOf(source.state());
    if (usesCache) {
        m_cube = recent.find(key, request);
        if (m_cube) {
            return;
        }
        const auto fits = [&](const QByteArray& shape) { return CubeShape::unpacked(shape).answers(request); };
        std::optional<Cube> stored = Cube::unpacked(findAggregate(database(), key.stamp, fits));
        if (stored && stored->shape().answers(request)) {
            m_cube = std::make_shared<const Cube>(std::move(*stored));
            recent.add(key, m_cube, m_cube->byteSize());
            return;
        }
    }
    m_isFromCache = false;
    m_cube = std::make_shared<const Cube>(aggregate(m_scan, request, job));
    const std::size_t bytes = m_cube->byteSize();
    if (usesCache) {
        recent.add(key, m_cube, bytes);
    }
    if (usesCache && std::cmp_less_equal(bytes, StoredAggregate::maxBytes)) {
        offerAggregate(source.project(), state,
                       {static_cast<qint64>(provider), key.stamp, m_cube->shape().packed(), m_cube->packed()});
    }
}

} // namespace tributary::query
