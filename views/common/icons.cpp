#include "views/common/icons.h"

#include "views/common/colors.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace tributary {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, std::function<QColor()> color) : m_name(std::move(name)), m_color(std::move(color)) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_color); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        // The device transform includes the screen's scale and a graph's zoom.
        const qreal scale = std::clamp(painter->deviceTransform().m11(), 1.0, 8.0);
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * scale, mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor color = colorIn(mode);
        const int side = std::min(size.width(), size.height());
        const QString key = QString("icon %1 %2 %3").arg(m_name, color.name(QColor::HexArgb)).arg(side);
        QPixmap drawn;
        if (side > 0 && !QPixmapCache::find(key, &drawn)) {
            drawn = QPixmap(side, side);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(":/icons/" + m_name + ".svg").render(&painter);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(drawn.rect(), color);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QColor colorIn(QIcon::Mode mode) const {
        const QPalette palette = QGuiApplication::palette();
        switch (mode) {
        case QIcon::Disabled: return washOf(palette.color(QPalette::Text), 0.35F);
        case QIcon::Selected: return palette.color(QPalette::HighlightedText);
        default: return m_color();
        }
    }

    QString m_name;
    std::function<QColor()> m_color;
};

QColor inkOf(Icon icon) {
    switch (icon) {
    case Icon::Run:
    case Icon::Done: return colorOf(Tone::Good);
    case Icon::Hint: return colorOf(Tone::Info);
    case Icon::Activate:
    case Icon::Key:
    case Icon::Warning: return colorOf(Tone::Warning);
    case Icon::Error: return colorOf(Tone::Bad);
    default: return washOf(QGuiApplication::palette().color(QPalette::Text), 0.78F);
    }
}

} // namespace

QIcon iconOf(Icon icon) {
    return QIcon(new TintedIcon(keyword(icon), [icon] { return inkOf(icon); }));
}

QIcon iconOf(ObjectType type) {
    constexpr std::array names{"info-area",
                               "info-object",
                               "data-source",
                               "info-source",
                               "adso",
                               "classic-dso",
                               "info-cube",
                               "open-ods-view",
                               "hana-artifact",
                               "composite-provider",
                               "multi-provider",
                               "info-set",
                               "hybrid-provider",
                               "aggregation-level",
                               "restricted-key-figure",
                               "calculated-key-figure",
                               "query",
                               "workbook",
                               "open-hub",
                               "transformation",
                               "dtp",
                               "process-chain",
                               "fiscal-variant",
                               "calendar"};
    static_assert(names.size() == keywordsOf(ObjectType{}).size());
    return QIcon(new TintedIcon(names.at(static_cast<std::size_t>(type)), [type] { return colorOf(type); }));
}

QIcon iconOf(Severity severity) {
    switch (severity) {
    case Severity::Hint: return iconOf(Icon::Hint);
    case Severity::Warning: return iconOf(Icon::Warning);
    default: return iconOf(Icon::Error);
    }
}

QIcon applicationIcon() {
    return QIcon(":/icons/tributary.svg");
}

} // namespace tributary
