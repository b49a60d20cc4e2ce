// Collects the problems of one object. Each object type's file holds its own checks.
#pragma once

#include "model/catalog/problem.h"

namespace tributary {

struct Checker {
    const Object& object;
    const Catalog& catalog;
    std::vector<Problem> problems{};

    void add(Severity severity, const QString& message, const Name& field = {}) {
        problems.push_back({severity, object.id, field, message});
    }
    void error(const QString& message, const Name& field = {}) { add(Severity::BlocksDeploy, message, field); }

    void checkName(const Name& name, const Name& field = {});
    /// Reports ends that are missing, ambiguous or of the wrong type.
    void checkEnds(const Reference& source, const Reference& target, const Ends& ends);
};

void check(Checker& checker, std::span<const Field> fields);
void check(Checker& checker, const InfoArea& area);
void check(Checker& checker, const DataSource& source);
void check(Checker& checker, const Adso& adso);
void check(Checker& checker, const Transformation& transformation);
void check(Checker& checker, const Dtp& dtp);
/// For a field's own update, and for a rule's.
void checkUpdate(Checker& checker, const Adso& adso, const Field& field, std::optional<Update> update);

} // namespace tributary
