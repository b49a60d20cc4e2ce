// Chooses the restrictions on one characteristic: values, conditions, hierarchy nodes and variables.
#pragma once

#include "views/common/form_dialog.h"
#include "views/query/design_scope.h"

class QComboBox;
class QListWidget;
class QTabWidget;

namespace tributary {

class RestrictionDialog : public FormDialog {
public:
    enum class Offers : std::uint8_t { Values, ValuesAndNodes, Everything };
    using Chosen = std::function<void(const std::vector<Restriction>&)>;

    /// Of `restrictions` it takes those on the field, and `chosen` gets what replaces them.
    RestrictionDialog(const DesignScope& scope, const Name& field, const std::vector<Restriction>& restrictions,
                      Offers offers, Chosen chosen, QWidget* parent);

private:
    void addPages(const DesignScope& scope, Offers offers);
    QLayout* makeButtons();
    std::vector<Restriction> offered() const;
    void take(bool exclude);
    void tryToTake(bool exclude);
    void removeSelected();
    void list();

    Field m_field;
    std::vector<Restriction> m_restrictions;
    QTabWidget* m_pages;
    QLineEdit* m_condition;
    QComboBox* m_variable = nullptr;
    QListWidget* m_list;
    bool m_hasChanged = false;
};

} // namespace tributary
