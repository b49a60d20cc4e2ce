// The definition of a key figure: a key figure under restrictions, or a formula; and how it is aggregated and shown.
#pragma once

#include "views/query/design_scope.h"

class QBoxLayout;
class QComboBox;

namespace tributary {

class ElementTree;
class MeasureFormula;

class MeasurePanel : public QWidget {
public:
    using Edited = std::function<void(const QString& text, const Measure& measure, const QString& mergeKey)>;

    /// The scope must outlive it. `extra` goes to the end of the last row.
    MeasurePanel(const DesignScope& scope, Edited edited, QWidget* extra = nullptr);

    /// `elements` are the key figures of the query, and `self` is the one with this measure.
    void present(const Measure& measure, const std::vector<QueryKeyFigure>& elements, const Name& self);
    /// Does the obvious: restricts a characteristic, and selects a key figure or types it into the formula.
    void use(const Offer& offer);
    void startEditing();

private:
    QWidget* makeSelection();
    QBoxLayout* makeAggregation();
    void presentSelection(const std::vector<QueryKeyFigure>& elements, const Name& self);
    void change(const QString& text, const std::function<void(Measure&)>& modify, const QString& mergeKey = {});
    void changeException();
    void restrictField(const Name& field);

    const DesignScope& m_scope;
    Edited m_edited;
    Measure m_measure;
    QComboBox* m_keyFigure;
    ElementTree* m_restrictions;
    QWidget* m_selection = nullptr;
    MeasureFormula* m_formula;
    QComboBox* m_exception;
    QComboBox* m_reference;
    QComboBox* m_decimals;
};

} // namespace tributary
