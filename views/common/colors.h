// The colours that carry meaning. Each suits the current palette, light or dark, so ask when painting.
#pragma once

#include "model/catalog/identity.h"

#include <QColor>

namespace tributary {

enum class Tone : std::uint8_t { Good, Info, Warning, Bad, Muted, Line };

bool isDarkPalette();
/// The object family's colour, the same in tree, tabs and graph. Readable as text.
QColor colorOf(ObjectType type);
/// Readable as text, except Tone::Line, which is for hairlines and borders.
QColor colorOf(Tone tone);
/// A wash of the colour over the palette's base, on which ordinary text stays readable.
QColor washOf(const QColor& color, float strength = 0.14F);

} // namespace tributary
