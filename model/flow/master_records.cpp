#include "model/flow/master_records.h"

#include "model/base/tr.h"
#include "model/catalog/segments.h"
#include "model/store/catalog_tables.h"
#include "model/values/format.h"

namespace tributary {

LanguageKeys::LanguageKeys(Database& database) : m_known{{"", languageKeyOf(readLanguages(database).front())}} {}

std::optional<Cell> LanguageKeys::of(Cell spelling) {
    if (const auto known = m_known.find(spelling); known != m_known.end()) {
        return known->second;
    }
    const std::optional<std::string> key = languageKeyOf(spelling);
    return key ? std::optional<Cell>(m_known.emplace(spelling, *key).first->second) : std::nullopt;
}

MasterRecords::MasterRecords(const Object& target, Database& database) {
    if (segmentOf(target.id)) {
        m_languages.emplace(database);
        m_language = indexOf(target.fields(), segment_field::language);
        m_dateFrom = indexOf(target.fields(), segment_field::dateFrom);
        m_dateTo = indexOf(target.fields(), segment_field::dateTo);
        m_hierarchy = indexOf(target.fields(), segment_field::hierarchy);
        m_ownName = target.reference().name.text().toStdString();
    }
}

std::optional<Fault> MasterRecords::completeSegment(std::span<Cell> row, RecordMode mode) {
    constexpr Cell noDate = "00000000";
    if (m_hierarchy && row[*m_hierarchy].empty()) {
        row[*m_hierarchy] = m_ownName;
    }
    // A deletion without DATETO stays so: it means every interval.
    if (m_dateFrom && m_dateTo && mode != RecordMode::Delete) {
        Cell& from = row[*m_dateFrom];
        Cell& to = row[*m_dateTo];
        from = from == noDate ? earliestDate : from;
        to = to == noDate ? latestDate : to;
        if (from > to) {
            return Fault{.message = Tr::tr("DATEFROM %1 is after DATETO %2.").arg(inQuotes(from), inQuotes(to)),
                         .field = "DATEFROM"};
        }
    }
    if (m_language && m_languages) {
        const std::optional<Cell> key = m_languages->of(row[*m_language]);
        if (!key) {
            return Fault{.message = Tr::tr("%1 is no language. Use an ISO code such as EN, or SAP's key such as E.")
                                        .arg(inQuotes(row[*m_language])),
                         .field = "LANGU"};
        }
        row[*m_language] = *key;
    }
    return std::nullopt;
}

void MasterRecords::listFaults(const Batch& records, std::span<const std::size_t> rows, Faults& faults) {
    std::vector<Cell> cells(records.columns.size());
    for (std::size_t index = 0; m_languages && index < records.size(); ++index) {
        std::ranges::transform(records.columns, cells.begin(), [index](const Column& column) { return column[index]; });
        if (std::optional<Fault> fault = completeSegment(cells, records.modes[index])) {
            fault->row = rows[index];
            faults.push_back(std::move(*fault));
        }
    }
}

} // namespace tributary
