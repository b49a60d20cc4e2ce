// A file's path, and the settings for reading it. What is left automatic shows what the file itself has settled.
#pragma once

#include "model/catalog/data_source.h"
#include "model/store/project_file.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace tributary {

/// Calls `chosen` later with the path as a DataSource keeps it; see storedPath().
void chooseTableFile(QWidget* parent, const ProjectFile& project, const QString& title,
                     std::function<void(const QString&)> chosen);
/// Relative if the file is in or below the project's folder, so that the two can move together.
QString storedPath(const ProjectFile& project, const QString& path);

class FileBar : public QWidget {
    Q_OBJECT

public:
    /// `extra`, if given, stands beside the path.
    explicit FileBar(ProjectFile project, QWidget* extra = nullptr);

    void setFile(const QString& file, const FileSettings& settings);
    const QString& file() const { return m_file; }
    /// Absolute; empty if there is no file.
    QString path() const;
    const FileSettings& settings() const { return m_settings; }
    void showFound(const FileSettings& found);
    /// The settings stay folded away until one is set or needed.
    void unfoldSettings();
    void browse();

Q_SIGNALS:
    void edited();

private:
    QComboBox* addChoices(const char* name, std::initializer_list<std::pair<QString, QString>> choices);
    QWidget* makeSettingsRow();
    void takeFile(const QString& file);
    void takeSettings();

    ProjectFile m_project;
    QString m_file;
    FileSettings m_settings;
    QLineEdit* m_fileEdit;
    QComboBox* m_separator;
    QComboBox* m_decimal;
    QComboBox* m_dateOrder;
    QComboBox* m_encoding;
    QPushButton* m_unfold;
};

} // namespace tributary
