#include "app/window/appearance.h"

#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/common/icons.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QTableView>
#include <QTreeView>

namespace tributary {
namespace {

struct Shades {
    QRgb window, base, alternate, button, text, disabled, highlight, link;
};

QPalette paletteOf(const Shades& shades) {
    QPalette palette{QColor(shades.button), QColor(shades.window)};
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, shades.disabled);
    }
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::Disabled, QPalette::Base, shades.window);
    palette.setColor(QPalette::AlternateBase, shades.alternate);
    palette.setColor(QPalette::ToolTipBase, shades.base);
    palette.setColor(QPalette::PlaceholderText, shades.disabled);
    palette.setColor(QPalette::Highlight, shades.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, shades.link);
    return palette;
}

void applyTheme(Theme theme) {
    constexpr Shades light{0xf3f4f6, 0xffffff, 0xf7f8fa, 0xf3f4f6, 0x1d2229, 0x8b919a, 0x2b72c4, 0x1f6fc5};
    constexpr Shades dark{0x2f3338, 0x1f2226, 0x25282d, 0x383d43, 0xe3e6ea, 0x868d96, 0x2f68aa, 0x6fb1f7};
    QPalette palette = paletteOf(theme == Theme::Dark ? dark : light);
    if (theme == Theme::System) {
        palette.setResolveMask(0); // With no colour set, all come from the desktop.
    }
    QApplication::setPalette(palette);
}

/// Fusion, with room between the columns of tables and with Tributary's icons.
class RoomyStyle : public QProxyStyle {
public:
    RoomyStyle() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        if (metric == PM_MessageBoxIconSize) {
            return 32;
        }
        const auto* tree = qobject_cast<const QTreeView*>(widget);
        const bool hasColumns =
            tree != nullptr ? !tree->rootIsDecorated() : qobject_cast<const QTableView*>(widget) != nullptr;
        return QProxyStyle::pixelMetric(metric, option, widget) +
               (metric == PM_FocusFrameHMargin && hasColumns ? padding : 0);
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
            header != nullptr && element == CE_HeaderLabel) {
            QStyleOptionHeader padded = *header;
            padded.rect.adjust(padding, 0, -padding, 0);
            QProxyStyle::drawControl(element, &padded, painter, widget);
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        const QSize plain = QProxyStyle::sizeFromContents(type, option, size, widget);
        return type == CT_HeaderSection ? plain + QSize(2 * padding, 2) : plain;
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion's outlines are darker than the window, so in a dark palette an empty box cannot be seen.
        if ((element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) && isDarkPalette()) {
            const QRectF outline = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
            const qreal radius = element == PE_IndicatorCheckBox ? 1 : outline.width() / 2;
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(option->state.testFlag(State_HasFocus)
                                ? colorOf(Tone::Info)
                                : washOf(option->palette.color(QPalette::Text), 0.45F));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(outline, radius, radius);
            painter->restore();
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
        switch (icon) {
        case SP_MessageBoxInformation:
        case SP_MessageBoxQuestion: return iconOf(Icon::Hint);
        case SP_MessageBoxWarning: return iconOf(Icon::Warning);
        case SP_MessageBoxCritical: return iconOf(Icon::Error);
        case SP_LineEditClearButton: return iconOf(Icon::Cancel);
        default: return QProxyStyle::standardIcon(icon, option, widget);
        }
    }

private:
    static constexpr int padding = 3;
};

} // namespace

QString labelOf(Theme theme) {
    switch (theme) {
    case Theme::System: return Tr::tr("As the Desktop");
    case Theme::Light: return Tr::tr("Light");
    case Theme::Dark: return Tr::tr("Dark");
    }
    return {};
}

Theme chosenTheme() {
    return fromKeyword<Theme>(QSettings().value("theme").toString()).value_or(Theme::System);
}

void chooseTheme(Theme theme) {
    QSettings().setValue("theme", keyword(theme));
    applyTheme(theme);
}

void setUpAppearance() {
    QApplication::setStyle(new RoomyStyle);
    applyTheme(chosenTheme());
}

} // namespace tributary
