#include "views/data/filter_header.h"

#include "model/base/tr.h"
#include "views/common/cell_locale.h"
#include "views/common/messages.h"

#include <QLineEdit>
#include <QTimer>

namespace tributary {

FilterHeader::FilterHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent), m_pause(new QTimer(this)) {
    setSectionsClickable(true);
    setSortIndicatorClearable(true);
    setSortIndicator(-1, Qt::AscendingOrder);
    m_pause->setSingleShot(true);
    m_pause->setInterval(std::chrono::milliseconds(450));
    connect(m_pause, &QTimer::timeout, this, &FilterHeader::filtersEdited);
    connect(this, &QHeaderView::sectionResized, this, &FilterHeader::placeLines);
}

void FilterHeader::setColumns(const QStringList& names) {
    qDeleteAll(m_lines);
    m_lines.clear();
    const QString help = plainToolTip(conditionHelp());
    for (const QString& name : names) {
        auto* line = new QLineEdit(this);
        line->setObjectName("filter " + name);
        line->setAccessibleName(Tr::tr("Filter on %1").arg(name));
        line->setPlaceholderText(Tr::tr("Filter"));
        line->setToolTip(help);
        connect(line, &QLineEdit::textEdited, m_pause, qOverload<>(&QTimer::start));
        connect(line, &QLineEdit::returnPressed, this, [this] {
            m_pause->stop();
            Q_EMIT filtersEdited();
        });
        setTabOrder(m_lines.empty() ? parentWidget() : m_lines.back(), line);
        line->show();
        m_lines.push_back(line);
    }
    placeLines();
}

QString FilterHeader::filterText(int column) const {
    return m_lines.at(static_cast<std::size_t>(column))->text();
}

void FilterHeader::clearFilters() {
    std::ranges::for_each(m_lines, &QLineEdit::clear);
}

int FilterHeader::lineHeight() const {
    return fontMetrics().height() + 8;
}

QSize FilterHeader::sizeHint() const {
    return QHeaderView::sizeHint() + QSize(0, lineHeight());
}

void FilterHeader::updateGeometries() {
    setViewportMargins(0, 0, 0, lineHeight());
    QHeaderView::updateGeometries();
    placeLines();
}

// Not by the size hint: Qt lays the header out while it computes that, and meanwhile gives it as zero.
void FilterHeader::placeLines() {
    for (int column = 0; QLineEdit * line : m_lines) {
        line->setGeometry(sectionViewportPosition(column), height() - lineHeight(), sectionSize(column), lineHeight());
        ++column;
    }
}

} // namespace tributary
