#include "model/routine/routine.h"

#include "model/base/tr.h"
#include "model/routine/routine_names.h"
#include "model/routine/routine_plan.h"

#include <algorithm>

namespace tributary {
namespace {

bool isNamed(const SqlColumn& column, const QString& name) {
    return column.name.compare(name, Qt::CaseInsensitive) == 0;
}

SqlColumns apartFromTechnicalNames(SqlColumns columns) {
    for (SqlColumn& column : columns) {
        if (isNamed(column, "RECORD") || isNamed(column, "RECORDMODE")) {
            column.name += '_';
        }
    }
    return columns;
}

QString commented(const QString& text) {
    return "-- " + QString(text).replace('\n', "\n-- ") + '\n';
}

/// The field itself where :inTab has it, else nothing.
QString termFor(const SqlColumn& field, const SqlColumns& input) {
    const bool comesIn =
        std::ranges::any_of(input, [&](const SqlColumn& column) { return isNamed(column, field.name); });
    return (comesIn ? "" : "NULL AS ") + sqlSpelling(field.name);
}

} // namespace

QString RoutineError::text() const {
    return Tr::tr("Line %1: %2").arg(QString::number(line), message);
}

bool RoutineAnalysis::sets(std::size_t field) const {
    return std::ranges::any_of(outputs,
                               [&](const Output& output) { return output.field == field && !output.passesThrough; });
}

RoutineAnalysis analyseRoutine(const QString& code, const RoutineSignature& signature,
                               const ProviderResolver& resolver) {
    return planRoutine(code, signature, resolver).analysis;
}

SqlColumns inputColumnsOf(const RoutineSignature& signature) {
    SqlColumns columns = apartFromTechnicalNames(signature.in);
    columns.push_back({"RECORD", {.data = DataType::Int4}});
    columns.push_back({"RECORDMODE", {.data = DataType::Char, .length = 1}});
    return columns;
}

SqlColumns outputColumnsOf(const RoutineSignature& signature) {
    const bool setsMode =
        signature.kind == RoutineKind::Field && !signature.out.empty() && isNamed(signature.out.front(), "RECORDMODE");
    return setsMode ? signature.out : apartFromTechnicalNames(signature.out);
}

QString routineTemplate(const RoutineSignature& signature) {
    if (signature.kind == RoutineKind::Start) {
        return commented(Tr::tr("The rules see the rows of outTab. Leave records out with WHERE.")) +
               "outTab = SELECT * FROM :inTab;\n";
    }
    if (signature.kind == RoutineKind::End) {
        return commented(Tr::tr("To set fields, select RECORD and those fields; the others keep their values.")) +
               "outTab = SELECT * FROM :inTab;\n";
    }
    const SqlColumns input = inputColumnsOf(signature);
    QStringList terms{"RECORD"};
    for (const SqlColumn& field : outputColumnsOf(signature)) {
        terms << termFor(field, input);
    }
    if (signature.kind == RoutineKind::Field) {
        return commented(Tr::tr("One row for each RECORD.")) + "outTab = SELECT " + terms.join(", ") +
               "\nFROM :inTab;\n";
    }
    return commented(Tr::tr(":inTab has the source's fields, and outTab those of the target.")) +
           "outTab = SELECT\n    " + terms.join(",\n    ") + "\nFROM :inTab;\n";
}

} // namespace tributary
