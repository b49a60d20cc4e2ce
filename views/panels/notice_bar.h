// What the user should know but need not answer. It floats in its parent's lower right corner, so that nothing moves.
#pragma once

#include <QWidget>

class QLabel;

namespace tributary {

class NoticeBar : public QWidget {
public:
    explicit NoticeBar(QWidget* parent);

    void add(const QString& text);
    void clear();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    QLabel* m_text;
};

} // namespace tributary
