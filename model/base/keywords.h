// Spells enums as users write them in JSON and on the command line.
// An enum takes part by declaring `keywordsOf(Enum)`, which lists its words in the order of its values.
#pragma once

#include <QStringList>

#include <array>
#include <optional>
#include <vector>

namespace tributary {

template <typename Enum>
QString keyword(Enum value) {
    return QString::fromLatin1(keywordsOf(value).at(static_cast<std::size_t>(value)));
}

template <typename Enum>
std::vector<Enum> allValues() {
    std::vector<Enum> values;
    values.reserve(keywordsOf(Enum{}).size());
    for (std::size_t index = 0; index < keywordsOf(Enum{}).size(); ++index) {
        values.push_back(static_cast<Enum>(index));
    }
    return values;
}

template <typename Enum>
QStringList allKeywords() {
    QStringList words;
    for (const char* word : keywordsOf(Enum{})) {
        words << QString::fromLatin1(word);
    }
    return words;
}

/// Letter case does not matter.
template <typename Enum>
std::optional<Enum> fromKeyword(QStringView word) {
    constexpr auto words = keywordsOf(Enum{});
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (word.compare(QLatin1StringView(words.at(index)), Qt::CaseInsensitive) == 0) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

} // namespace tributary
