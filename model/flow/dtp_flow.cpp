#include "model/flow/dtp_flow.h"

#include "model/base/counts.h"
#include "model/base/tr.h"

namespace tributary {
DtpFlow::DtpFlow(const FlowPath& path, const Dtp& dtp, const FlowSource& source, std::span<const ErrorRecord> waiting,
                 const RuleSetting& setting)
    : m_dtp(dtp),
      m_place(source.options.source),
      m_transformer(path, source.options, setting),
      m_gate(path, dtp, m_transformer),
      m_masterRecords(*path.ends.target, setting.reader) {
    for (const std::size_t field : selectingFields(path, dtp)) {
        if (!source.options.delivered[field]) {
            throw Error(Error::Code::BadFile,
                        Tr::tr("The file has no column %1, by which records are selected.")
                            .arg(path.source.fields[field].name.text()),
                        m_place);
        }
    }
    m_gate.noteWaiting(waiting);
    m_gate.describeSource(source.notation, source.options.delivered);
    const auto counted = [this, read = source.read](Batch& batch, Faults& faults) {
        const bool more = read(batch, faults);
        m_read += more ? std::ssize(batch.modes) : 0;
        return more;
    };
    m_source = filtered(ranked(counted, source.isChangeLog && path.losesRecords), dtp.filter, path.source.fields,
                        path.keyInputs(), m_transformer.negatedColumns());
    const std::set<std::size_t> groups = path.merges ? semanticKeyOf(path, dtp) : std::set<std::size_t>();
    if (path.hasRoutines) {
        m_source = packaged(std::move(m_source), static_cast<std::size_t>(dtp.packageSize), groups, setting.job);
    }
    m_target = [this](SourcePackage& out) { return transformNext(out); };
    if (!groups.empty()) {
        // The order of a key's records decides what overwrites, so grouping must not show in the target.
        m_target = inRankOrder(std::move(m_target), setting.job);
    }
}

bool DtpFlow::next(Batch& batch) {
    const bool more = m_target(m_out);
    std::swap(batch, m_out.records);
    return more;
}

bool DtpFlow::transformNext(SourcePackage& out) {
    if (!m_source(m_in)) {
        return false;
    }
    m_selected += std::ssize(m_in.ranks);
    // A routine may have mixed a bad record into other rows, so the package runs anew without it.
    for (bool isClean = false; !isClean;) {
        refuseFaults(m_in);
        m_gate.sift(m_in);
        const std::int64_t rounded = m_transformer.roundedValues();
        m_transformer.run(m_in.records, out.records, m_in.faults);
        const auto skips =
            std::erase_if(m_in.faults, [](const Fault& fault) { return fault.kind == Fault::Kind::Skip; });
        if (m_dtp.errorStack && m_in.faults.empty()) {
            m_masterRecords.listFaults(out.records, m_transformer.sources(), m_in.faults);
        }
        isClean = m_in.faults.empty();
        m_skipped += isClean ? static_cast<std::int64_t>(skips) : 0;
        m_rounded += isClean ? m_transformer.roundedValues() - rounded : 0;
    }
    out.ranks.clear();
    std::ranges::transform(m_transformer.sources(), std::back_inserter(out.ranks),
                           [&](std::size_t row) { return m_in.ranks[row]; });
    return true;
}

void DtpFlow::refuseFaults(const SourcePackage& package) const {
    const Fault* first = nullptr;
    for (const Fault& fault : package.faults) {
        if ((!m_dtp.errorStack || fault.kind == Fault::Kind::Abort) && (first == nullptr || fault.row < first->row)) {
            first = &fault;
        }
    }
    if (first != nullptr) {
        throw Error(Error::Code::BadValue, first->message, placeOf(package.records.origins[first->row], m_place))
            .within({.field = first->field});
    }
}

QStringList DtpFlow::log() const {
    QStringList sentences;
    if (m_read > m_selected) {
        sentences << Tr::tr("The filter left out %Ln record(s).", nullptr, plural(m_read - m_selected));
    }
    if (m_skipped > 0) {
        sentences << Tr::tr("Rules skipped %Ln record(s).", nullptr, plural(m_skipped));
    }
    return sentences;
}

} // namespace tributary
