// The texts of InfoObjects' values, read by key, so that the work follows the rows shown and not the texts stored.
#pragma once

#include "model/base/job.h"
#include "model/catalog/catalog.h"
#include "model/store/project_file.h"
#include "model/values/batch.h"

#include <QDate>

#include <memory>

namespace tributary {

class Database;

/// How a value of an InfoObject with texts is shown.
enum class TextDisplay : std::uint8_t { Key, Text, Both };
constexpr auto keywordsOf(TextDisplay /*tag*/) {
    return std::array{"key", "text", "both"};
}

struct TextChoice {
    std::optional<Language> language{};   ///< Unset: the project's first.
    QDate keyDate = QDate::currentDate(); ///< For time-dependent texts.
};

/// The language keys in which a text is sought, the best first.
std::vector<std::string> textLanguagesOf(const TextChoice& choice, std::span<const Language> ofProject);

/// A text comes from the chosen language, else from the project's languages in their order, else from any. Within a
/// language it is the medium text, else the short one, else the long one.
class TextReader {
public:
    /// The InfoObject is deployed and has texts. The database must outlive the reader.
    TextReader(Database& database, ObjectId infoObject, const TextChoice& choice);
    TextReader(TextReader&& other) noexcept;
    ~TextReader();

    /// Takes the compounding and then the value. The text is valid until the next call, and empty if there is none.
    std::string_view textOf(std::span<const Cell> key);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// A field of a provider whose InfoObject has texts.
struct TextedField {
    ObjectId infoObject{};
    std::vector<std::size_t> key{}; ///< The fields that hold its compounding, and last the field itself.

    bool operator==(const TextedField&) const = default;
};
std::vector<TextedField> textedFieldsOf(std::span<const Field> fields, const Catalog& catalog);

/// The texts for the rows of a provider.
class RowTexts {
public:
    RowTexts(Database& database, std::vector<TextedField> fields, const TextChoice& choice);

    bool has(std::size_t field) const { return m_fields.contains(field); }
    /// For a field that has texts; as TextReader::textOf().
    std::string_view textOf(std::size_t field, std::span<const Cell> row);

private:
    std::map<std::size_t, TextedField> m_fields;
    std::map<ObjectId, TextReader> m_readers;
    std::vector<Cell> m_key;
};

/// For each of these fields, the texts of the batch's rows. None if an InfoObject has lost its texts meanwhile.
std::map<std::size_t, Column> textsOf(const ProjectFile& project, const Batch& rows,
                                      const std::vector<TextedField>& fields, const TextChoice& choice, const Job& job);

} // namespace tributary
