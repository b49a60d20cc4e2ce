#include "model/files/workbook_part.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <QFile>

#include <libxml/parser.h>
#include <zip.h>

namespace tributary {
namespace {

/// Name, prefix, namespace, and the start and end of the value.
constexpr std::size_t pointersPerAttribute = 5;

std::string_view viewOf(const xmlChar* text) {
    return reinterpret_cast<const char*>(text); // NOLINT(cppcoreguidelines-pro-type-reinterpret-cast)
}

std::string_view viewOf(const xmlChar* begin, std::ptrdiff_t size) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast)
    return {reinterpret_cast<const char*>(begin), static_cast<std::size_t>(size)};
}

} // namespace

Archive::Archive(QString path) : m_path(std::move(path)), m_zip(nullptr, zip_discard) {
    m_zip.reset(zip_open(QFile::encodeName(m_path).constData(), ZIP_RDONLY, nullptr));
    if (!m_zip) {
        refuseDamage(Tr::tr("its list of contents is missing, as in a file that is cut off"));
    }
}

bool Archive::has(const QString& part) const {
    return zip_name_locate(m_zip.get(), part.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

void Archive::refuseDamage(const QString& detail) const {
    throw Error(Error::Code::BadFile, Tr::tr("The workbook is damaged: %1.").arg(detail), {.file = m_path});
}

std::string_view XmlElement::operator[](std::string_view attribute) const {
    for (std::size_t index = 0; index < attributes.size(); index += pointersPerAttribute) {
        if (viewOf(attributes[index]) == attribute) {
            return viewOf(attributes[index + 3], attributes[index + 4] - attributes[index + 3]);
        }
    }
    return {};
}

/// libxml2's push parser. It stops at a document type, so there are no entities but the predefined ones.
class WorkbookPart::Parser {
public:
    explicit Parser(XmlListener& listener) : m_listener(listener), m_context(nullptr, xmlFreeParserCtxt) {
        [[maybe_unused]] static const bool initialised = (xmlInitParser(), true);
        xmlSAXHandler events{};
        events.initialized = XML_SAX2_MAGIC;
        events.startElementNs = onOpen;
        events.endElementNs = onClose;
        events.characters = events.cdataBlock = events.ignorableWhitespace = onText;
        events.internalSubset = [](void* self, auto...) { static_cast<Parser*>(self)->stop(); };
        events.serror = [](void* /*self*/, auto /*error*/) {};
        m_context.reset(xmlCreatePushParserCtxt(&events, this, nullptr, 0, nullptr));
        if (!m_context) {
            throw std::bad_alloc();
        }
        xmlCtxtUseOptions(m_context.get(), XML_PARSE_NONET | XML_PARSE_NOENT);
    }

    /// An empty piece is the end. False for XML that is malformed, or unlike any workbook's.
    bool parse(std::span<const char> piece) {
        constexpr std::size_t longestTag = std::size_t{1} << 18U; // libxml2 compares each attribute with every other.
        m_bytesWithoutEvent += piece.size();
        xmlParseChunk(m_context.get(), piece.data(), static_cast<int>(piece.size()), piece.empty() ? 1 : 0);
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
        return m_context->wellFormed != 0 && m_context->disableSAX == 0 && m_bytesWithoutEvent < longestTag;
    }

private:
    void stop() { xmlStopParser(m_context.get()); }

    /// An exception must not pass through libxml2.
    template <typename Event>
    static void tell(void* self, const Event& event) {
        auto& parser = *static_cast<Parser*>(self);
        parser.m_bytesWithoutEvent = 0;
        try {
            event(parser);
        } catch (...) {
            parser.m_failure = std::current_exception();
            parser.stop();
        }
    }

    static void onOpen(void* self, const xmlChar* name, const xmlChar* /*prefix*/, const xmlChar* /*uri*/,
                       int /*namespaceCount*/, const xmlChar** /*namespaces*/, int count, int /*defaulted*/,
                       const xmlChar** attributes) {
        tell(self, [&](Parser& parser) {
            constexpr int deepest = 100;
            if (++parser.m_depth > deepest) {
                parser.stop();
                return;
            }
            parser.m_listener.open(
                {viewOf(name), {attributes, static_cast<std::size_t>(count) * pointersPerAttribute}});
        });
    }

    static void onClose(void* self, const xmlChar* name, const xmlChar* /*prefix*/, const xmlChar* /*uri*/) {
        tell(self, [&](Parser& parser) {
            --parser.m_depth;
            parser.m_listener.close(viewOf(name));
        });
    }

    static void onText(void* self, const xmlChar* text, int size) {
        tell(self, [&](Parser& parser) { parser.m_listener.addText(viewOf(text, size)); });
    }

    XmlListener& m_listener;
    std::unique_ptr<xmlParserCtxt, void (*)(xmlParserCtxt*)> m_context;
    std::exception_ptr m_failure;
    std::size_t m_bytesWithoutEvent = 0;
    int m_depth = 0;
};

WorkbookPart::WorkbookPart(const Archive& archive, const QString& name, std::uint64_t megabytes, XmlListener& listener)
    : m_archive(archive),
      m_name(name),
      m_file(nullptr, zip_fclose),
      m_parser(std::make_unique<Parser>(listener)),
      m_piece(std::size_t{1} << 15U) {
    zip_stat_t entry;
    if (zip_stat(archive.m_zip.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &entry) != 0) {
        archive.refuseDamage(Tr::tr("the part %1 is missing").arg(name));
    }
    m_size = entry.size;
    if (m_size > megabytes << 20U) {
        throw Error(Error::Code::BadFile,
                    Tr::tr("The workbook's part %1 unpacks to more than %2 MB. Save the table as CSV.")
                        .arg(name, QString::number(megabytes)),
                    {.file = archive.path()});
    }
    m_file.reset(zip_fopen_index(archive.m_zip.get(), entry.index, 0));
    if (!m_file) {
        archive.refuseDamage(name + ": " + zip_strerror(archive.m_zip.get()));
    }
}

WorkbookPart::~WorkbookPart() = default;

std::size_t WorkbookPart::unpack() {
    const zip_int64_t count = zip_fread(m_file.get(), m_piece.data(), m_piece.size());
    if (count < 0) {
        m_archive.refuseDamage(m_name + ": " + zip_file_strerror(m_file.get()));
    }
    m_read += static_cast<std::uint64_t>(count);
    if (m_read > m_size) {
        m_archive.refuseDamage(Tr::tr("the part %1 is larger than it says").arg(m_name));
    }
    m_atEnd = count == 0;
    return static_cast<std::size_t>(count);
}

bool WorkbookPart::readMore() {
    if (m_atEnd) {
        return false;
    }
    if (!m_parser->parse({m_piece.data(), unpack()})) {
        m_archive.refuseDamage(Tr::tr("the part %1 is not valid").arg(m_name));
    }
    return true;
}

void WorkbookPart::skipRest() {
    while (!m_atEnd) {
        unpack();
    }
}

} // namespace tributary
