#include "model/providers/texts.h"

#include "model/base/error.h"
#include "model/catalog/segments.h"
#include "model/store/catalog_tables.h"
#include "model/store/connection.h"
#include "model/store/row_groups.h"

#include <unordered_map>

namespace tributary {

std::vector<std::string> textLanguagesOf(const TextChoice& choice, std::span<const Language> ofProject) {
    std::vector<std::string> keys;
    if (choice.language) {
        keys.push_back(languageKeyOf(*choice.language));
        keys.push_back(keys.front().substr(0, keys.front().find('-')));
    }
    for (const Language& each : ofProject) {
        keys.push_back(languageKeyOf(each));
    }
    return keys;
}

struct TextReader::State {
    static constexpr std::size_t maxCachedBytes = std::size_t{32} << 20U;
    static constexpr std::size_t bytesPerEntry = 100;

    State(Database& database, ObjectId infoObject, const TextChoice& choice)
        : store(database, idOfSegment(infoObject, Segment::Texts)),
          keyDate(choice.keyDate.toString("yyyyMMdd").toStdString()),
          language(place(segment_field::language)),
          texts{place(segment_field::mediumText), place(segment_field::shortText), place(segment_field::longText)} {
        languages = textLanguagesOf(choice, readLanguages(database));
        if (isTimeDependent(store.object())) {
            validity = {place(segment_field::dateFrom), place(segment_field::dateTo)};
        }
        if (store.activeRows() > 0) {
            rows.emplace(store, language);
        }
    }

    std::size_t place(FieldId field) const { return indexOf(store.adso().fields, field).value_or(0); }

    std::string read(GroupReader& reader, std::span<const Cell> key) const {
        std::string best;
        std::ptrdiff_t bestRank = 0;
        for (reader.start(key); reader.next();) {
            const std::span<const Cell> row = reader.row();
            const auto* const text =
                std::ranges::find_if(texts, [&](std::size_t field) { return !row[field].empty(); });
            const std::ptrdiff_t rank = std::ranges::find(languages, row[language]) - languages.begin();
            const bool isValid = !validity || (row[validity->first] <= keyDate && keyDate <= row[validity->second]);
            if (isValid && text != texts.end() && (best.empty() || rank < bestRank)) {
                best = row[*text];
                bestRank = rank;
            }
        }
        return best;
    }

    AdsoStore store;
    std::string keyDate;
    std::size_t language; ///< The fields before it are the compounding and the value.
    std::array<std::size_t, 3> texts;
    std::optional<std::pair<std::size_t, std::size_t>> validity;
    std::vector<std::string> languages;
    std::optional<GroupReader> rows;
    std::string packedKey;
    std::unordered_map<std::string, std::string> cache;
    std::size_t cachedBytes = 0;
};

TextReader::TextReader(Database& database, ObjectId infoObject, const TextChoice& choice)
    : m_state(std::make_unique<State>(database, infoObject, choice)) {}

TextReader::TextReader(TextReader&& other) noexcept = default;
TextReader::~TextReader() = default;

std::string_view TextReader::textOf(std::span<const Cell> key) {
    State& state = *m_state;
    if (!state.rows || key.size() != state.language) {
        return {};
    }
    state.packedKey.clear();
    for (const Cell cell : key) {
        appendDataCell(state.packedKey, cell);
    }
    if (const auto known = state.cache.find(state.packedKey); known != state.cache.end()) {
        return known->second;
    }
    if (state.cachedBytes > State::maxCachedBytes) {
        state.cache.clear();
        state.cachedBytes = 0;
    }
    const std::string& text = state.cache.emplace(state.packedKey, state.read(*state.rows, key)).first->second;
    state.cachedBytes += State::bytesPerEntry + state.packedKey.size() + text.size();
    return text;
}

std::vector<TextedField> textedFieldsOf(std::span<const Field> fields, const Catalog& catalog) {
    std::vector<TextedField> texted;
    const bool showsTexts = indexOf(fields, segment_field::language).has_value();
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Object* object = infoObjectOf(fields[index], catalog);
        const InfoObject* definition = object != nullptr ? object->as<InfoObject>() : nullptr;
        if (definition == nullptr || !definition->texts || (showsTexts && fields[index].id == segment_field::value)) {
            continue;
        }
        TextedField field{.infoObject = object->id};
        for (const Field& part : definition->compounding) {
            if (const auto found = compoundingFieldOf(fields, index, part)) {
                field.key.push_back(*found);
            }
        }
        if (field.key.size() == definition->compounding.size()) {
            field.key.push_back(index);
            texted.push_back(std::move(field));
        }
    }
    return texted;
}

RowTexts::RowTexts(Database& database, std::vector<TextedField> fields, const TextChoice& choice) {
    for (TextedField& field : fields) {
        m_readers.try_emplace(field.infoObject, database, field.infoObject, choice);
        const std::size_t index = field.key.back();
        m_fields.emplace(index, std::move(field));
    }
}

std::string_view RowTexts::textOf(std::size_t field, std::span<const Cell> row) {
    const TextedField& texted = m_fields.at(field);
    m_key.clear();
    for (const std::size_t part : texted.key) {
        m_key.push_back(row[part]);
    }
    return m_readers.at(texted.infoObject).textOf(m_key);
}

std::map<std::size_t, Column> textsOf(const ProjectFile& project, const Batch& rows,
                                      const std::vector<TextedField>& fields, const TextChoice& choice,
                                      const Job& job) {
    std::map<std::size_t, Column> columns;
    if (fields.empty()) {
        return columns;
    }
    try {
        Reader reader(project, job);
        RowTexts texts(reader, fields, choice);
        std::vector<Cell> cells(rows.columns.size());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            std::ranges::transform(rows.columns, cells.begin(), [row](const Column& column) { return column[row]; });
            for (const TextedField& field : fields) {
                columns[field.key.back()].append(texts.textOf(field.key.back(), cells));
            }
        }
    } catch (const Error& error) {
        if (error.code() != Error::Code::NotFound) {
            throw;
        }
    }
    return columns;
}

} // namespace tributary
