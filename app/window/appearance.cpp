#include "app/window/appearance.h"

#include "model/base/tr.h"
#include "views/common/colors.h"
#include "views/common/icons.h"

#include <QApplication>
#include <QFileDialog>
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

/// A file dialog sets its own widths, which leave no room.
bool isInFileDialog(const QWidget* widget) {
    return qobject_cast<const QFileDialog*>(widget->window()) != nullptr;
}

bool hasRoomyColumns(const QWidget* widget) {
    const auto* tree = qobject_cast<const QTreeView*>(widget);
    return tree != nullptr ? !tree->isHeaderHidden() && !isInFileDialog(tree)
                           : qobject_cast<const QTableView*>(widget) != nullptr;
}

bool isRoomyHeader(const QWidget* widget) {
    return widget != nullptr && hasRoomyColumns(widget->parentWidget());
}

/// A tool button that opens a menu as a whole, not with a part of its own.
bool opensMenu(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionToolButton::HasMenu) &&
           !button->features.testFlag(QStyleOptionToolButton::MenuButtonPopup);
}

/// Fusion, with room between the columns of tables and with Tributary's icons.
class RoomyStyle : public QProxyStyle {
public:
    RoomyStyle() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        if (metric == PM_MessageBoxIconSize) {
            return 32;
        }
        return QProxyStyle::pixelMetric(metric, option, widget) +
               (metric == PM_FocusFrameHMargin && hasRoomyColumns(widget) ? padding : 0);
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        if (header != nullptr && element == CE_HeaderLabel && isRoomyHeader(widget)) {
            QStyleOptionHeader padded = *header;
            padded.rect.adjust(headerPadding, 0, -headerPadding, 0);
            QProxyStyle::drawControl(element, &padded, painter, widget);
        } else if (item != nullptr && element == CE_MenuItem && item->state.testFlags(State_Selected | State_Enabled)) {
            // Fusion leaves a dark icon on the highlight.
            QStyleOptionMenuItem lit = *item;
            const int side = pixelMetric(PM_SmallIconSize, option, widget);
            lit.icon = item->icon.pixmap({side, side}, painter->device()->devicePixelRatioF(), QIcon::Selected);
            QProxyStyle::drawControl(element, &lit, painter, widget);
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
        // Fusion's own line between headings is too faint to tell a right-aligned one from its neighbour.
        if (header != nullptr && element == CE_HeaderSection && header->orientation == Qt::Horizontal &&
            header->position != QStyleOptionHeader::End && header->position != QStyleOptionHeader::OnlyOneSection) {
            painter->fillRect(QRect(header->rect.topRight(), header->rect.bottomRight()),
                              washOf(header->palette.color(QPalette::Text), 0.2F));
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        if (!opensMenu(option)) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        // The arrow goes beside the text; Fusion squeezes it into the corner.
        QStyleOptionToolButton button = *qstyleoption_cast<const QStyleOptionToolButton*>(option);
        button.features.setFlag(QStyleOptionToolButton::HasMenu, false);
        QProxyStyle::drawComplexControl(control, &button, painter, widget);
        button.rect.setRect(button.rect.right() - arrowWidth - 3, button.rect.top(), arrowWidth, button.rect.height());
        drawPrimitive(PE_IndicatorArrowDown, &button, painter, widget);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        const QSize plain = QProxyStyle::sizeFromContents(type, option, size, widget);
        if (type == CT_HeaderSection && isRoomyHeader(widget)) {
            return plain + QSize(2 * headerPadding, 2);
        }
        return opensMenu(option) ? plain + QSize(arrowWidth, 0) : plain;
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
    static constexpr int padding = 4;
    static constexpr int headerPadding = padding + 1; ///< Cells have one pixel more of their own.
    static constexpr int arrowWidth = 10;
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
