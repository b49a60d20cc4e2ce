#include "model/files/field_proposal.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/files/column_profile.h"
#include "model/files/headings.h"
#include "model/files/table_reader.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace tributary {
namespace {

/// What a column's name suggests, in English, German or SAP's abbreviations.
struct Hints {
    explicit Hints(const Name& name) {
        const auto has = [&](const char* pattern) { return name.text().contains(QRegularExpression(pattern)); };
        identifier =
            has("(?<!PA|VAL|LIQU|BR)ID$|(^|_)(ID|NO|NUM|POS|LINE|DOC|ORDER)$|^ID_|(NR|KEY|FK|CODE|NUMBER|NUMMER|"
                "ITEM|POSITION|YEAR|JAHR|MONTH|MONAT|WEEK|PERIOD|TYPE|STATUS|ROLE|MANDT|VBELN|TIMESTA?MP)$");
        address = has("PHONE|FAX|TELEFON|POSTAL|POSTCODE|ZIP|PLZ|BUILDING");
        date = has("DATE|DATUM|DAY|DAT$");
        time = has("TIME$|ZEIT$|TIMS");
        amount = has("AMOUNT|PRICE|COST|REVENUE|VALUE|BETRAG|PREIS|KOSTEN|UMSATZ|WERT|NETWR|WRBTR|DMBTR|"
                     "(^|_)(NET|GROSS|TAX|TOTAL|SALES|FREIGHT)($|_)") &&
                 !has("RATE|PERCENT|PCT|WEIGHT");
        quantity = has("QUANTITY|QTY|MENGE");
        currency = has("CURRENCY|CURR$|CUKY|WAER[SK]|WA?E?HRUNG");
        unit = has("UNIT$|UOM|MEINS|VRKME|EINHEIT$");
    }

    bool identifier;
    bool address;
    bool date;
    bool time;
    bool amount;
    bool quantity;
    bool currency;
    bool unit;
};

FieldType textTypeFor(const ColumnProfile& column) {
    const std::size_t wanted = column.values == 0 ? 40 : column.longest + column.longest / 4;
    for (const int length : {10, 20, 40, 60, 120, 255, FieldType::maxCharLength}) {
        if (wanted <= static_cast<std::size_t>(length)) {
            return {.data = DataType::Char, .length = length};
        }
    }
    return {.data = DataType::String};
}

std::optional<FieldType> numberTypeFor(const NumberProfile& numbers, const Hints& hints) {
    constexpr int usualDigits = 17;
    constexpr int roomForSums = 4;
    const bool fitsExactly =
        numbers.decimals <= FieldType::maxDecimals && numbers.wholeDigits + numbers.decimals <= FieldType::maxDigits;
    if (!fitsExactly) {
        const bool measured = numbers.scientific || (numbers.decimals > 0 && numbers.wholeDigits < usualDigits);
        return measured ? std::optional(FieldType{.data = DataType::Fltp}) : std::nullopt;
    }
    if (numbers.decimals == 0 && !hints.amount) {
        if (numbers.wholeDigits > 18) {
            return std::nullopt;
        }
        return FieldType{.data = numbers.wholeDigits > 6 ? DataType::Int8 : DataType::Int4};
    }
    const int decimals = std::min(std::max(numbers.decimals, 2), FieldType::maxDigits - numbers.wholeDigits);
    return FieldType{.data = DataType::Dec,
                     .length =
                         std::clamp(numbers.wholeDigits + decimals + roomForSums, usualDigits, FieldType::maxDigits),
                     .decimals = decimals};
}

/// ALPHA changes no value of this file: every number in the column already has the full length.
bool suitsAlpha(const ColumnProfile& column, const Hints& hints) {
    const bool longKey = hints.identifier && column.onlyDigits && column.longest >= 8;
    return (column.zeroPadded || longKey) && column.fewestDigits == column.longest && !column.shortened &&
           column.longest <= FieldType::maxNumcLength;
}

FieldType typeFor(const ColumnProfile& column, const Hints& hints, DecimalMark mark) {
    if (column.values == 0) {
        return textTypeFor(column);
    }
    const bool surelyDates = column.someRealDate && column.plausibleYears && !(column.onlyDigits && hints.identifier);
    if (column.dates && (hints.date || surelyDates)) {
        return {.data = DataType::Dats};
    }
    if (column.times && (!column.onlyDigits || (hints.time && column.fewestDigits == 6))) {
        return {.data = DataType::Tims};
    }
    if (suitsAlpha(column, hints)) {
        return {.data = DataType::Char, .length = static_cast<int>(column.longest), .alpha = true};
    }
    if (column.commonCurrencies || (column.codes && hints.currency && column.longest >= 3)) {
        return {.data = DataType::Cuky};
    }
    if (column.codes && hints.unit && column.longest <= 3) {
        return {.data = DataType::Unit};
    }
    const NumberProfile& numbers = column.numbersUnder(mark);
    const bool label = hints.address || (hints.identifier && (numbers.decimals > 0 || numbers.scientific));
    const auto number = numbers.fits && !label ? numberTypeFor(numbers, hints) : std::nullopt;
    if (number && column.shortened && !number->isDecimal() && numbers.wholeDigits > 11) {
        return textTypeFor(column);
    }
    return number.value_or(textTypeFor(column));
}

/// The mark under which more columns are numbers.
DecimalMark likelyMark(std::span<const ColumnProfile> columns) {
    const auto support = [&](DecimalMark mark) {
        return std::ranges::count_if(columns, [mark](const auto& column) { return column.numbersUnder(mark).fits; });
    };
    return support(DecimalMark::Comma) > support(DecimalMark::Point) ? DecimalMark::Comma : DecimalMark::Point;
}

Name freeFieldName(const QString& heading, std::size_t column, std::span<const Field> taken) {
    Name wanted = Name::proposedFor(heading);
    if (wanted.isEmpty()) {
        wanted = Name(positionalHeading(column));
    }
    Name name = wanted;
    for (int number = 2; isReserved(name) || findField(taken, name) != nullptr; ++number) {
        name = Name(wanted.text().left(Name::maxLength - 6) + '_' + QString::number(number));
    }
    return name;
}

/// NET_VALUE reads better as "Net value"; other headings are as their authors wanted them.
QString descriptionFrom(const QString& heading) {
    if (!heading.contains('_') || heading.contains(' ') || heading.startsWith('/')) {
        return heading.simplified();
    }
    const QString words = QString(heading).replace('_', ' ').simplified();
    return words.left(1).toUpper() + words.mid(1).toLower();
}

/// The field of that type whose name shares the longest start with the number's; among equals, the nearest.
const Field* unitFor(std::span<const Field> fields, const Field& number, DataType type, bool needsStem) {
    const Field* best = nullptr;
    std::pair<std::ptrdiff_t, std::ptrdiff_t> bestMerit;
    for (const Field& field : fields) {
        const QString& name = field.name.text();
        const std::ptrdiff_t shared = std::ranges::mismatch(name, number.name.text()).in1 - name.begin();
        const std::pair merit(shared >= 3 ? shared : 0, -std::abs(&field - &number));
        if (field.type.data == type && (merit.first > 0 || !needsStem) && (best == nullptr || merit > bestMerit)) {
            best = &field;
            bestMerit = merit;
        }
    }
    return best;
}

void refuseDuplicateHeadings(const TableLayout& layout) {
    std::map<QString, std::size_t> seen;
    for (std::size_t column = 0; const QString& heading : layout.headings) {
        const auto [first, isNew] = seen.emplace(heading.simplified().toCaseFolded(), column);
        if (!isNew && !heading.isEmpty()) {
            refuseRivalHeadings(layout, first->second, column);
        }
        ++column;
    }
    if (seen.size() > Field::maxPerObject) {
        throw Error(
            Error::Code::BadFile,
            Tr::tr("The file has more columns than the %L1 fields that an object can have.").arg(Field::maxPerObject),
            {.file = layout.path, .line = layout.headerLine});
    }
}

std::vector<ColumnProfile> profileColumns(const TableLayout& layout, std::int64_t& rowCount, const Job& job) {
    constexpr std::int64_t rowsPerReport = 4096;
    const std::int64_t size = QFileInfo(layout.path).size();
    std::vector<ColumnProfile> columns(layout.width());
    for (TableReader rows(layout); rows.next(); ++rowCount) {
        if (rowCount % rowsPerReport == 0) {
            job.report(Tr::tr("Looking at the values"), rows.bytesRead(), size);
        }
        for (std::size_t column = 0; column < columns.size(); ++column) {
            columns[column].add(rows.cell(column));
        }
    }
    return columns;
}

} // namespace

void attachUnits(std::span<Field> fields) {
    for (Field& field : fields) {
        if (!field.type.isExact() || !field.isKeyFigure()) {
            continue;
        }
        const Hints hints(field.name);
        const Field* unit = hints.amount ? unitFor(fields, field, DataType::Cuky, false)
                                         : unitFor(fields, field, DataType::Unit, !hints.quantity);
        if (unit == nullptr) {
            continue;
        }
        field.unitField = unit->name;
        if (!field.type.isDecimal()) {
            field.type = {.length = field.type.data == DataType::Int4 ? 17 : 25, .decimals = 3};
        }
        field.type.data = hints.amount ? DataType::Curr : DataType::Quan;
    }
}

Field proposeField(const QString& heading, std::size_t column, const ColumnProfile& values, DecimalMark mark,
                   std::span<const Field> taken) {
    Field field{.name = freeFieldName(heading, column, taken)};
    const Hints hints(field.name);
    field.type = typeFor(values, hints, mark);
    if (field.type.isNumber() && hints.identifier) {
        field.role = Role::Characteristic;
    }
    field.column = field.name == Name(heading) ? QString() : heading;
    return field;
}

FieldProposal proposeFields(const QString& path, const FileSettings& settings, const Language& language,
                            const Job& job) {
    const TableLayout layout = findTable(path, settings, {});
    if (layout.headerHoldsValues && !settings.header) {
        throw Error(Error::Code::BadFile,
                    Tr::tr("This row holds numbers or dates, so it may be a record rather than the header. Set whether "
                           "the file has a header row."),
                    {.file = path, .line = layout.headerLine});
    }
    refuseDuplicateHeadings(layout);
    FieldProposal proposal;
    const std::vector<ColumnProfile> columns = profileColumns(layout, proposal.rows, job);
    const DecimalMark mark = settings.decimal.value_or(likelyMark(columns));
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const QString& heading = layout.headings[static_cast<qsizetype>(index)];
        if (heading.isEmpty()) {
            if (columns[index].values > 0) {
                proposal.notes << Tr::tr("Column %1 has no heading and is left out.").arg(index + 1);
            }
            continue;
        }
        if (isRecordMode(Name::proposedFor(heading))) {
            proposal.hasRecordMode = true;
            continue;
        }
        Field field = proposeField(heading, index, columns[index], mark, proposal.fields);
        if (!field.type.isNumber() && columns[index].shortened) {
            proposal.notes << Tr::tr("Column %1 has values such as 1.23E+11, which have lost digits in a spreadsheet.")
                                  .arg(layout.quotedHeading(index));
        }
        setText(field.descriptions, language, descriptionFrom(heading));
        proposal.fields.push_back(std::move(field));
    }
    attachUnits(proposal.fields);
    return proposal;
}

void adoptProposal(std::vector<Field>& fields, std::vector<Field> proposed, const FileSettings& settings) {
    QStringList headings;
    for (const Field& field : proposed) {
        headings << headingOf(field);
    }
    ColumnMap columns =
        settings.header.value_or(true) ? matchHeadings(headings, fields) : matchPositions(proposed.size(), fields);
    std::map<Name, Name> adoptedNames;
    for (std::size_t column = 0; column < proposed.size(); ++column) {
        const auto reader = std::ranges::find(columns.columnOfField, std::optional(column));
        const auto index = static_cast<std::size_t>(reader - columns.columnOfField.begin());
        if (index == fields.size()) {
            Field added = proposed[column];
            if (findField(fields, added.name) != nullptr) {
                added.column = headingOf(added);
                added.name = freeFieldName(added.column, column, fields);
            }
            fields.push_back(std::move(added));
            columns.columnOfField.emplace_back(column);
        }
        adoptedNames[proposed[column].name] = fields[index].name;
    }
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (const auto column = columns.columnOfField[index]) {
            fields[index].type = proposed[*column].type;
            fields[index].role = proposed[*column].role;
            fields[index].unitField = adoptedNames[proposed[*column].unitField];
        }
    }
}

} // namespace tributary
