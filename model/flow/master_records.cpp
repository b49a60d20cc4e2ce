#include "model/flow/master_records.h"

#include "model/base/tr.h"
#include "model/catalog/segments.h"
#include "model/store/catalog_tables.h"
#include "model/values/format.h"

namespace tributary {

MasterRecords::MasterRecords(const AdsoStore& store) : m_isMasterData(segmentOf(store.object().id).has_value()) {
    if (m_isMasterData) {
        const std::span<const Field> fields = store.adso().fields;
        m_language = indexOf(fields, segment_field::language);
        m_dateFrom = indexOf(fields, segment_field::dateFrom);
        m_dateTo = indexOf(fields, segment_field::dateTo);
        m_hierarchy = indexOf(fields, segment_field::hierarchy);
        m_ownName = store.object().reference().name.text().toStdString();
        m_languages.emplace("", languageKeyOf(readLanguages(store.database()).front()));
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
    return m_language ? completeLanguage(row[*m_language]) : std::nullopt;
}

std::optional<Fault> MasterRecords::completeLanguage(Cell& cell) {
    auto known = m_languages.find(cell);
    if (known == m_languages.end()) {
        const std::optional<std::string> key = languageKeyOf(cell);
        if (!key) {
            return Fault{.message = Tr::tr("%1 is no language. Use an ISO code such as EN, or SAP's key such as E.")
                                        .arg(inQuotes(cell)),
                         .field = "LANGU"};
        }
        known = m_languages.emplace(cell, *key).first;
    }
    cell = known->second;
    return std::nullopt;
}

} // namespace tributary
