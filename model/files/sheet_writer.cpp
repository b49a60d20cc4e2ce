#include "model/files/sheet_writer.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QFileInfo>
#include <QLibrary>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <clocale>

namespace tributary {
namespace {

/// Loaded at its first use: it brings libcrypto along, which would slow the start of every subcommand.
QFunctionPointer xlsxFunction(const char* name) {
    static QLibrary library(TRIBUTARY_XLSX_LIBRARY);
    const QFunctionPointer function = library.resolve(name);
    if (function == nullptr) {
        throw Error(Error::Code::Storage,
                    Tr::tr("Writing xlsx needs the library libxlsxwriter: %1").arg(library.errorString()));
    }
    return function;
}

// NOLINTNEXTLINE(*-macro-usage): only a macro has both the name and the type of a function.
#define XLSX(name)                                                                                                     \
    ([] {                                                                                                              \
        static const auto function = reinterpret_cast<decltype(&::name)>(xlsxFunction(#name));                         \
        return function;                                                                                               \
    }())

/// The library prints numbers with printf.
class PointAsDecimalMark {
public:
    PointAsDecimalMark() : m_locale(newlocale(LC_ALL_MASK, "C", nullptr)), m_before(uselocale(m_locale)) {}
    Q_DISABLE_COPY_MOVE(PointAsDecimalMark)
    ~PointAsDecimalMark() {
        uselocale(m_before);
        freelocale(m_locale);
    }

private:
    locale_t m_locale;
    locale_t m_before;
};

QString freeSheetName(QString wanted, const QStringList& taken) {
    static const QRegularExpression forbidden(
        R"([\[\]:*?/\\\x00-\x1F\x{FFFE}\x{FFFF}]|^'|'$|(?<=_)x(?=[0-9a-fA-F]{4}_))");
    if (wanted.trimmed().isEmpty()) {
        wanted = Tr::tr("Sheet");
    }
    for (int number = 1;; ++number) {
        const QString suffix = number == 1 ? QString() : QString(" (%1)").arg(number);
        QString name = wanted.left(LXW_SHEETNAME_MAX - suffix.size());
        name.chop(name.back().isHighSurrogate() ? 1 : 0);
        name = name.replace(forbidden, "_") + suffix;
        // Excel keeps "History" for itself.
        if (!taken.contains(name, Qt::CaseInsensitive) && name.compare("History", Qt::CaseInsensitive) != 0) {
            return name;
        }
    }
}

/// Spreadsheets read _x0041_ as A. The library escapes control characters, but neither that nor these two.
QByteArray escapedForSheet(QString text) {
    static const QRegularExpression escape("_(?=x[0-9a-fA-F]{4}_)");
    if (text.contains("_x")) {
        text.replace(escape, "_x005F_");
    }
    return text.replace(QChar(0xFFFE), "_xFFFE_").replace(QChar(0xFFFF), "_xFFFF_").toUtf8();
}

bool fitsSpreadsheet(QStringView number) {
    constexpr qsizetype keptDigits = 15;
    const auto counts = [](QChar each) { return each >= u'1' && each <= u'9'; };
    const auto* end = std::ranges::find_if(number, [](QChar each) { return each.toUpper() == u'E'; });
    const auto* first = std::find_if(number.begin(), end, counts);
    const auto* last = std::find_if(std::reverse_iterator(end), std::reverse_iterator(first), counts).base();
    return std::count_if(first, last, [](QChar each) { return each.isDigit(); }) <= keptDigits;
}

QByteArray numberFormatOf(const CellStyle& style) {
    QString format = !style.decimals       ? QString("General")
                     : *style.decimals > 0 ? "#,##0." + QString(*style.decimals, u'0')
                                           : QString("#,##0");
    QString unit = style.unit;
    unit.removeIf([](QChar each) { return !each.isPrint(); });
    const QByteArray withUnit = (format + "\" " + unit.replace('"', R"("\"")") + '"').toUtf8();
    return unit.isEmpty() || withUnit.size() >= LXW_FORMAT_FIELD_LEN ? format.toUtf8() : withUnit;
}

} // namespace

struct SheetWriter::State {
    explicit State(const QString& path) : file(path), scratch(QFileInfo(path).absolutePath() + "/.tributary-XXXXXX") {}
    Q_DISABLE_COPY_MOVE(State)
    ~State() {
        if (book != nullptr) {
            close(book); // The only call that also closes the sheets' temporary files.
        }
    }

    void require(bool succeeded, const QString& reason) const {
        if (!succeeded) {
            throw Error(Error::Code::Storage, Tr::tr("The workbook could not be written: %1").arg(reason),
                        {.file = file.fileName()});
        }
    }

    void check(lxw_error result) const {
        if (result == LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE || result == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED) {
            throw Error(Error::Code::Refused,
                        Tr::tr("The sheet %1 exceeds what xlsx allows: 1,048,576 rows, 16,384 columns, and 32,767 "
                               "characters in a cell.")
                            .arg(names.back()),
                        {.file = file.fileName(), .line = row + 1});
        }
        if (result != LXW_NO_ERROR) {
            require(false, XLSX(lxw_strerror)(result));
        }
    }

    lxw_format* formatOf(const CellStyle& style, const QByteArray& numberFormat) {
        constexpr int maxIndent = 15;
        constexpr lxw_color_t headingColor = 0xE8EDF3;
        const int indent = std::min(style.indent, maxIndent);
        lxw_format*& format = formats[{style.isBold, style.isHeading, style.alignsRight, indent, numberFormat}];
        if (format == nullptr) {
            format = XLSX(workbook_add_format)(book);
            check(format == nullptr ? LXW_ERROR_MEMORY_MALLOC_FAILED : LXW_NO_ERROR);
            XLSX(format_set_num_format)(format, numberFormat.constData());
            XLSX(format_set_indent)(format, static_cast<std::uint8_t>(indent));
            if (style.isBold || style.isHeading) {
                XLSX(format_set_bold)(format);
            }
            if (style.isHeading) {
                XLSX(format_set_bg_color)(format, headingColor);
            }
            if (style.alignsRight) {
                XLSX(format_set_align)(format, LXW_ALIGN_RIGHT);
            }
        }
        return format;
    }

    /// The column for the next cell.
    lxw_col_t advance(qsizetype width) {
        widths.resize(std::max<std::size_t>(widths.size(), column + 1U));
        widths[column] = std::max(widths[column], width);
        return column++;
    }

    void endSheet() {
        constexpr qsizetype narrowest = 8;
        constexpr qsizetype widest = 60;
        for (std::size_t index = 0; index < widths.size(); ++index) {
            const auto each = static_cast<lxw_col_t>(index);
            const auto width = static_cast<double>(std::clamp(widths[index], narrowest, widest) + 2);
            check(XLSX(worksheet_set_column)(sheet, each, each, width, nullptr));
        }
        widths.clear();
        row = 0;
        column = 0;
    }

    PointAsDecimalMark locale;
    QSaveFile file;
    QTemporaryDir scratch;
    decltype(&workbook_close) close = XLSX(workbook_close);
    lxw_workbook* book = nullptr;
    lxw_worksheet* sheet = nullptr;
    QStringList names;
    std::map<std::tuple<bool, bool, bool, int, QByteArray>, lxw_format*> formats;
    std::vector<qsizetype> widths;
    lxw_row_t row = 0;
    lxw_col_t column = 0;
};

SheetWriter::SheetWriter(const QString& path) : m_state(std::make_unique<State>(path)) {
    State& state = *m_state;
    const bool isOpen = state.file.open(QIODevice::WriteOnly);
    state.require(isOpen, state.file.errorString());
    state.require(state.scratch.isValid(), state.scratch.errorString());
    QByteArray folder = QFile::encodeName(state.scratch.path());
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    options.tmpdir = folder.data();
    state.book = XLSX(workbook_new_opt)((folder + "/book").constData(), &options);
    state.check(state.book == nullptr ? LXW_ERROR_MEMORY_MALLOC_FAILED : LXW_NO_ERROR);
}

SheetWriter::~SheetWriter() = default;

void SheetWriter::addSheet(const QString& name, int fixedRows, int fixedColumns) {
    State& state = *m_state;
    state.endSheet();
    state.names << freeSheetName(name, state.names);
    state.sheet = XLSX(workbook_add_worksheet)(state.book, state.names.back().toUtf8().constData());
    state.check(state.sheet == nullptr ? LXW_ERROR_CREATING_TMPFILE : LXW_NO_ERROR);
    if (fixedRows > 0 || fixedColumns > 0) {
        XLSX(worksheet_freeze_panes)(state.sheet, static_cast<lxw_row_t>(fixedRows),
                                     static_cast<lxw_col_t>(fixedColumns));
    }
}

void SheetWriter::addText(const QString& text, const CellStyle& style) {
    State& state = *m_state;
    const lxw_col_t column = state.advance(text.size() + style.indent);
    state.check(XLSX(worksheet_write_string)(state.sheet, state.row, column, escapedForSheet(text).constData(),
                                             state.formatOf(style, "@")));
}

void SheetWriter::addNumber(const QString& number, const CellStyle& style) {
    State& state = *m_state;
    bool isNumber = false;
    const double value = number.toDouble(&isNumber);
    if (!isNumber || !fitsSpreadsheet(number)) {
        addText(style.unit.isEmpty() ? number : number + ' ' + style.unit,
                {.isBold = style.isBold, .alignsRight = true});
        return;
    }
    const lxw_col_t column = state.advance((number.size() * 4 / 3) + style.unit.size() + 1);
    state.check(XLSX(worksheet_write_number)(state.sheet, state.row, column, value,
                                             state.formatOf(style, numberFormatOf(style))));
}

void SheetWriter::endRow() {
    ++m_state->row;
    m_state->column = 0;
}

void SheetWriter::finish() {
    constexpr qint64 chunk = qint64{1} << 20U;
    State& state = *m_state;
    state.endSheet();
    state.check(state.close(std::exchange(state.book, nullptr)));
    QFile written(state.scratch.filePath("book"));
    bool isCopied = written.open(QIODevice::ReadOnly);
    while (isCopied && !written.atEnd()) {
        isCopied = state.file.write(written.read(chunk)) > 0;
    }
    isCopied = isCopied && state.file.commit();
    state.require(isCopied, state.file.errorString());
}

} // namespace tributary
