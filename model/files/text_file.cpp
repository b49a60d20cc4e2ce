#include "model/files/text_file.h"

#include "model/base/error.h"
#include "model/base/tr.h"
#include "model/files/input_file.h"

namespace tributary {
namespace {

constexpr char neverInUtf8 = '\xFF';

} // namespace

TextFile::TextFile(const QString& path, const QString& encoding) : m_file(path) {
    openInput(m_file);
    const QByteArray start = m_file.peek(64);
    const auto marked = QStringConverter::encodingForData(start);
    const QByteArray name =
        marked ? QByteArray(QStringConverter::nameForEncoding(*marked)) : encoding.trimmed().toLatin1();
    m_encoding = name.isEmpty() ? "UTF-8" : name;
    if (marked == QStringConverter::Utf8) {
        m_file.skip(3);
    }
    if (!name.isEmpty() && QStringConverter::encodingForName(name.constData()) != QStringConverter::Utf8) {
        m_decoder.emplace(name.constData());
        if (!m_decoder->isValid()) {
            fail(
                Tr::tr("The encoding \"%1\" is unknown. Usual ones are UTF-8, UTF-16 and windows-1252.").arg(encoding));
        }
    }
    refuseBinary(start);
}

void TextFile::refuseBinary(const QByteArray& start) const {
    const QByteArray firstLine = start.split('\n').front();
    if (start.startsWith("%PDF-") || start.startsWith("\x89PNG") || (!m_decoder && firstLine.contains('\0'))) {
        fail(Tr::tr("This is not a text file. If it is UTF-16 without a byte-order mark, set the encoding "
                    "(--encoding UTF-16LE)."));
    }
}

bool TextFile::read(std::string& out, std::size_t size) {
    const std::size_t start = out.size();
    out.resize(start + size);
    const qint64 count = m_file.read(&out[start], static_cast<qint64>(size));
    if (count < 0) {
        refuseUnreadable(m_file);
    }
    out.resize(start + static_cast<std::size_t>(count));
    if (m_decoder && count > 0) {
        decode(out, start);
    }
    return count > 0;
}

void TextFile::decode(std::string& out, std::size_t start) {
    const QString text = m_decoder->decode(QByteArrayView(out).sliced(static_cast<qsizetype>(start)));
    const QByteArray utf8 = m_encoder.encode(text);
    out.resize(start);
    out.append(utf8.constData(), static_cast<std::size_t>(utf8.size()));
    const bool halfCharacter =
        m_file.atEnd() && m_file.size() % 2 != 0 && m_encoding.startsWith("UTF-16", Qt::CaseInsensitive);
    if (m_decoder->hasError() || m_encoder.hasError() || halfCharacter) {
        // ICU marks an invalid byte with SUB in some encodings, and with the replacement character in the others.
        out.insert(std::min({out.find("\uFFFD", start), out.find('\x1A', start), out.size()}), 1, neverInUtf8);
    }
}

void TextFile::fail(const QString& message) const {
    throw Error(Error::Code::BadFile, message, {.file = m_file.fileName()});
}

} // namespace tributary
