// Creating an object of any type but a DataSource, which starts from a file.
#pragma once

#include "model/catalog/proposal.h"
#include "views/editors/controls.h"

#include <QDialog>

class QFormLayout;
class QLabel;

namespace tributary {

/// Adds the object as one undo step, and opens its editor. A transformation gets its proposed rules first.
void createAndOpen(Document& document, Object object);
/// Why proposeRules() has left these fields without a rule.
QString describeLeftOut(const std::vector<Name>& fields);

/// Creates the object when it is accepted.
class NewObjectDialog : public QDialog {
public:
    /// `selected` (which may be null) is proposed as the InfoArea, the source or the target, as fits.
    NewObjectDialog(Document& document, ObjectType type, const Object* selected, QWidget* parent);

private:
    bool links() const { return m_type == ObjectType::Transformation || m_type == ObjectType::Dtp; }
    void addChoices(QFormLayout& form);
    void startFrom(const Object& selected);
    Object entered() const;
    void propose();
    void validate();

    Document& m_document;
    ObjectType m_type;
    Object m_proposal;
    ObjectBox* m_source;
    ObjectBox* m_target;
    QComboBox* m_kind;
    QLineEdit* m_name;
    QLineEdit* m_description;
    ObjectBox* m_infoArea;
    QLabel* m_objection;
    QPushButton* m_create = nullptr;
};

} // namespace tributary
