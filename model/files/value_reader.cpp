#include "model/files/value_reader.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/files/table_reader.h"
#include "model/values/format.h"
#include "model/values/spelling.h"

#include <algorithm>
#include <bit>

namespace tributary {
namespace {

template <typename Enum>
unsigned bitOf(Enum value) {
    return 1U << static_cast<unsigned>(value);
}

template <typename Enum>
unsigned bitsAllowedBy(std::optional<Enum> setting) {
    return setting ? bitOf(*setting) : (1U << keywordsOf(Enum{}).size()) - 1;
}

bool isDateType(const FieldType& type) {
    return type.data == DataType::Dats;
}

bool takesNumbers(const FieldType& type) {
    return type.isNumber() || type.data == DataType::Numc;
}

/// Rules out the plain integers and ISO dates of clean files cheaply.
bool mayBeEvidence(const FieldType& type, std::string_view text) {
    if (isDateType(type)) {
        return text.size() > 4 && !isDigits(text.substr(0, 4));
    }
    return std::ranges::any_of(text, [](char character) { return character == '.' || character == ','; });
}

} // namespace

bool ValueReader::Convention::isSettled() const {
    return std::has_single_bit(possible);
}

bool ValueReader::Convention::isAmbiguous(const Readings& readings) const {
    std::optional<int> seen;
    for (std::size_t index = 0; index < readings.size(); ++index) {
        if ((possible & bitOf(index)) != 0 && readings[index]) {
            if (seen && seen != readings[index]) {
                return true;
            }
            seen = readings[index];
        }
    }
    return false;
}

void ValueReader::Convention::narrow(const Readings& readings, std::int64_t line) {
    unsigned remaining = 0;
    for (std::size_t index = 0; index < readings.size(); ++index) {
        remaining |= readings[index] ? possible & bitOf(index) : 0;
    }
    if (remaining != 0 && remaining != possible) {
        possible = remaining;
        shownOn = isSettled() ? line : 0;
    }
}

ValueReader::ValueReader(TableLayout layout, std::vector<Field> fields, const FileSettings& settings, Job job)
    : m_layout(std::move(layout)),
      m_fields(std::move(fields)),
      m_columns(m_layout.columnsFor(m_fields)),
      m_job(std::move(job)),
      m_decimal{.possible = bitsAllowedBy(settings.decimal)},
      m_dateOrder{.possible = bitsAllowedBy(settings.dateOrder)} {
    if (m_columns.rivals) {
        refuseRivalHeadings(m_layout, m_columns.rivals->first, m_columns.rivals->second);
    }
    adoptConventions();
}

ValueReader::Readings ValueReader::readingsOf(const FieldType& type, RawCell cell) {
    std::string_view text = cell.text;
    if (cell.kind != CellKind::Text || !(isDateType(type) || takesNumbers(type)) || !mayBeEvidence(type, text)) {
        return {};
    }
    if (!isDateType(type)) {
        return {readNumber(text, DecimalMark::Point) ? std::optional(0) : std::nullopt,
                readNumber(text, DecimalMark::Comma) ? std::optional(1) : std::nullopt};
    }
    Readings readings{readDate(text, DateOrder::Dmy), readDate(text, DateOrder::Mdy)};
    // A short year comes first only in the likes of 26-12-31.
    text = trimmed(text);
    if (text.size() >= 8 && text[2] == '-' && text[5] == '-' && (text.size() == 8 || !isDigit(text[8]))) {
        readings[2] = readDate(text, DateOrder::Ymd);
    } else if (readings[0] == readings[1] && readings[0] == readDate(text, DateOrder::Ymd)) {
        readings[2] = readings[0];
    }
    return readings;
}

bool ValueReader::settleFor(const FieldType& type, std::string_view text, std::int64_t line) {
    if (!mayBeEvidence(type, text)) {
        return true;
    }
    const bool date = isDateType(type);
    Convention& convention = date ? m_dateOrder : m_decimal;
    const Readings readings = readingsOf(type, {text});
    const unsigned before = convention.possible;
    convention.narrow(readings, line);
    if (convention.isAmbiguous(readings) && !std::exchange(convention.sought, true)) {
        anyWitness(date, [&](const Readings& evidence, std::int64_t shownOn) {
            convention.narrow(evidence, shownOn);
            return convention.isSettled();
        });
    }
    if (convention.isAmbiguous(readings)) {
        if (date && text.find('.') < text.find_first_of("/-")) {
            convention.possible = bitOf(DateOrder::Dmy);
        } else if (!date && m_layout.style == TableStyle::Delimited && m_layout.dialect.separator == ',') {
            convention.possible = bitOf(DecimalMark::Point);
        }
    }
    if (convention.possible != before) {
        adoptConventions();
    }
    return !convention.isAmbiguous(readings);
}

bool ValueReader::anyWitness(bool dates, const std::function<bool(const Readings&, std::int64_t)>& visit) const {
    std::vector<std::pair<std::size_t, FieldType>> witnesses;
    for (std::size_t field = 0; field < m_fields.size(); ++field) {
        const FieldType& type = m_fields[field].type;
        if (const auto column = m_columns.columnOfField[field];
            column && (dates ? isDateType(type) : takesNumbers(type))) {
            witnesses.emplace_back(*column, type);
        }
    }
    for (TableReader rows(m_layout); rows.next();) {
        m_job.checkStop();
        for (const auto& [column, type] : witnesses) {
            if (visit(readingsOf(type, rows.cell(column)), rows.line())) {
                return true;
            }
        }
    }
    return false;
}

bool ValueReader::isFaultOfFile(std::size_t field, RawCell cell) {
    const FieldType& type = m_fields[field].type;
    const bool date = isDateType(type);
    Convention& convention = date ? m_dateOrder : m_decimal;
    const Readings readings = readingsOf(type, cell);
    if (convention.isAmbiguous(readings)) {
        return true;
    }
    if (convention.shownOn == 0 || convention.harmless || readings == Readings() ||
        readings.at(static_cast<std::size_t>(std::countr_zero(convention.possible)))) {
        return false;
    }
    // Two values contradict each other. Either may be the stray one, so no value with two readings can be trusted.
    const Convention open{.possible = ~0U};
    convention.harmless = !anyWitness(date, [&](const Readings& each, std::int64_t) { return open.isAmbiguous(each); });
    return !convention.harmless;
}

void ValueReader::adoptConventions() {
    m_notation = {.decimal = static_cast<DecimalMark>(std::countr_zero(m_decimal.possible)),
                  .dateOrder = static_cast<DateOrder>(std::countr_zero(m_dateOrder.possible))};
    m_unsettled.clear();
    for (const Field& field : m_fields) {
        const bool open = isDateType(field.type) ? !dateOrder() : takesNumbers(field.type) && !decimal();
        m_unsettled.push_back(open ? 1 : 0);
    }
}

std::optional<DecimalMark> ValueReader::decimal() const {
    return m_decimal.isSettled() ? std::optional(m_notation.decimal) : std::nullopt;
}

std::optional<DateOrder> ValueReader::dateOrder() const {
    return m_dateOrder.isSettled() ? std::optional(m_notation.dateOrder) : std::nullopt;
}

QString ValueReader::explain(Parsed failure, std::size_t field, RawCell cell) const {
    const FieldType& type = m_fields[field].type;
    const bool date = isDateType(type);
    const Convention& convention = date ? m_dateOrder : m_decimal;
    const Readings readings = readingsOf(type, cell);
    const QString value = inQuotes(cell.text);
    if (cell.kind == CellKind::Error) {
        return Tr::tr("The cell shows the error %1.").arg(value);
    }
    if (cell.kind == CellKind::Uncalculated) {
        return Tr::tr("The formula %1 has not been calculated. Open the workbook in a spreadsheet and save it.")
            .arg(value);
    }
    if (convention.isAmbiguous(readings)) {
        return (date ? Tr::tr("%1 in column %2 can be read as more than one date, and no other value shows which. "
                              "Set the date order (--date-order dmy, mdy or ymd).")
                     : Tr::tr("%1 in column %2 may have a decimal mark or a thousands mark, and no other value shows "
                              "which. Set the decimal mark (--decimal . or --decimal ,)."))
            .arg(value, m_layout.quotedHeading(m_columns.columnOfField[field].value_or(0)));
    }
    const auto chosen = static_cast<std::size_t>(std::countr_zero(convention.possible));
    if (readings == Readings() || readings.at(chosen)) {
        return describe(failure, type, cell.text);
    }
    QString message =
        date ? Tr::tr("%1 does not fit the date order %2 (--date-order).").arg(value, keyword(m_notation.dateOrder))
             : Tr::tr("%1 does not fit the decimal mark \"%2\" (--decimal).").arg(value, keyword(m_notation.decimal));
    if (convention.shownOn > 0) {
        message += ' ' + Tr::tr("A value on line %1 settled that for the whole file.").arg(convention.shownOn);
    }
    return message;
}

} // namespace tributary
