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
    /// As Catalog::resolve() does; it reports an object that is missing, ambiguous or of the wrong type.
    const Object* resolve(const Reference& reference, ObjectTypes types, const Name& field = {});
    /// The same for the ends of a transformation or a DTP. A segment stands for its InfoObject.
    Ends resolveEnds(const Reference& source, ObjectTypes sources, const Reference& target, ObjectTypes targets);
    /// The same for a provider.
    const Object* resolveProvider(const Reference& reference, ObjectTypes types, const Name& field = {});
};

void check(Checker& checker, std::span<const Field> fields);
void check(Checker& checker, const InfoArea& area);
void check(Checker& checker, const DataSource& source);
void check(Checker& checker, const Adso& adso);
void check(Checker& checker, const Transformation& transformation);
void check(Checker& checker, const Dtp& dtp);
void check(Checker& checker, const InfoObject& infoObject);
void check(Checker& checker, const InfoSource& source);
void check(Checker& checker, const OpenHub& hub);
void check(Checker& checker, const ProcessChain& chain);
void check(Checker& checker, const Composite& composite);
void check(Checker& checker, const OpenOdsView& view);
void check(Checker& checker, const HanaArtifact& artifact);
void check(Checker& checker, const AggregationLevel& level);
void check(Checker& checker, const ReusableKeyFigure& keyFigure);
void check(Checker& checker, const Query& query);
void check(Checker& checker, const AnalysisWorkbook& workbook);
void check(Checker& checker, const FiscalVariant& variant);
void check(Checker& checker, const FactoryCalendar& calendar);
/// For a field's own update, and for a rule's.
void checkUpdate(Checker& checker, const Adso& adso, const Field& field, std::optional<Update> update);

} // namespace tributary
