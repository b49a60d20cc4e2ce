#include "views/common/cell_locale.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/values/format.h"
#include "model/values/parse.h"

#include <QDate>
#include <QRegularExpression>

namespace tributary {
namespace {

/// The locale's short format with all digits, so that dates line up and 9999 does not read as 99.
QString fullDateFormat(const QLocale& locale) {
    if (locale.language() == QLocale::C) {
        return "yyyy-MM-dd";
    }
    return locale.dateFormat(QLocale::ShortFormat)
        .replace(QRegularExpression("y+"), "yyyy")
        .replace(QRegularExpression("M+"), "MM")
        .replace(QRegularExpression("d+"), "dd");
}

DateOrder orderOf(const QString& dateFormat) {
    if (dateFormat.indexOf('y') < dateFormat.indexOf('M')) {
        return DateOrder::Ymd;
    }
    return dateFormat.indexOf('d') < dateFormat.indexOf('M') ? DateOrder::Dmy : DateOrder::Mdy;
}

/// Numbers are spelled with ASCII digits and a point or a comma, so that what is shown can be typed and loaded.
bool usesComma(const QLocale& locale) {
    return locale.decimalPoint() == ",";
}

QString thousandsMark(const QLocale& locale) {
    const QString mark = locale.groupSeparator();
    return QString(".,'’\u00A0\u202F").contains(mark) ? mark : "\u00A0";
}

} // namespace

CellLocale::CellLocale(const QLocale& locale) : m_locale(locale), m_dateFormat(fullDateFormat(locale)) {}

QString CellLocale::number(QString exact) const {
    return usesComma(m_locale) ? exact.replace('.', ',') : exact;
}

QString CellLocale::plain(const FieldType& type, Cell cell) const {
    QString text = textOf(type, cell);
    if (type.isNumber()) {
        return number(text);
    }
    if (type.data == DataType::Dats) {
        return date({text.left(4).toInt(), text.mid(4, 2).toInt(), text.right(2).toInt()});
    }
    if (type.data == DataType::Tims) {
        text.insert(4, ':').insert(2, ':');
    }
    return text;
}

QString CellLocale::shown(const Field& field, Cell cell) const {
    QString text = plain(field.type, cell);
    const bool groups = !m_locale.numberOptions().testFlag(QLocale::OmitGroupSeparator);
    if (groups && field.type.isNumber() && field.isKeyFigure()) {
        const qsizetype first = text.startsWith('-') ? 1 : 0;
        const qsizetype end =
            std::find_if_not(text.cbegin() + first, text.cend(), [](QChar each) { return each.isDigit(); }) -
            text.cbegin();
        for (qsizetype at = end - 3; at > first; at -= 3) {
            text.insert(at, thousandsMark(m_locale));
        }
    }
    return text;
}

QString CellLocale::exact(const Field& field, const QString& typed) const try {
    if (field.type.data == DataType::Dats) {
        if (const QDate day = QDate::fromString(typed, m_dateFormat); day.isValid()) {
            return day.toString("yyyyMMdd");
        }
    }
    const Notation notation{.decimal = usesComma(m_locale) ? DecimalMark::Comma : DecimalMark::Point,
                            .dateOrder = orderOf(m_dateFormat)};
    const std::string text = typed.toStdString();
    if (std::string cell; parseCell(cell, field.type, text, notation) == Parsed::Rounded) {
        throw Error(Error::Code::BadValue,
                    Tr::tr("%1 has more decimals than %2.").arg(inQuotes(text), field.type.text()));
    }
    return textOf(field.type, cellFrom(field.type, typed, notation));
} catch (const Error& error) {
    throw error.within({.field = field.name.text()});
}

Filter CellLocale::conditions(const Field& field, const QString& typed) const {
    const QString text = typed.trimmed();
    Filter filter;
    for (const QString& part : text.startsWith('=') ? QStringList{text} : text.split(';')) {
        if (part.trimmed().isEmpty()) {
            continue;
        }
        Condition condition = Condition::parse(field.name, part);
        if (condition.comparison != Comparison::Pattern) {
            condition.low = exact(field, condition.low);
        }
        if (condition.comparison == Comparison::Between) {
            condition.high = exact(field, condition.high);
        }
        filter.push_back(condition);
    }
    return filter;
}

QString conditionHelp() {
    return Tr::tr("Write a value, a range (10..20), a pattern (AB*) or a comparison (>=10). "
                  "A leading ! excludes, = alone finds empty values, and ; separates several conditions.");
}

QString countText(std::int64_t count) {
    return QLocale().toString(static_cast<qlonglong>(count));
}

} // namespace tributary
