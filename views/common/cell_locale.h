// Cells as the user's locale spells them, and typed text back in the exact notation. No value passes through a double.
#pragma once

#include "model/catalog/filter.h"

#include <QDate>
#include <QLocale>

namespace tributary {

/// More than a cell or a tooltip can show; longer text is cut on screen, but copied whole.
inline constexpr std::size_t maxShownBytes = 2000;

class CellLocale {
public:
    explicit CellLocale(const QLocale& locale = {});

    /// For editing and copying: without thousands marks. An initial date is empty.
    QString plain(const FieldType& type, Cell cell) const;
    /// For reading: key figures get thousands marks.
    QString shown(const Field& field, Cell cell) const;
    QString date(QDate day) const { return day.toString(m_dateFormat); }
    /// A number in the exact notation, with the locale's decimal mark.
    QString number(QString exact) const;

    /// What the user typed, in the exact notation. Throws Error::Code::BadValue, also for extra decimals.
    QString exact(const Field& field, const QString& typed) const;
    /// Conditions as Condition::parse() reads them, separated by semicolons; after a leading = all is one value.
    /// Throws Error::Code::BadValue.
    Filter conditions(const Field& field, const QString& typed) const;

private:
    QLocale m_locale;
    QString m_dateFormat;
};

/// How to write conditions, for a tooltip or a hint.
QString conditionHelp();
/// A count with the locale's thousands marks.
QString countText(std::int64_t count);

} // namespace tributary
