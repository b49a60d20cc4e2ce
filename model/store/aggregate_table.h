// What queries have added up, kept in the project for the next program that asks. Nothing depends on it being there.
#pragma once

#include "model/store/project_file.h"
#include "model/store/sqlite.h"

#include <functional>

namespace tributary {

/// Changes with every change of data and every deployment.
struct ProjectState {
    std::int64_t data = 0;
    std::int64_t newestVersion = 0;
    std::int64_t deployedObjects = 0;

    bool hasModelOf(const ProjectState& other) const {
        return newestVersion == other.newestVersion && deployedObjects == other.deployedObjects;
    }
    bool operator==(const ProjectState&) const = default;
};
ProjectState stateOf(Database& database);

struct StoredAggregate {
    static constexpr std::int64_t maxBytes = std::int64_t{8} << 20U;

    std::int64_t provider = 0;
    QByteArray stamp{};
    QByteArray shape{}; ///< What it holds, for choosing one without reading it.
    QByteArray data{};
};

/// The data of the smallest aggregate of this stamp whose shape fits; empty if there is none.
QByteArray findAggregate(Database& database, const QByteArray& stamp,
                         const std::function<bool(const QByteArray& shape)>& fits);
/// Does nothing where that would mean waiting, where the project cannot be written, or where it has left the state
/// from which the aggregate stems. The oldest ones make room.
void offerAggregate(const ProjectFile& project, const ProjectState& origin, const StoredAggregate& aggregate);
/// Overwrites them all, so that they do not outlive the data. Every change of data and every deployment calls it.
void eraseAggregates(Database& database);

} // namespace tributary
