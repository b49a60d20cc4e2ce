#include "model/flow/error_gate.h"

#include "model/base/tr.h"
#include "model/files/value_reader.h"
#include "model/values/format.h"
#include "model/values/spelling.h"

namespace tributary {
namespace {

/// The stack is read in the notation of `show`, where a file's 1.000 that was too large would pass as 1.
QString respelled(const std::string& text, const FieldType& type, const Notation& notation) {
    constexpr int mostDecimals = 30;
    const auto number = type.isNumber() ? readNumber(text, notation.decimal) : std::nullopt;
    if (!number || number->cut || number->scientific || number->exponent > 0 || number->exponent < -mostDecimals) {
        return QString::fromStdString(text);
    }
    std::string plain;
    appendDecimalText(plain, number->digits, -number->exponent);
    return QString::fromStdString(plain);
}

} // namespace

SourcePackage packageOf(std::span<const ErrorRecord> records, std::span<const Field> fields) {
    SourcePackage package;
    package.reset(fields.size());
    for (const ErrorRecord& record : records) {
        const std::size_t row = package.ranks.size();
        for (std::size_t number = 0; number < fields.size(); ++number) {
            const Field& field = fields[number];
            Column& column = package.records.columns[number];
            const auto value = record.values.find(field.id);
            const std::string text = value != record.values.end() ? value->second.toStdString() : std::string();
            if (const Parsed result = parseCell(column.bytes(), field.type, text); !succeeded(result)) {
                package.faults.push_back({.row = row,
                                          .message = describe(result, field.type, text),
                                          .field = field.name.text(),
                                          .text = text});
                column.bytes() += initialCell(field.type);
            }
            column.endCell();
        }
        const std::string letter = record.mode.toStdString();
        const auto mode = recordModeOf(letter);
        if (!mode) {
            package.faults.push_back({.row = row,
                                      .message = describeBadRecordMode(letter),
                                      .field = technicalFields().back().name.text(),
                                      .text = letter});
        }
        package.records.modes.push_back(mode.value_or(RecordMode::After));
        package.records.origins.push_back(record.origin);
        package.ranks.push_back(row);
    }
    return package;
}

ErrorGate::ErrorGate(const FlowPath& path, const Dtp& dtp, Transformer& transformer)
    : m_fields(path.source.fields), m_delivered(m_fields.size(), true) {
    if (!dtp.semanticKey.empty()) {
        m_keys.push_back(semanticKeyOf(path, dtp));
    }
    // Only a data mart gives the same rows whatever the order of a key's records.
    if (!path.target.keyNames().empty() && path.target.kind != AdsoKind::DataMart) {
        m_keys.push_back(path.keyInputs());
        m_transformer = &transformer;
    }
    // A record and the image that undoes it differ in these.
    for (std::set<std::size_t>& key : m_keys) {
        for (const auto& column : transformer.negatedColumns()) {
            key.erase(column.first);
        }
    }
}

void ErrorGate::noteWaiting(std::span<const ErrorRecord> records) {
    for (const std::vector<std::string>& keys : keysOf(packageOf(records, m_fields).records)) {
        block(keys, 0);
    }
    m_waiting += std::ssize(records);
}

void ErrorGate::describeSource(std::function<Notation()> notation, std::vector<bool> delivered) {
    m_notation = std::move(notation);
    m_delivered = std::move(delivered);
}

std::vector<std::vector<std::string>> ErrorGate::keysOf(const Batch& records) const {
    std::vector<std::vector<std::string>> keys(records.size());
    for (std::size_t row = 0; row < records.size(); ++row) {
        for (const std::set<std::size_t>& fields : m_keys) {
            packKey(keys[row].emplace_back(), records, row, fields);
            keys[row].back() += static_cast<char>(keys[row].size());
        }
    }
    // Different source values, such as 1 and 0001, may be one key of the target.
    if (m_transformer != nullptr && records.size() > 0) {
        for (const auto& [row, key] : m_transformer->targetKeysOf(records)) {
            keys[row].push_back(key + '\0');
        }
    }
    return keys;
}

void ErrorGate::block(std::span<const std::string> keys, std::uint64_t rank) {
    for (const std::string& key : keys) {
        std::uint64_t& from = m_blocked.try_emplace(key, rank).first->second;
        from = std::min(from, rank);
    }
}

bool ErrorGate::isBlocked(std::span<const std::string> keys, std::uint64_t rank) const {
    return std::ranges::any_of(keys, [&](const std::string& key) {
        const auto found = m_blocked.find(key);
        return found != m_blocked.end() && found->second <= rank;
    });
}

void ErrorGate::sift(SourcePackage& package) {
    if (m_waiting == 0 && package.faults.empty()) {
        return;
    }
    std::map<std::size_t, std::vector<const Fault*>> faults;
    for (const Fault& fault : package.faults) {
        faults[fault.row].push_back(&fault);
    }
    const auto keys = keysOf(package.records);
    RowNumbers passed;
    for (std::size_t row = 0; row < package.records.size(); ++row) {
        const std::uint64_t rank = package.ranks[row];
        const auto own = faults.find(row);
        if (own == faults.end() && !isBlocked(keys[row], rank)) {
            passed.push_back(row);
            continue;
        }
        block(keys[row], rank);
        m_setAside.emplace(
            rank, recordOf(package.records, row, own != faults.end() ? own->second : std::span<const Fault* const>()));
        if (++m_waiting > ErrorTable::maxRecords) {
            const auto first =
                std::ranges::find_if(m_setAside, [](const auto& entry) { return !entry.second.message.isEmpty(); });
            throw Error(Error::Code::BadValue,
                        Tr::tr("More than %L1 records would wait in the error stack.").arg(ErrorTable::maxRecords) +
                            (first != m_setAside.end() ? ' ' + first->second.message : QString()));
        }
    }
    if (passed.size() < package.records.size()) {
        package.keep(passed);
    }
}

ErrorRecord ErrorGate::recordOf(const Batch& records, std::size_t row, std::span<const Fault* const> faults) const {
    ErrorRecord record{.origin = records.origins[row],
                       .mode = QString::fromStdString(std::string(cellOf(records.modes[row])))};
    for (std::size_t field = 0; field < m_fields.size(); ++field) {
        if (m_delivered[field]) {
            record.values.emplace(m_fields[field].id, textOf(m_fields[field].type, records.columns[field][row]));
        }
    }
    QStringList messages;
    for (const Fault* fault : faults) {
        record.field = messages.isEmpty() ? Name(fault->field) : record.field;
        messages << fault->message;
        if (const Field* field = findField(m_fields, Name(fault->field)); fault->text && field != nullptr) {
            record.values[field->id] = respelled(*fault->text, field->type, m_notation ? m_notation() : Notation());
        } else if (fault->text) {
            record.mode = QString::fromStdString(*fault->text);
        }
    }
    messages.removeDuplicates();
    record.message = messages.join(' ');
    return record;
}

} // namespace tributary
