// What a view shows while it has nothing to show: why, and what to do next.
#pragma once

#include <QIcon>
#include <QLabel>
#include <QPushButton>

#include <functional>

class QHBoxLayout;

namespace tributary {

class EmptyState : public QWidget {
public:
    EmptyState(QIcon icon, const QString& headline, const QString& advice, QWidget* parent = nullptr);

    void setText(const QString& headline, const QString& advice);
    QPushButton* addButton(const QString& text, std::function<void()> clicked);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void drawIcon();

    QIcon m_icon;
    QLabel* m_picture;
    QLabel* m_headline;
    QLabel* m_advice;
    QHBoxLayout* m_buttons;
};

} // namespace tributary
