// The properties of the query's current element: a characteristic, a key figure or a variable.
#pragma once

#include "views/editors/controls.h"
#include "views/query/design_scope.h"
#include "views/query/query_edits.h"

class QCheckBox;

namespace tributary {

class MeasurePanel;
class StatusLine;
class VariableEdit;

class ElementPanel : public QWidget {
public:
    using Edit =
        std::function<void(const QString& text, const std::function<void(Query&)>& modify, const QString& mergeKey)>;

    /// The scope must outlive it. `renamed` gets the element under its new name.
    ElementPanel(const DesignScope& scope, Edit edit, std::function<void(const DesignElement&)> renamed);
    ~ElementPanel() override;

    /// It hides itself for an element without properties.
    void present(const Query& query, const DesignElement& element, const std::vector<Problem>& problems);
    void startEditing();

private:
    QWidget* makeCharacteristic();
    QWidget* makeVariable();
    void presentCharacteristic(const QueryCharacteristic& characteristic);
    void listHierarchies();
    void describe(const Language& language, const QString& text);
    void rename();
    void changeDefaults();
    void changeCharacteristic(const QString& text, const std::function<void(QueryCharacteristic&)>& modify);
    void changeKeyFigure(const QString& text, const std::function<void(QueryKeyFigure&)>& modify,
                         const QString& mergeKey = {});
    void changeVariable(const QString& text, const std::function<void(Variable&)>& modify);

    const DesignScope& m_scope;
    Edit m_edit;
    std::function<void(const DesignElement&)> m_renamed;
    Query m_query;
    DesignElement m_element;
    QLineEdit* m_name;
    DescriptionEdits* m_descriptions;
    QComboBox* m_hierarchy;
    QCheckBox* m_totals;
    QCheckBox* m_hidden;
    VariableEdit* m_defaults;
    QCheckBox* m_mandatory;
    QWidget* m_characteristic = nullptr;
    MeasurePanel* m_measure = nullptr;
    QWidget* m_variable = nullptr;
    StatusLine* m_problem;
    QStringList m_hierarchies;
    LatestTask m_reading;
};

} // namespace tributary
