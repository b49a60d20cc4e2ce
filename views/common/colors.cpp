#include "views/common/colors.h"

#include <QGuiApplication>
#include <QPalette>

#include <cmath>

namespace tributary {
namespace {

QColor forPalette(QRgb onLight, QRgb onDark) {
    return {isDarkPalette() ? onDark : onLight};
}

} // namespace

bool isDarkPalette() {
    const QPalette palette = QGuiApplication::palette();
    return palette.color(QPalette::Base).lightness() < palette.color(QPalette::Text).lightness();
}

QColor colorOf(ObjectType type) {
    switch (type) {
    case ObjectType::FiscalVariant:
    case ObjectType::Calendar:
    case ObjectType::InfoArea: return forPalette(0x8a6d1f, 0xd6b860);
    case ObjectType::InfoObject: return forPalette(0xb23a76, 0xf08cbd);
    case ObjectType::InfoSource:
    case ObjectType::OpenHub:
    case ObjectType::DataSource: return forPalette(0x177d63, 0x55c9a8);
    case ObjectType::OpenOdsView:
    case ObjectType::HanaArtifact:
    case ObjectType::CompositeProvider:
    case ObjectType::MultiProvider:
    case ObjectType::InfoSet:
    case ObjectType::HybridProvider:
    case ObjectType::AggregationLevel: return forPalette(0x0b7f96, 0x52c7dd);
    case ObjectType::RestrictedKeyFigure:
    case ObjectType::CalculatedKeyFigure:
    case ObjectType::Query:
    case ObjectType::Workbook: return forPalette(0x5c7d0f, 0xa9cf55);
    case ObjectType::ClassicDso:
    case ObjectType::InfoCube:
    case ObjectType::Adso: return forPalette(0x1f6fc5, 0x6fb1f7);
    case ObjectType::Transformation: return forPalette(0x7c4dbe, 0xbb9af0);
    case ObjectType::ProcessChain:
    case ObjectType::Dtp: return forPalette(0xb85616, 0xf0a069);
    }
    return {};
}

QColor colorOf(Tone tone) {
    const QColor text = QGuiApplication::palette().color(QPalette::Text);
    switch (tone) {
    case Tone::Good: return forPalette(0x23803b, 0x62c97b);
    case Tone::Info: return forPalette(0x1f6fc5, 0x6fb1f7);
    case Tone::Warning: return forPalette(0x9c6500, 0xe8b84a);
    case Tone::Bad: return forPalette(0xc4302b, 0xf58580);
    case Tone::Muted: return washOf(text, 0.62F);
    case Tone::Line: return washOf(text, 0.2F);
    }
    return {};
}

QColor washOf(const QColor& color, float strength) {
    const QColor base = QGuiApplication::palette().color(QPalette::Base);
    return QColor::fromRgbF(std::lerp(base.redF(), color.redF(), strength),
                            std::lerp(base.greenF(), color.greenF(), strength),
                            std::lerp(base.blueF(), color.blueF(), strength));
}

} // namespace tributary
