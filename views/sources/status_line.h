// A sentence or two beside an icon; hidden while there is nothing to say.
#pragma once

#include "views/common/icons.h"

#include <QWidget>

class QLabel;

namespace tributary {

/// The error without the file's path, for a view that shows that path already.
QString shortTextOf(const Error& error);

class StatusLine : public QWidget {
public:
    /// `name` is the object name of the label.
    explicit StatusLine(const char* name);

    void say(Icon icon, const QString& text);

private:
    QLabel* m_icon;
    QLabel* m_text;
};

} // namespace tributary
