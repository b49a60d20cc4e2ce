// Writes an indented XML document in UTF-8 through libxml2.
#pragma once

#include <QIODevice>

#include <memory>

struct _xmlTextWriter; // NOLINT(bugprone-reserved-identifier): libxml2's name

namespace tributary {

/// Any text is safe to pass. Control characters, which XML 1.0 cannot hold, become their symbols, such as ␇.
/// Failures throw Error::Code::Storage.
class XmlWriter {
public:
    explicit XmlWriter(QIODevice& device);
    Q_DISABLE_COPY_MOVE(XmlWriter)
    ~XmlWriter() = default;

    void open(const char* element);
    void attribute(const char* name, const QString& value);
    void text(const QString& value);
    void close();
    /// A whole element that holds only text.
    void element(const char* name, const QString& value);
    /// Closes what is open, and writes what is buffered.
    void finish();

private:
    void check(int result) const;

    QIODevice& m_device;
    bool m_failed = false;
    std::unique_ptr<_xmlTextWriter, void (*)(_xmlTextWriter*)> m_writer;
};

} // namespace tributary
