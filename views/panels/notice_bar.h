// A line across the top for what the user should know but need not answer.
#pragma once

#include <QWidget>

class QLabel;

namespace tributary {

class NoticeBar : public QWidget {
public:
    explicit NoticeBar(QWidget* parent = nullptr);

    void add(const QString& text);
    void clear();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_text;
};

} // namespace tributary
