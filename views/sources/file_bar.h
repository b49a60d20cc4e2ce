// A file's path, and the settings for reading it. What is left automatic shows what the file itself has settled.
#pragma once

#include "views/document/document.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace tributary {

class StatusLine;

/// Calls `chosen` later with the path as a DataSource keeps it; see storedPath().
void chooseTableFile(QWidget* parent, const ProjectFile& project, const QString& title,
                     std::function<void(const QString&)> chosen);
/// Relative if the file is in or below the project's folder, so that the two can move together.
QString storedPath(const ProjectFile& project, const QString& path);

/// The usual separators, each with its name.
std::vector<std::pair<QString, QString>> separatorChoices();

class FileBar : public QWidget {
    Q_OBJECT

public:
    /// `extra`, if given, stands beside the path.
    explicit FileBar(Document& document, QWidget* extra = nullptr);

    void setFile(const QString& file, const FileSettings& settings);
    const QString& file() const { return m_file; }
    /// Absolute, and perhaps a pattern; empty if there is no file.
    QString path() const;
    const FileSettings& settings() const { return m_settings; }
    void showFound(const FileSettings& found);
    /// The settings stay folded away until one is set or needed.
    void unfoldSettings();
    void browse();
    /// Looks anew which files match, and which sheets the first has.
    void inspect();

Q_SIGNALS:
    void edited();

private:
    QComboBox* addChoices(const char* name, const std::vector<std::pair<QString, QString>>& choices);
    QWidget* makeSettingsRow();
    std::array<QComboBox*, 6> boxes() const;
    void showChoices();
    void showSheets(const QStringList& sheets);
    void showMatches(const QStringList& files);
    void takeFile(const QString& file);
    void takeSettings();

    Document& m_document;
    QString m_file;
    FileSettings m_settings;
    QLineEdit* m_fileEdit;
    QComboBox* m_separator;
    QComboBox* m_decimal;
    QComboBox* m_dateOrder;
    QComboBox* m_encoding;
    QComboBox* m_sheet;
    QComboBox* m_header;
    QPushButton* m_unfold;
    StatusLine* m_matches;
    LatestTask m_inspecting;
};

} // namespace tributary
