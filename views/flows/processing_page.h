// How a DTP treats its records: the error stack switch, the package size and the semantic key.
#pragma once

#include "views/editors/controls.h"

class QCheckBox;
class QListWidget;
class QSpinBox;

namespace tributary {

class ProcessingPage : public QWidget {
public:
    ProcessingPage(Document& document, ObjectId dtp);

    void present(const Dtp& dtp, std::span<const Field> fields);

private:
    void change(const QString& text, const std::function<void(Dtp&)>& modify, const QString& mergeKey = {});
    void setInKey(const Name& field, bool on);

    Document& m_document;
    ObjectId m_id;
    QCheckBox* m_errorStack;
    QSpinBox* m_packageSize;
    QListWidget* m_key;
    QStringList m_listed;
};

} // namespace tributary
