#include "model/lineage/xml_writer.h"

#include "model/base/error.h"
#include "model/base/tr.h"

#include <libxml/parser.h>
#include <libxml/xmlwriter.h>

#include <mutex>

namespace tributary {
namespace {

const xmlChar* xmlChars(const char* text) {
    return reinterpret_cast<const xmlChar*>(text);
}

QByteArray xmlText(QString text) {
    constexpr char16_t controlPictures = 0x2400;
    constexpr char16_t firstNonCharacter = 0xFFFE;
    for (QChar& character : text) {
        const char16_t unit = character.unicode();
        if (unit < u' ' && unit != u'\t' && unit != u'\n' && unit != u'\r') {
            character = QChar(controlPictures + unit);
        } else if (unit >= firstNonCharacter) {
            character = QChar::ReplacementCharacter;
        }
    }
    return text.toUtf8();
}

} // namespace

XmlWriter::XmlWriter(QIODevice& device) : m_device(device), m_writer(nullptr, xmlFreeTextWriter) {
    static std::once_flag initialised;
    std::call_once(initialised, xmlInitParser);

    // A failed write is noted rather than returned, since libxml2 would print its own message.
    const auto write = [](void* context, const char* bytes, int size) {
        auto* self = static_cast<XmlWriter*>(context);
        self->m_failed = self->m_failed || self->m_device.write(bytes, size) != size;
        return size;
    };
    m_writer.reset(xmlNewTextWriter(xmlOutputBufferCreateIO(write, nullptr, this, nullptr)));
    check(xmlTextWriterSetIndent(m_writer.get(), 1));
    check(xmlTextWriterSetIndentString(m_writer.get(), xmlChars("  ")));
    check(xmlTextWriterStartDocument(m_writer.get(), "1.0", "UTF-8", nullptr));
}

void XmlWriter::open(const char* element) {
    check(xmlTextWriterStartElement(m_writer.get(), xmlChars(element)));
}

void XmlWriter::attribute(const char* name, const QString& value) {
    check(xmlTextWriterWriteAttribute(m_writer.get(), xmlChars(name), xmlChars(xmlText(value).constData())));
}

void XmlWriter::text(const QString& value) {
    if (!value.isEmpty()) {
        check(xmlTextWriterWriteString(m_writer.get(), xmlChars(xmlText(value).constData())));
    }
}

void XmlWriter::close() {
    check(xmlTextWriterEndElement(m_writer.get()));
}

void XmlWriter::element(const char* name, const QString& value) {
    open(name);
    text(value);
    close();
}

void XmlWriter::finish() {
    check(xmlTextWriterEndDocument(m_writer.get()));
    check(xmlTextWriterFlush(m_writer.get()));
}

void XmlWriter::check(int result) const {
    if (result < 0 || m_failed) {
        throw Error(Error::Code::Storage, Tr::tr("The file cannot be written: %1").arg(m_device.errorString()));
    }
}

} // namespace tributary
