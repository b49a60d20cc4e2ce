// A text file in any encoding, read as UTF-8 a piece at a time.
#pragma once

#include <QFile>
#include <QStringDecoder>
#include <QStringEncoder>

#include <optional>
#include <string>

namespace tributary {

class TextFile {
public:
    /// The encoding is the byte-order mark's, else the given one, else UTF-8.
    /// Throws Error::Code::BadFile for a file that is missing or holds no text, or an unknown encoding.
    TextFile(const QString& path, const QString& encoding);

    /// Appends the text of about `size` more bytes; false at the end. Bytes that are invalid in the encoding arrive as
    /// invalid UTF-8, so that the caller, who knows the line, can report them.
    bool read(std::string& out, std::size_t size);

    const QString& encoding() const { return m_encoding; }
    std::int64_t bytesRead() const { return m_file.pos(); }

private:
    void refuseBinary(const QByteArray& start) const;
    void decode(std::string& out, std::size_t start);
    [[noreturn]] void fail(const QString& message) const;

    QFile m_file;
    QString m_encoding;
    std::optional<QStringDecoder> m_decoder; ///< Unset for UTF-8.
    QStringEncoder m_encoder{QStringConverter::Utf8};
};

} // namespace tributary
