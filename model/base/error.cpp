#include "model/base/error.h"

#include "model/base/tr.h"

#include <QStringList>

namespace tributary {

QString Place::text() const {
    QStringList parts;
    if (!file.isEmpty()) {
        parts << (line > 0 ? file + ':' + QString::number(line) : file);
    }
    if (!object.isEmpty()) {
        parts << object;
    }
    if (!field.isEmpty()) {
        parts << (parts.isEmpty() ? Tr::tr("Field %1") : Tr::tr("field %1")).arg(field);
    }
    return parts.join(", ");
}

Error::Error(Code code, QString message, Place place)
    : m_code(code), m_message(std::move(message)), m_place(std::move(place)), m_what(text().toUtf8()) {}

QString Error::text() const {
    const QString where = m_place.text();
    return where.isEmpty() ? m_message : where + ": " + m_message;
}

Error Error::within(const Place& outer) const {
    const auto either = [](const QString& own, const QString& other) { return own.isEmpty() ? other : own; };
    return {m_code, m_message,
            Place{.object = either(m_place.object, outer.object),
                  .field = either(m_place.field, outer.field),
                  .file = either(m_place.file, outer.file),
                  .line = m_place.line > 0 ? m_place.line : outer.line}};
}

} // namespace tributary
