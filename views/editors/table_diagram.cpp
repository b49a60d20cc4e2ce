#include "views/editors/table_diagram.h"

#include "model/base/tr.h"
#include "views/common/colors.h"

#include <QPainter>

namespace tributary {
namespace {

constexpr int diagramLines = 12;

QStringList readersOf(const Adso& adso, Table table) {
    QStringList readers;
    if (std::ranges::count(adso.reportingTables(), table) > 0) {
        readers << Tr::tr("Reporting");
    }
    if (std::ranges::count(adso.fullTables(), table) > 0) {
        readers << Tr::tr("Full extraction");
    }
    if (adso.deltaTable() == table) {
        readers << Tr::tr("Delta extraction");
    }
    return readers;
}

QString contentsOf(const Adso& adso, Table table) {
    if (!adso.has(table)) {
        return Tr::tr("not used");
    }
    switch (table) {
    case Table::Inbound:
        return adso.kind == AdsoKind::StagingInbound || adso.kind == AdsoKind::StagingReporting
                   ? Tr::tr("keeps every request")
                   : Tr::tr("waiting requests");
    case Table::Active: return Tr::tr("one row per key");
    case Table::ChangeLog: return Tr::tr("before and after images");
    }
    return {};
}

QString activationVerb(AdsoKind kind) {
    switch (kind) {
    case AdsoKind::StagingCompress:
    case AdsoKind::DataMart: return Tr::tr("compress");
    default: return Tr::tr("activate");
    }
}

void drawArrow(QPainter& painter, QPointF from, QPointF to) {
    painter.setPen(QPen(colorOf(Tone::Muted), 1.4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(from, to);
    for (const qreal turn : {-28.0, 28.0}) {
        painter.drawLine(QLineF::fromPolar(7, QLineF(to, from).angle() + turn).translated(to));
    }
}

} // namespace

QString explanationOf(AdsoKind kind) {
    switch (kind) {
    case AdsoKind::Standard:
        return Tr::tr("Activation merges the loaded records into one row per key. With a change log it offers a delta "
                      "and can be rolled back.");
    case AdsoKind::StagingInbound:
        return Tr::tr("Keeps every loaded record as it came, for other objects to fetch. It is never activated and "
                      "cannot be reported on.");
    case AdsoKind::StagingCompress:
        return Tr::tr("Activation compresses the requests into one row per key and empties the inbound table.");
    case AdsoKind::StagingReporting:
        return Tr::tr("Activation fills the active table for reporting. The requests stay in the inbound table, from "
                      "which the active table can be rebuilt.");
    case AdsoKind::DataMart:
        return Tr::tr("All characteristics form the key, and key figures add up. Reporting sees a request as soon as "
                      "it is loaded.");
    case AdsoKind::DirectUpdate:
        return Tr::tr("DTPs, the command line and edits in the grid write straight into the active table.");
    }
    return {};
}

TableDiagram::TableDiagram(QWidget* parent) : QWidget(parent) {
    setAccessibleName(Tr::tr("The tables and the data's way through them"));
}

void TableDiagram::setAdso(const Adso& adso) {
    m_adso = {.kind = adso.kind, .changeLog = adso.changeLog};
    setAccessibleDescription(explanationOf(adso.kind));
    update();
}

QSize TableDiagram::minimumSizeHint() const {
    return {fontMetrics().horizontalAdvance('n') * 66, fontMetrics().height() * diagramLines};
}

QRectF TableDiagram::boxOf(Table table) const {
    const qreal line = fontMetrics().height();
    const qreal used = std::min<qreal>(width() - 2, line * 48);
    const qreal gap = used * 0.135;
    const qreal boxWidth = (used - 2 * gap) / 3;
    return {(width() - used) / 2 + static_cast<int>(table) * (boxWidth + gap),
            std::min((height() - diagramLines * line) / 2, line) + 3 * line, boxWidth, 4.2 * line};
}

void TableDiagram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Table table : allValues<Table>()) {
        drawTable(painter, table);
    }
    drawWays(painter);
}

void TableDiagram::drawTable(QPainter& painter, Table table) const {
    const QRectF box = boxOf(table);
    const qreal line = fontMetrics().height();
    const bool used = m_adso.has(table);
    const QColor color = colorOf(ObjectType::Adso);
    painter.setPen(used ? QPen(color, 1.4) : QPen(colorOf(Tone::Line), 1.2, Qt::DashLine));
    painter.setBrush(used ? QBrush(washOf(color)) : Qt::NoBrush);
    painter.drawRoundedRect(box, 6, 6);

    const QString contents = contentsOf(m_adso, table);
    const QRectF inner = box.adjusted(4, 0, -4, 0);
    constexpr int wrapped = Qt::AlignHCenter | Qt::TextWordWrap;
    const qreal top = (box.height() - 1.2 * line - painter.boundingRect(inner, wrapped, contents).height()) / 2;
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(used ? palette().color(QPalette::Text) : colorOf(Tone::Muted));
    painter.drawText(box.adjusted(2, top, -2, 0), Qt::AlignHCenter, labelOf(table));
    painter.setFont(font());
    painter.setPen(colorOf(Tone::Muted));
    painter.drawText(inner.translated(0, top + 1.2 * line), wrapped, contents);

    if (const QStringList readers = readersOf(m_adso, table); !readers.isEmpty()) {
        const QPointF foot(box.center().x(), box.bottom());
        drawArrow(painter, foot + QPointF(0, 4), foot + QPointF(0, 1.5 * line));
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(QRectF(box.left(), box.bottom() + 1.7 * line, box.width(), 3 * line),
                         Qt::AlignHCenter | Qt::TextDontClip, readers.join('\n'));
    }
}

void TableDiagram::drawWays(QPainter& painter) const {
    const qreal line = fontMetrics().height();
    const QRectF entry = boxOf(m_adso.has(Table::Inbound) ? Table::Inbound : Table::Active);
    drawArrow(painter, {entry.center().x(), entry.top() - 1.5 * line}, {entry.center().x(), entry.top() - 4});
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(entry.translated(0, -2.7 * line), Qt::AlignHCenter | Qt::TextDontClip,
                     m_adso.has(Table::Inbound) ? Tr::tr("Loads") : Tr::tr("Loads and direct writes"));

    const auto drawStep = [&](Table from, Table to, const QString& verb) {
        if (m_adso.has(from) && m_adso.has(to)) {
            const QPointF start(boxOf(from).right() + 5, entry.center().y());
            const QPointF end(boxOf(to).left() - 5, entry.center().y());
            drawArrow(painter, start, end);
            painter.drawText(QRectF(start - QPointF(0, 1.3 * line), end), Qt::AlignHCenter | Qt::TextDontClip, verb);
        }
    };
    drawStep(Table::Inbound, Table::Active, activationVerb(m_adso.kind));
    drawStep(Table::Active, Table::ChangeLog, Tr::tr("log"));
}

} // namespace tributary
