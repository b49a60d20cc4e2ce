// The XML parts of a workbook's archive, unpacked and parsed a piece at a time.
#pragma once

#include <QString>

#include <memory>
#include <span>
#include <string_view>
#include <vector>

struct zip;
struct zip_file;

namespace tributary {

class Archive {
public:
    /// Like everything here, it throws Error::Code::BadFile.
    explicit Archive(QString path);

    const QString& path() const { return m_path; }
    bool has(const QString& part) const;
    [[noreturn]] void refuseDamage(const QString& detail) const;

private:
    friend class WorkbookPart;

    QString m_path;
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
};

/// Names have no prefix: writers differ in theirs, and in the namespaces behind them.
struct XmlElement {
    std::string_view name{};
    std::span<const unsigned char* const> attributes{}; ///< As libxml2 lists them.

    /// Empty if it is absent.
    std::string_view operator[](std::string_view attribute) const;
};

class XmlListener {
public:
    XmlListener() = default;
    Q_DISABLE_COPY_MOVE(XmlListener)
    virtual ~XmlListener() = default;

    virtual void open(const XmlElement& element) = 0;
    virtual void close(std::string_view /*name*/) {}
    virtual void addText(std::string_view /*text*/) {}
};

class WorkbookPart {
public:
    /// Refuses a part that unpacks to more than `megabytes`, before it reads any of it.
    WorkbookPart(const Archive& archive, const QString& name, std::uint64_t megabytes, XmlListener& listener);
    ~WorkbookPart();
    Q_DISABLE_COPY_MOVE(WorkbookPart)

    /// Tells the listener about the next piece; false at the end.
    bool readMore();
    /// Unpacks the rest without parsing it, since only the end shows whether the checksum holds.
    void skipRest();
    /// From 0 to 1.
    double shareRead() const { return m_size == 0 ? 1 : static_cast<double>(m_read) / static_cast<double>(m_size); }

private:
    class Parser;
    std::size_t unpack();

    const Archive& m_archive;
    QString m_name;
    std::unique_ptr<zip_file, int (*)(zip_file*)> m_file;
    std::unique_ptr<Parser> m_parser;
    std::vector<char> m_piece;
    std::uint64_t m_size = 0;
    std::uint64_t m_read = 0;
    bool m_atEnd = false;
};

} // namespace tributary
