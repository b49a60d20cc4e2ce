// Column headings with a line under each in which to type a filter.
#pragma once

#include <QHeaderView>

class QLineEdit;

namespace tributary {

class FilterHeader : public QHeaderView {
    Q_OBJECT

public:
    explicit FilterHeader(QWidget* parent);

    /// One line for each name, which becomes its accessible name. All start empty.
    void setColumns(const QStringList& names);
    QString filterText(int column) const;
    void clearFilters();
    void placeLines();

    QSize sizeHint() const override;

Q_SIGNALS:
    /// After Enter, or a pause in typing.
    void filtersEdited();

protected:
    void updateGeometries() override;

private:
    int lineHeight() const;

    std::vector<QLineEdit*> m_lines;
    QTimer* m_pause;
};

} // namespace tributary
