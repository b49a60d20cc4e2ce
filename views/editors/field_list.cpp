#include "views/editors/field_list.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/files/formula_guard.h"

#include <QLocale>
#include <QRegularExpression>

#include <csv.h>

namespace tributary {
namespace {

using Layout = std::vector<std::optional<FieldColumn>>;

QString squeezed(const QString& heading) {
    static const QRegularExpression noise(R"([^\p{L}\p{N}])");
    return heading.toLower().remove(noise);
}

/// Headings that people use, in English, in German and as SAP's table DD03L has them.
QStringList headingsOf(Property property) {
    switch (property) {
    case Property::Key: return {"key", "keyfield", "keyflag", "primarykey", "schlüssel", "schlüsselfeld"};
    case Property::Name: return {"name", "field", "fieldname", "technicalname", "feld", "feldname", "technischername"};
    case Property::InfoObject: return {"infoobject", "iobjnm"};
    case Property::Navigation: return {"navigation", "navigationattribute", "navigationsattribut"};
    case Property::TimeDependent: return {"timedependent", "zeitabhängig"};
    case Property::Association: return {"association", "assoziation"};
    case Property::SourceField: return {"sourcefield", "column", "quellfeld", "spalte"};
    case Property::Heading: return {"column", "columninfile", "heading", "spalte"};
    case Property::Type: return {"type", "datatype", "typ", "datentyp"};
    case Property::Length: return {"length", "leng", "len", "size", "länge"};
    case Property::Decimals: return {"decimals", "decimalplaces", "scale", "dezimalstellen", "nachkommastellen"};
    case Property::Alpha: return {"alpha", "conversion", "convexit", "konvertierung"};
    case Property::Unit: return {"unit", "unitfield", "reffield", "einheit", "einheitenfeld"};
    case Property::Role: return {"role", "rolle"};
    case Property::Aggregation: return {"aggregation"};
    case Property::Update: return {"update", "fortschreibung"};
    case Property::Description:
        return {"description", "shortdescription", "text", "ddtext", "label", "beschreibung", "kurzbeschreibung"};
    }
    return {};
}

bool namesLanguageOf(const FieldColumn& column, const QString& heading) {
    if (!column.language) {
        return false;
    }
    const QLocale locale(column.language->code());
    const QStringList names{squeezed(column.language->code()), squeezed(QLocale::languageToString(locale.language())),
                            squeezed(locale.nativeLanguageName())};
    return std::ranges::any_of(headingsOf(Property::Description) << QString(), [&](const QString& word) {
        return heading.startsWith(word) && heading.size() > word.size() && names.contains(heading.mid(word.size()));
    });
}

bool isPlaced(const Layout& layout, const FieldColumn& column) {
    return std::ranges::count(layout, std::optional(column)) > 0;
}

/// Gives the cell at `index` the first column that fits and has no place yet.
template <typename Fits>
void placeColumn(Layout& layout, std::size_t index, const std::vector<FieldColumn>& columns, const Fits& fits) {
    for (const FieldColumn& column : columns) {
        if (!layout[index] && !isPlaced(layout, column) && fits(column)) {
            layout[index] = column;
        }
    }
}

Layout layoutFromHeadings(const QStringList& headings, const std::vector<FieldColumn>& columns) {
    Layout layout(static_cast<std::size_t>(headings.size()));
    // Exact titles and languages go first, so that a plain "Description" takes a language that is left.
    for (const bool exact : {true, false}) {
        for (std::size_t index = 0; index < layout.size(); ++index) {
            const QString heading = squeezed(headings[static_cast<qsizetype>(index)]);
            placeColumn(layout, index, columns, [&](const FieldColumn& column) {
                return exact ? heading == squeezed(column.title()) || namesLanguageOf(column, heading)
                             : headingsOf(column.property).contains(heading);
            });
        }
    }
    return layout;
}

/// A first row such as "NAME, CHAR, 40" or "NAME" over "CITY" is a field that happens to be called NAME.
bool isHeadingRow(const QStringList& row, const Layout& layout) {
    const auto known = std::ranges::count_if(layout, [](const auto& column) { return column.has_value(); });
    return isPlaced(layout, {.property = Property::Name}) &&
           std::ranges::none_of(row, [](const QString& cell) { return typeFrom(cell) && squeezed(cell) != "unit"; }) &&
           (known > 1 || squeezed(row.front()) != "name");
}

bool holdsOnly(const QStringList& cells, Property property) {
    const auto all = [&](const auto& test) { return std::ranges::all_of(cells, test); };
    const auto isSize = [](const QString& cell) {
        return std::ranges::all_of(cell.trimmed(), [](QChar each) { return each.isDigit(); });
    };
    switch (property) {
    case Property::Key: return all([](const QString& cell) { return flagFrom(cell).has_value(); }) && !all(isSize);
    case Property::Type:
        // One misspelt type must be reported, and not turn the column into descriptions.
        return 2 * std::ranges::count_if(cells, [](const QString& cell) { return typeFrom(cell).has_value(); }) >=
               cells.size();
    case Property::Length:
    case Property::Decimals: return all(isSize);
    case Property::Alpha: return all([](const QString& cell) { return cell.isEmpty() || squeezed(cell) == "alpha"; });
    default: return false;
    }
}

Layout layoutFromContent(const CellRows& rows, const std::vector<FieldColumn>& columns) {
    Layout layout(static_cast<std::size_t>(std::ranges::max(rows, {}, &QStringList::size).size()));
    for (std::size_t index = 0; index < layout.size(); ++index) {
        QStringList cells;
        for (const QStringList& row : rows) {
            cells << row.value(static_cast<qsizetype>(index)).trimmed();
        }
        if (cells.join(QString()).isEmpty()) {
            continue;
        }
        const bool named = isPlaced(layout, {.property = Property::Name});
        placeColumn(layout, index, columns, [&](const FieldColumn& column) {
            return (named || (column.property == Property::Key && index + 1 < layout.size())) &&
                   holdsOnly(cells, column.property);
        });
        placeColumn(layout, index, columns, [&](const FieldColumn& column) {
            return column.property == (named ? Property::Description : Property::Name) &&
                   !(named && (holdsOnly(cells, Property::Key) || holdsOnly(cells, Property::Length)));
        });
    }
    return layout;
}

/// The index of the field that the row names; a new field is appended.
std::size_t fieldFor(Object& object, const QString& text) {
    std::vector<Field>& fields = fieldsOf(object);
    const Name name = findField(fields, Name(text)) != nullptr ? Name(text) : Name::proposedFor(text);
    if (name.isEmpty()) {
        throw Error(Error::Code::BadValue, Tr::tr("A field needs a name."));
    }
    if (const auto known = indexOf(fields, name)) {
        return *known;
    }
    if (fields.size() >= Field::maxPerObject) {
        throw Error(Error::Code::BadValue, Tr::tr("An object has at most %L1 fields.").arg(Field::maxPerObject));
    }
    fields.push_back({.name = name, .type = FieldType::usual(DataType::Char)});
    return fields.size() - 1;
}

void pasteRow(Object& object, std::size_t field, const QStringList& row, const Layout& layout,
              const std::vector<FieldColumn>& columns) {
    // In the grid's order, since a type decides whether there is a length.
    for (const FieldColumn& column : columns) {
        const auto found = std::ranges::find(layout, std::optional(column));
        const QString text = found == layout.end() ? QString() : row.value(found - layout.begin()).trimmed();
        const bool isTick = column.property == Property::Key || isFlag(column.property);
        if (found != layout.end() && column.property != Property::Name && (isTick || !text.isEmpty()) &&
            isEditable(object, field, column.property)) {
            setCellText(object, field, column, text);
        }
    }
}

} // namespace

CellRows cellsFrom(const QString& text) {
    constexpr qsizetype mostCharacters = 2'000'000;
    if (text.size() > mostCharacters) {
        throw Error(Error::Code::BadValue, Tr::tr("The clipboard holds far more text than a field list."));
    }
    const auto onCell = [](void* bytes, std::size_t size, void* table) {
        const std::string_view cell = withoutGuard({static_cast<const char*>(bytes), size});
        static_cast<CellRows*>(table)->back() << QString::fromUtf8(cell.data(), std::ssize(cell));
    };
    const auto onRowEnd = [](int /*terminator*/, void* table) { static_cast<CellRows*>(table)->emplace_back(); };
    const QByteArray bytes = text.toUtf8().replace("\r\n", "\n");
    CellRows rows(1);
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL); // An empty line is an empty cell of a copied column.
    csv_set_delim(&parser, '\t');
    csv_set_space_func(&parser, [](unsigned char) { return 0; });
    csv_parse(&parser, bytes.constData(), static_cast<std::size_t>(bytes.size()), onCell, onRowEnd, &rows);
    csv_fini(&parser, onCell, onRowEnd, &rows);
    csv_free(&parser);
    while (!rows.empty() && rows.back().join(QString()).trimmed().isEmpty()) {
        rows.pop_back();
    }
    return rows;
}

QString clipboardText(const CellRows& rows) {
    static const QRegularExpression special("[\"\t\r\n]");
    QString text;
    for (QStringList row : rows) {
        for (QString& cell : row) {
            if (needsGuard(cell.toStdString())) {
                cell.prepend(formulaGuard);
            }
            if (cell.contains(special)) {
                cell.replace('"', "\"\"").prepend('"').append('"');
            }
        }
        text += row.join('\t') + '\n';
    }
    return text;
}

PastedFields pasteFields(Object& object, const std::vector<Language>& languages, CellRows rows) {
    const auto isBlank = [](const QStringList& row) { return row.join(QString()).trimmed().isEmpty(); };
    std::erase_if(rows, isBlank);
    if (rows.empty()) {
        throw Error(Error::Code::BadValue, Tr::tr("The clipboard holds no field list."));
    }
    const std::vector<FieldColumn> columns = columnsOf(object, languages);
    Layout layout = layoutFromHeadings(rows.front(), columns);
    const bool hasHeading = isHeadingRow(rows.front(), layout);
    layout = hasHeading ? layout : layoutFromContent(rows, columns);

    PastedFields pasted;
    for (qsizetype index = 0; index < std::ssize(layout); ++index) {
        const auto isFilled = [index](const QStringList& row) { return !row.value(index).trimmed().isEmpty(); };
        if (!layout[static_cast<std::size_t>(index)] && std::ranges::any_of(rows, isFilled)) {
            pasted.ignoredColumns << (hasHeading ? rows.front()[index] : QString::number(index + 1));
        }
    }
    const auto nameAt = std::ranges::find(layout, std::optional(FieldColumn())) - layout.begin();
    std::vector<std::size_t> seen;
    std::multimap<int, Name> keyPlaces;
    const auto keyAt =
        std::ranges::find(layout, std::optional(FieldColumn{.property = Property::Key})) - layout.begin();
    for (std::size_t index = hasHeading ? 1 : 0; index < rows.size(); ++index) {
        try {
            const std::size_t before = fieldsOf(object).size();
            const std::size_t field = fieldFor(object, rows[index].value(nameAt));
            if (std::ranges::count(seen, field) > 0) {
                throw Error(Error::Code::BadValue,
                            Tr::tr("The list has %1 twice.").arg(fieldsOf(object)[field].name.text()));
            }
            seen.push_back(field);
            ++(field == before ? pasted.added : pasted.changed);
            pasteRow(object, field, rows[index], layout, columns);
            if (const int place = rows[index].value(keyAt).toInt(); place > 0) {
                keyPlaces.emplace(place, fieldsOf(object)[field].name);
            }
        } catch (const Error& error) {
            throw Error(error.code(), Tr::tr("Row %1: %2").arg(QString::number(index + 1), error.message()));
        }
    }
    // Numbered keys follow the other keys in their order, whatever the order of their rows.
    if (auto* keys = declaredKeysOf(object); keys != nullptr && (pasted.added > 0 || keyPlaces.size() > 1)) {
        for (const auto& [place, name] : keyPlaces) {
            std::erase(*keys, name);
            keys->push_back(name);
        }
    }
    return pasted;
}

} // namespace tributary
