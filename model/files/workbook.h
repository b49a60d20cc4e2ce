// An xlsx file: its sheets, and the texts and formats that their cells refer to.
#pragma once

#include "model/files/cell_format.h"
#include "model/files/workbook_part.h"

#include <QStringList>

#include <optional>

namespace tributary {

struct Sheet {
    QString name{};
    QString part{};
    bool hidden = false;
};

/// The text of a string item: its runs, without their phonetic readings.
class ItemText {
public:
    void open(std::string_view name) { follow(name, true); }
    void close(std::string_view name) { follow(name, false); }
    bool isReading() const { return m_inText && !m_inReading; }

private:
    void follow(std::string_view name, bool inside);

    bool m_inText = false;
    bool m_inReading = false;
};

/// Appends a stored text, in which the likes of _x000D_ stand for the characters that XML cannot hold.
void appendUnescaped(std::string& out, std::string_view stored);
/// Unset unless the text is all digits.
std::optional<std::size_t> indexFrom(std::string_view text);

class Workbook {
public:
    /// Unpacked. The texts are held in memory, as far as they have been asked for; a sheet never is.
    static constexpr std::uint64_t maxSheetMegabytes = 4096;
    static constexpr std::uint64_t maxTextMegabytes = 1024;

    /// Judges by the file's first bytes. Throws Error::Code::BadFile where it cannot be read.
    static bool isWorkbook(const QString& path);

    /// Throws Error::Code::BadFile, also for other kinds of workbooks and archives.
    explicit Workbook(const QString& path);
    ~Workbook();
    Q_DISABLE_COPY_MOVE(Workbook)

    const Archive& archive() const { return m_archive; }
    /// Without charts and macro sheets.
    const std::vector<Sheet>& sheets() const { return m_sheets; }
    /// In any letter case. The error for an unknown name lists the sheets.
    const Sheet& sheetNamed(const QString& name) const;

    DateSystem dateSystem() const { return m_dateSystem; }
    /// Programs that cannot calculate leave this mark, and a zero for the result of each formula.
    bool awaitsCalculation() const { return m_awaitsCalculation; }
    CellFormat formatOf(std::size_t style) const { return style < m_formats.size() ? m_formats[style] : CellFormat(); }
    /// As it is stored. It lives until the next call.
    std::string_view sharedText(std::string_view index);
    /// Checks that the texts which were read are intact. No more can be read then.
    void verifyTexts();

private:
    class SharedTexts;

    QString mainPart() const;
    void readFormats(const QString& part);

    Archive m_archive;
    std::vector<Sheet> m_sheets;
    DateSystem m_dateSystem = DateSystem::From1900;
    bool m_awaitsCalculation = false;
    std::vector<CellFormat> m_formats;
    std::unique_ptr<SharedTexts> m_texts;
};

/// The names in quotes, for a message.
QString quotedNames(std::span<const Sheet> sheets);

} // namespace tributary
