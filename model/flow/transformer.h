// A transformation's rules, compiled once and run over batches.
#pragma once

#include "model/catalog/catalog.h"
#include "model/store/request_table.h"
#include "model/values/batch.h"

#include <functional>
#include <set>

namespace tributary {

class Transformer {
public:
    /// The transformation must be free of errors. `delivers` tells which source fields the source has values for;
    /// a rule that reads another is left out, and its field is not updated. `source` names the file, for errors.
    Transformer(const Catalog& catalog, const Transformation& transformation,
                const std::function<bool(std::size_t)>& delivers, Place source);

    const Updates& updates() const { return m_updates; }
    /// The source fields that the rules read.
    std::set<std::size_t> sourceFields() const;
    /// Throws Error::Code::BadValue, naming the record, the field and the value.
    void run(const Batch& in, Batch& out);
    std::int64_t roundedValues() const { return m_rounded; }

private:
    struct Step {
        Field target;
        bool negatesTarget = false;
        std::optional<std::size_t> source{}; ///< Unset for a constant.
        FieldType sourceType{};
        bool negatesSource = false;
        std::string constant{};
    };

    Step compile(const Rule* rule, const Field& target, const std::function<bool(std::size_t)>& delivers) const;
    void settleModes(const Batch& in, Batch& out);
    void runStep(const Step& step, const Batch& in, const std::vector<RecordMode>& modes, Column& out);
    [[noreturn]] void fail(const Origin& origin, const Name& field, const QString& message) const;

    Ends m_ends;
    Place m_source;
    bool m_passesDeletions;
    std::vector<Step> m_steps;
    std::optional<Step> m_modeStep;
    Updates m_updates;
    std::int64_t m_rounded = 0;
};

/// Where a record came from, for messages: the file and its line, or the source and its record.
Place placeOf(const Origin& origin, Place source);

} // namespace tributary
