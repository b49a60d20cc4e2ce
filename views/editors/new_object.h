// Creating an InfoArea, an ADSO, a transformation or a DTP.
#pragma once

#include "views/editors/controls.h"

#include <QDialog>

class QFormLayout;
class QLabel;

namespace tributary {

/// An object with a free name. A transformation or a DTP connects the ends, with rules matched by name; an ADSO takes
/// the fields of the source, if there is one.
Object proposedObject(ObjectType type, const Ends& ends, const Catalog& catalog);

/// Adds the object and opens its editor when it is accepted.
class NewObjectDialog : public QDialog {
public:
    /// `selected` (which may be null) is proposed as the InfoArea, the source or the target, as fits.
    NewObjectDialog(Document& document, ObjectType type, const Object* selected, QWidget* parent);

private:
    void addEnds(QFormLayout& form);
    void startFrom(const Object& selected);
    Object proposal() const;
    Object entered() const;
    void propose();
    void validate();

    Document& m_document;
    ObjectType m_type;
    ObjectBox* m_source;
    ObjectBox* m_target;
    QLineEdit* m_name;
    QLineEdit* m_description;
    ObjectBox* m_infoArea;
    QLabel* m_objection;
    QPushButton* m_create = nullptr;
};

} // namespace tributary
