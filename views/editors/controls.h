// Small pieces that all editors share, so that they look and behave alike.
#pragma once

#include "views/common/icons.h"
#include "views/document/document.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QTableView>

namespace tributary {

/// The control under a quiet caption.
QWidget* captioned(const QString& caption, QWidget* control);
/// Adds a flat button for the action, with its text or only its icon.
void addButton(QBoxLayout& bar, QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);
/// An action of `owner`, whose shortcut works while the focus is inside it. `name` is its object name.
QAction* localAction(QWidget* owner, const char* name, Icon icon, const QString& text, const QKeySequence& shortcut,
                     std::function<void()> triggered);
/// Sets the text without moving the cursor where it is already there.
void showText(QLineEdit& edit, const QString& text);
/// The common look of tables: compact rows, left-aligned headings, no row numbers.
void styleTable(QTableView& table);
/// "Description (en)".
QString descriptionCaption(const Language& language);
/// The worst of the problems of one field, with all of their messages; unset if it has none.
std::optional<Problem> problemAt(const std::vector<Problem>& problems, const Name& field);
/// Why the object cannot take this name; empty if it can.
QString objectionToName(const Object& object, const Catalog& catalog);

/// Chooses one of the project's objects. It lists them only while in use, since a project may have thousands.
/// Where InfoObjects stand beside ADSOs, they stand for their master data, so the box lists their segments.
class ObjectBox : public QComboBox {
public:
    /// `none` is the text of the empty choice; without it there is none.
    ObjectBox(Document& document, ObjectTypes types, QString none = {});

    /// The reference may dangle.
    void setReference(const Reference& reference);
    const Reference& reference() const { return m_reference; }
    /// Null for the empty choice or a dangling reference.
    const Object* object() const;
    void setExcluded(std::function<bool(const Object&)> excluded) { m_excluded = std::move(excluded); }
    void showPopup() override;

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    bool listsSegments() const;
    std::vector<const Object*> choices() const;
    void fill(bool all);

    Document& m_document;
    ObjectTypes m_types;
    QString m_none;
    Reference m_reference;
    std::function<bool(const Object&)> m_excluded;
};

/// Empty where it would only repeat the name, as a description proposed from a file's heading often does.
QString descriptionBesideName(const Document& document, const Field& field);

/// A line edit per project language, side by side.
class DescriptionEdits : public QWidget {
public:
    using Edited = std::function<void(const Language&, const QString&)>;
    explicit DescriptionEdits(Edited edited);

    void setDescriptions(const std::vector<Language>& languages, const Descriptions& descriptions);

private:
    void rebuild();

    Edited m_edited;
    std::vector<Language> m_languages;
    std::vector<QLineEdit*> m_edits;
};

} // namespace tributary
