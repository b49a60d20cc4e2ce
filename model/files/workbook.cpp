#include "model/files/workbook.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/files/input_file.h"
#include "model/values/format.h"

#include <QDir>

#include <charconv>

namespace tributary {
namespace {

QString stringOf(std::string_view utf8) {
    return QString::fromUtf8(QByteArrayView(utf8));
}

bool isTrue(std::string_view attribute) {
    return attribute == "1" || attribute == "true";
}

/// For the small parts, which say everything in attributes.
void visitElements(const Archive& archive, const QString& name, std::function<void(const XmlElement&)> visit) {
    struct Visitor : XmlListener {
        void open(const XmlElement& element) override { visit(element); }
        std::function<void(const XmlElement&)> visit;
    } visitor;
    visitor.visit = std::move(visit);
    constexpr std::uint64_t megabytes = 128;
    for (WorkbookPart part(archive, name, megabytes, visitor); part.readMore();) {
    }
}

struct Relationship {
    QString type{}; ///< The last word of it, which all editions of the standard share.
    QString part{};
};

/// By id. The archive's own belong to the empty name.
std::map<QString, Relationship> relationshipsOf(const Archive& archive, const QString& part) {
    const QString folder = part.left(part.lastIndexOf('/') + 1);
    std::map<QString, Relationship> found;
    visitElements(archive, folder + "_rels/" + part.mid(folder.size()) + ".rels", [&](const XmlElement& element) {
        const QString target = stringOf(element["Target"]);
        found[stringOf(element["Id"])] = {stringOf(element["Type"]).section('/', -1),
                                          QDir::cleanPath(target.startsWith('/') ? target.mid(1) : folder + target)};
    });
    return found;
}

} // namespace

void ItemText::follow(std::string_view name, bool inside) {
    if (name == "t") {
        m_inText = inside;
    } else if (name == "rPh") {
        m_inReading = inside;
    }
}

void appendUnescaped(std::string& out, std::string_view stored) {
    constexpr std::size_t escapeSize = 7;
    for (std::size_t at = 0; (at = stored.find("_x")) != std::string_view::npos;) {
        out += stored.substr(0, at);
        stored.remove_prefix(at);
        QString units; // A character beyond the first plane takes two escapes.
        for (std::uint16_t unit = 0; stored.size() >= escapeSize && stored.starts_with("_x") && stored[6] == '_' &&
                                     std::from_chars(&stored[2], &stored[6], unit, 16).ptr == &stored[6];) {
            units += QChar(unit);
            stored.remove_prefix(escapeSize);
        }
        out += units.isEmpty() ? "_" : units.toStdString();
        stored.remove_prefix(units.isEmpty() ? 1 : 0);
    }
    out += stored;
}

std::optional<std::size_t> indexFrom(std::string_view text) {
    std::size_t index = 0;
    const auto [end, failure] = std::from_chars(text.begin(), text.end(), index);
    return failure == std::errc() && end == text.end() ? std::optional(index) : std::nullopt;
}

/// Writers list the texts in the order of their first use, so a look at the first rows reads few of them.
class Workbook::SharedTexts : public XmlListener {
public:
    SharedTexts(const Archive& archive, const QString& name) : m_part(archive, name, maxTextMegabytes, *this) {}

    std::optional<std::string_view> at(std::size_t index) {
        while (index >= m_ends.size()) {
            if (!m_part.readMore()) {
                return std::nullopt;
            }
        }
        const std::size_t begin = index == 0 ? 0 : m_ends[index - 1];
        return std::string_view(m_bytes).substr(begin, m_ends[index] - begin);
    }
    void verify() {
        if (!m_ends.empty()) {
            m_part.skipRest();
        }
    }

    void open(const XmlElement& element) override { m_item.open(element.name); }
    void close(std::string_view name) override {
        m_item.close(name);
        if (name == "si") {
            m_ends.push_back(static_cast<std::uint32_t>(m_bytes.size()));
        }
    }
    void addText(std::string_view text) override {
        if (m_item.isReading()) {
            m_bytes += text;
        }
    }

private:
    WorkbookPart m_part;
    ItemText m_item;
    std::string m_bytes;
    std::vector<std::uint32_t> m_ends;
};

bool Workbook::isWorkbook(const QString& path) {
    QFile file(path);
    openInput(file);
    const QByteArray start = file.read(4);
    if (start == "\xD0\xCF\x11\xE0") {
        throw Error(Error::Code::BadFile,
                    Tr::tr("This workbook has a password, or the old xls format. Save it as xlsx without a password."),
                    {.file = path});
    }
    return start == "PK\x03\x04";
}

Workbook::Workbook(const QString& path) : m_archive(path) {
    const QString main = mainPart();
    const auto relationships = relationshipsOf(m_archive, main);
    visitElements(m_archive, main, [&](const XmlElement& element) {
        if (element.name == "workbookPr" && isTrue(element["date1904"])) {
            m_dateSystem = DateSystem::From1904;
        } else if (element.name == "calcPr") {
            m_awaitsCalculation = isTrue(element["fullCalcOnLoad"]);
        } else if (element.name == "sheet") {
            const auto related = relationships.find(stringOf(element["id"]));
            if (related != relationships.end() && related->second.type == "worksheet") {
                std::string name;
                appendUnescaped(name, element["name"]);
                m_sheets.push_back({stringOf(name), related->second.part, element["state"].ends_with("idden")});
            }
        }
    });
    for (const auto& [id, related] : relationships) {
        if (related.type == "styles") {
            readFormats(related.part);
        } else if (related.type == "sharedStrings" && m_archive.has(related.part)) {
            m_texts = std::make_unique<SharedTexts>(m_archive, related.part);
        }
    }
}

Workbook::~Workbook() = default;

QString Workbook::mainPart() const {
    const auto refusal = [this](const QString& message) {
        return Error(Error::Code::BadFile, message, {.file = m_archive.path()});
    };
    if (!m_archive.has("_rels/.rels")) {
        throw refusal(m_archive.has("content.xml") ? Tr::tr("This is an OpenDocument file. Save it as xlsx or CSV.")
                                                   : Tr::tr("This is an archive, not a table. Unpack it first."));
    }
    for (const auto& [id, related] : relationshipsOf(m_archive, {})) {
        if (related.type == "officeDocument" && related.part.endsWith(".xml") && !related.part.startsWith("word/") &&
            !related.part.startsWith("ppt/")) {
            return related.part;
        }
    }
    throw refusal(Tr::tr("This is not an xlsx workbook. Save the table as xlsx or CSV."));
}

void Workbook::readFormats(const QString& part) {
    std::map<std::size_t, CellFormat> own;
    std::string list; // Other lists hold elements of the same names.
    visitElements(m_archive, part, [&](const XmlElement& element) {
        const std::size_t id = indexFrom(element["numFmtId"]).value_or(0);
        if (element.name == "numFmts" || element.name == "dxfs" || element.name.ends_with("Xfs")) {
            list = element.name;
        } else if (element.name == "numFmt" && list == "numFmts") {
            own[id] = CellFormat::of(element["formatCode"]);
        } else if (element.name == "xf" && list == "cellXfs") {
            m_formats.push_back(own.contains(id) ? own[id] : CellFormat::builtIn(id));
        }
    });
}

const Sheet& Workbook::sheetNamed(const QString& name) const {
    const auto found = std::ranges::find_if(m_sheets, [&](const Sheet& sheet) {
        return sheet.name.trimmed().compare(name.trimmed(), Qt::CaseInsensitive) == 0;
    });
    const auto exact = std::ranges::find(m_sheets, name, &Sheet::name);
    if (found == m_sheets.end()) {
        throw Error(Error::Code::BadFile,
                    Tr::tr("The workbook has no sheet %1. Its sheets are %2.")
                        .arg(inQuotes(name.toStdString()), quotedNames(m_sheets)),
                    {.file = m_archive.path()});
    }
    return exact != m_sheets.end() ? *exact : *found;
}

std::string_view Workbook::sharedText(std::string_view index) {
    const auto place = indexFrom(index);
    const auto text = place && m_texts ? m_texts->at(*place) : std::nullopt;
    if (!text) {
        m_archive.refuseDamage(Tr::tr("a cell's text is missing"));
    }
    return *text;
}

void Workbook::verifyTexts() {
    if (m_texts) {
        m_texts->verify();
    }
}

QString quotedNames(std::span<const Sheet> sheets) {
    constexpr std::size_t most = 24;
    QStringList names;
    for (const Sheet& sheet : sheets.first(std::min(sheets.size(), most))) {
        names << inQuotes(sheet.name.toStdString());
    }
    return names.join(", ") + (sheets.size() > most ? ", …" : "");
}

} // namespace tributary
