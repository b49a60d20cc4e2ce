// Takes a DTP's source records through its filter, its error stack and its transformations.
#pragma once

#include "model/flow/error_gate.h"
#include "model/flow/master_records.h"
#include "model/flow/transformer.h"

namespace tributary {

/// What one request reads.
struct FlowSource {
    RecordReader read;
    TransformerOptions options;
    std::function<Notation()> notation{};
    bool isChangeLog = false;
};

class DtpFlow {
public:
    /// `waiting` are the records in the DTP's error stack.
    DtpFlow(const FlowPath& path, const Dtp& dtp, const FlowSource& source, std::span<const ErrorRecord> waiting,
            const RuleSetting& setting);
    DtpFlow(const DtpFlow&) = delete;
    DtpFlow& operator=(const DtpFlow&) = delete;
    ~DtpFlow() = default;

    const Updates& updates() const { return m_transformer.updates(); }
    /// Replaces the batch with the next target records. Without an error stack, the first bad record throws
    /// Error::Code::BadValue, naming the record, the field and the value.
    bool next(Batch& batch);

    /// After the last batch: what is to wait in the error stack, by the records' ranks.
    std::map<std::uint64_t, ErrorRecord> takeSetAside() { return m_gate.take(); }
    /// What was left out or rounded, a sentence each.
    QStringList log() const;
    std::int64_t roundedValues() const { return m_rounded; }

private:
    bool transformNext(SourcePackage& out);
    void refuseFaults(const SourcePackage& package) const;

    const Dtp& m_dtp;
    Place m_place;
    Transformer m_transformer;
    ErrorGate m_gate;
    MasterRecords m_masterRecords;
    Packages m_source;
    Packages m_target;
    SourcePackage m_in;
    SourcePackage m_out;
    std::int64_t m_read = 0;
    std::int64_t m_selected = 0;
    std::int64_t m_skipped = 0;
    std::int64_t m_rounded = 0;
};

} // namespace tributary
