// The settings and problems of the step or link that is chosen in a chain's picture.
#pragma once

#include "model/catalog/chain_editing.h"
#include "views/editors/controls.h"

class QLabel;
class QSpinBox;

namespace tributary {

class StepPanel : public QWidget {
public:
    /// Makes one undo step with this text, and then chooses the part that `modify` returns.
    using Edit = std::function<void(const QString& text, const std::function<ChainPart(ProcessChain&)>& modify)>;

    StepPanel(Document& document, ObjectId chain, Edit edit);

    void showPart(const ProcessChain& chain, const ChainPart& part);
    void setCondition(LinkCondition condition);
    void startRenaming();

private:
    void editStep(const QString& text, const std::function<void(ProcessChain&, ChainStep&)>& modify);
    void rename();
    void setObject(const Reference& object);

    Document& m_document;
    ObjectId m_chain;
    Edit m_edit;
    ChainPart m_part;
    QLabel* m_heading;
    QLineEdit* m_name;
    std::map<StepKind, ObjectBox*> m_objects;
    QSpinBox* m_days;
    QComboBox* m_collector;
    QComboBox* m_condition;
    QLabel* m_problems;
    QLabel* m_advice;
};

} // namespace tributary
