#include "model/project/querying.h"

#include "model/providers/hierarchy.h"
#include "model/query/execution.h"
#include "model/store/connection.h"

namespace tributary {
namespace {

/// With all its decimals, up to as many as a field can have, unless the modeller has chosen their number.
std::string listedText(const Figure& figure, const query::PlannedKeyFigure& keyFigure) {
    if (figure.state != Figure::State::Number || !figure.decimals || keyFigure.chosenDecimals) {
        return figure.text().toStdString();
    }
    std::string digits;
    const bool isLong = figure.value.rounded(*figure.decimals, Rational::Rounding::TowardZero) != figure.value;
    (isLong ? figure.value.rounded(FieldType::maxDecimals, Rational::Rounding::HalfAwayFromZero) : figure.value)
        .appendText(digits, *figure.decimals);
    return digits;
}

struct ListedField {
    Field field{};
    std::size_t characteristic = 0;
    std::size_t part = 0; ///< Of its key.
    FieldTexts texts{};
};

/// Compounding that is on no axis comes before its characteristic.
std::vector<ListedField> listedFields(query::Execution& execution, TextDisplay display) {
    std::vector<query::PlannedCharacteristic> all = execution.plan().rows;
    std::ranges::copy(execution.plan().columns, std::back_inserter(all));
    std::set<Name> names;
    for (const query::PlannedCharacteristic& each : all) {
        names.insert(each.definition.field);
    }
    std::vector<ListedField> listed;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const query::KeyedField& keyed = all[index].field;
        for (std::size_t part = 0; part + 1 < keyed.key.size(); ++part) {
            if (names.insert(keyed.key[part].name).second) {
                listed.push_back({keyed.key[part], index, part});
            }
        }
        listed.push_back({keyed.field(), index, keyed.key.size() - 1,
                          display == TextDisplay::Key ? FieldTexts() : execution.textsOf(keyed)});
    }
    return listed;
}

void addListedValue(CsvWriter& out, const ListedField& listed, std::span<const Cell> key, TextDisplay display) {
    const std::string_view text = listed.texts ? listed.texts(key) : std::string_view();
    if (display == TextDisplay::Text && !text.empty()) {
        out.add(text);
    } else if (query::isUnassigned(listed.field.type, key[listed.part])) {
        out.add("#");
    } else {
        out.add(listed.field.type, key[listed.part]);
    }
    if (display == TextDisplay::Both && listed.texts) {
        out.add(text);
    }
}

} // namespace

Pivot runQuery(const ProjectFile& project, const QueryRun& run, const Job& job) {
    return query::Execution(project, run, job).pivot();
}

void listQuery(const ProjectFile& project, const QueryRun& run, const ListOptions& options, CsvWriter& out,
               const Job& job) {
    query::Execution execution(project, run, job);
    const std::vector<query::PlannedKeyFigure>& keyFigures = execution.plan().keyFigures;
    const std::vector<ListedField> fields = listedFields(execution, options.display);
    QStringList header;
    for (const ListedField& listed : fields) {
        header << listed.field.name.text();
        if (options.display == TextDisplay::Both && listed.texts) {
            header << listed.field.name.text() + "_TEXT";
        }
    }
    for (const query::PlannedKeyFigure& keyFigure : keyFigures) {
        header << keyFigure.name.text();
        if (options.units) {
            header << keyFigure.name.text() + "_UNIT";
        }
    }
    out.addRow(header);
    execution.list([&](std::span<const std::vector<Cell>> keys, std::span<const Figure> figures) {
        for (const ListedField& listed : fields) {
            addListedValue(out, listed, keys[listed.characteristic], options.display);
        }
        for (std::size_t index = 0; index < figures.size(); ++index) {
            out.add(listedText(figures[index], keyFigures[index]));
            if (options.units) {
                out.add(figures[index].unit.toStdString());
            }
        }
        out.endRow();
    });
    out.finish();
}

ValueHelp valuesOf(const ProjectFile& project, const Reference& provider, const Name& field, const QString& search,
                   const TextChoice& texts, const Job& job) {
    const query::Source source(project, provider);
    const query::KeyedField keyed = source.characteristic(field);
    query::CubeRequest request{.keyDate = texts.keyDate};
    std::ranges::transform(keyed.key, std::inserter(request.fields, request.fields.end()), &Field::name);
    query::CubeReading reading(source, request, job);
    const FieldTexts reader =
        fieldTexts(project, reading.database(), source.catalog(), source.provider(), field, texts, job);
    const query::Values values(reading.cube(), keyed);
    const query::Dimension& own = reading.cube().dimensionOf(keyed.field());
    std::vector<query::NumberedGroup> numbered;
    for (const query::Group group : reading.groups()) {
        numbered.emplace_back(own.codes[group], values.of(group));
    }
    std::ranges::sort(numbered);
    numbered.erase(std::ranges::unique(numbered).begin(), numbered.end());
    ValueHelp help;
    std::vector<query::Group> room;
    query::forEachNumber(numbered, room, [&](std::uint32_t code, std::span<const std::uint32_t> compounded) {
        job.checkStop();
        if (!help.isComplete) {
            return;
        }
        const std::array cell{Cell(own.values[code])};
        Member member{.key = keyed.textOf(cell)};
        // With several compoundings, no one text stands for the value.
        if (compounded.size() == 1) {
            query::addText(member, reader, values.keyOf(compounded.front()));
        }
        if (member.key.contains(search, Qt::CaseInsensitive) || member.text.contains(search, Qt::CaseInsensitive)) {
            member.selection = keyed.selectionOf(cell);
            help.isComplete = help.members.size() < ValueHelp::maxValues;
            if (help.isComplete) {
                help.members.push_back(std::move(member));
            }
        }
    });
    return help;
}

QStringList hierarchiesOf(const ProjectFile& project, const Reference& provider, const Name& field) {
    const ObjectId owner = query::Source(project, provider).characteristic(field).hierarchyOwner;
    Reader reader(project);
    return owner != ObjectId{} ? hierarchyNames(reader, owner) : QStringList();
}

std::vector<Member> nodesOf(const ProjectFile& project, const Reference& provider, const Name& field,
                            const QString& hierarchy, const TextChoice& texts, const Job& job) {
    const query::Source source(project, provider);
    Reader database(project, job);
    const query::Outline outline(database, source.characteristic(field), hierarchy, job);
    const FieldTexts reader = fieldTexts(project, database, source.catalog(), source.provider(), field, texts, job);
    std::vector<Member> members;
    for (std::uint32_t node = 0; node < outline.nodes().size(); ++node) {
        const std::vector<std::string>& key = outline.nodes()[node].key;
        query::addText(members.emplace_back(outline.memberOf(node)), reader, std::vector<Cell>(key.begin(), key.end()));
    }
    return members;
}

} // namespace tributary
