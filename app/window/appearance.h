// The application's style, and a light and a dark palette for desktops that do not tell Qt which one they use.
#pragma once

#include "model/base/keywords.h"

namespace tributary {

enum class Theme : std::uint8_t { System, Light, Dark };
constexpr auto keywordsOf(Theme /*tag*/) {
    return std::array{"system", "light", "dark"};
}
QString labelOf(Theme theme);

Theme chosenTheme();
/// Applies the theme, and keeps it for the next start.
void chooseTheme(Theme theme);
/// Gives the application its style and the chosen theme.
void setUpAppearance();

} // namespace tributary
