#include "model/providers/field_texts.h"

#include "model/catalog/segments.h"
#include "model/providers/hash_join.h"
#include "model/providers/provider_rows.h"
#include "model/values/parse.h"

#include <unordered_map>

namespace tributary {
namespace {

struct TextSource {
    const Object* master = nullptr; ///< An InfoObject with texts, or a view with a text field.
    std::vector<FieldType> key{};   ///< The types of the provider's key fields.
};

bool holdsTexts(const Object& master) {
    const auto* view = master.as<OpenOdsView>();
    return view != nullptr ? !view->textField.isEmpty() : master.as<InfoObject>()->texts;
}

TextSource textSourceOf(const Object& provider, const Name& name, const Catalog& catalog) {
    const std::vector<ReadableField> fields = readableFields(provider, catalog);
    const ReadableField* field = findReadable(fields, name);
    const Object* master = field != nullptr ? catalog.find(field->master) : nullptr;
    if (master != nullptr && !holdsTexts(*master) && master->as<OpenOdsView>() != nullptr) {
        // The key of a view of master data may be associated with a view of texts.
        const std::vector<ReadableField> its = readableFields(*master, catalog);
        master = catalog.find(findReadable(its, masterKeyOf(*master).back().name)->master);
    }
    if (master == nullptr || !holdsTexts(*master) || masterKeyOf(*master).size() != field->key.size()) {
        return {};
    }
    TextSource source{master};
    for (const Name& part : field->key) {
        source.key.push_back(findReadable(fields, part)->field.type);
    }
    return source;
}

FieldTexts infoObjectTexts(Database& database, const TextSource& source, const TextChoice& choice) {
    return [reader = std::make_shared<TextReader>(database, source.master->id, choice), from = source.key,
            to = masterKeyOf(*source.master)](std::span<const Cell> key) {
        std::vector<std::string> cells(to.size());
        for (std::size_t part = 0; part < to.size(); ++part) {
            if (!succeeded(convertCell(cells[part], to[part].type, from[part], key[part]))) {
                return std::string_view();
            }
        }
        return reader->textOf(std::vector<Cell>(cells.begin(), cells.end()));
    };
}

std::string packedTextKey(std::span<JoinKey> forms, std::span<const Cell> key) {
    std::string packed;
    for (std::size_t part = 0; part < forms.size(); ++part) {
        appendDataCell(packed, forms[part].of(key[part]));
    }
    return packed;
}

/// A view cannot be read by key, so all its texts are held.
FieldTexts viewTexts(const ScanContext& context, const TextSource& source, const TextChoice& choice) {
    const auto& view = std::get<OpenOdsView>(source.master->definition);
    const std::vector<Field> key = masterKeyOf(*source.master);
    std::vector<JoinKey> stored;
    std::vector<JoinKey> asked;
    for (std::size_t part = 0; part < key.size(); ++part) {
        stored.emplace_back(key[part].type, source.key[part]);
        asked.emplace_back(source.key[part], key[part].type);
    }
    std::vector<Field> fields = key;
    for (const Field& field : view.fields) {
        if ((field.name == view.textField || field.name == view.languageField) && !indexOf(fields, field.name)) {
            fields.push_back(field);
        }
    }
    const std::size_t text = indexOf(fields, view.textField).value_or(0);
    const auto language = indexOf(fields, view.languageField);
    const std::vector<std::string> languages = textLanguagesOf(choice, context.catalog->languages());
    const auto texts = std::make_shared<std::unordered_map<std::string, std::pair<std::ptrdiff_t, std::string>>>();
    for (const auto rows = providerRows(context, *source.master, fields); rows->next();) {
        const std::span<const Cell> row = rows->row();
        const std::ptrdiff_t rank =
            language ? std::ranges::find(languages, languageKeyOf(row[*language]).value_or("")) - languages.begin() : 0;
        auto& best = (*texts)[packedTextKey(stored, row)];
        if (!row[text].empty() && (best.second.empty() || rank < best.first)) {
            best = {rank, std::string(row[text])};
        }
    }
    return [texts, asked](std::span<const Cell> cells) mutable {
        const auto found = texts->find(packedTextKey(asked, cells));
        return found != texts->end() ? std::string_view(found->second.second) : std::string_view();
    };
}

} // namespace

std::vector<Name> keyFieldsOf(const Object& provider, const Name& field, const Catalog& catalog) {
    const std::vector<ReadableField> fields = readableFields(provider, catalog);
    const ReadableField* found = findReadable(fields, field);
    return found != nullptr && !found->key.empty() ? found->key : std::vector{field};
}

bool hasTexts(const Object& provider, const Name& field, const Catalog& catalog) {
    return textSourceOf(provider, field, catalog).master != nullptr;
}

FieldTexts fieldTexts(const ProjectFile& project, Database& database, const Catalog& deployed, const Object& provider,
                      const Name& field, const TextChoice& choice, const Job& job) {
    const TextSource source = textSourceOf(provider, field, deployed);
    if (source.master == nullptr) {
        return nullptr;
    }
    return source.master->as<InfoObject>() != nullptr
               ? infoObjectTexts(database, source, choice)
               : viewTexts({project, &database, &deployed, job, choice.keyDate}, source, choice);
}

} // namespace tributary
