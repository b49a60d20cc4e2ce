// What a routine's SQL gives, turned into the cells of a field.
#pragma once

#include "model/values/parse.h"

#include <optional>

struct sqlite3_value;

namespace tributary {

class SqlNumbers;

class RoutineValues {
public:
    /// `declaredDecimals` are those of the SQL column; see sql_sandbox.h.
    RoutineValues(const FieldType& type, std::optional<int> declaredDecimals, const SqlNumbers& numbers);

    /// Appends the value's cell. If there is none, appends the initial one and says why.
    std::optional<QString> append(std::string& out, sqlite3_value* value, std::int64_t& roundedValues);

private:
    Parsed appendReal(std::string& out, double value);
    QString describeFailure(Parsed failure, sqlite3_value* value) const;

    FieldType m_type;
    std::optional<int> m_declaredDecimals;
    const SqlNumbers* m_numbers;
    std::string m_initial;
    std::string m_scratch;
};

} // namespace tributary
