// Two lists of fields with lines between them: assignments, join conditions or a HANA artifact's mappings.
#pragma once

#include "views/document/document.h"
#include "views/flows/mapping_view.h"

class QBoxLayout;
class QLabel;

namespace tributary {

class FieldLinks : public MappingView {
    Q_OBJECT

public:
    struct End {
        QString title{};
        std::vector<Field> fields{};
        std::vector<Name> keys{};
    };
    struct Link {
        Name target{};
        std::vector<RuleInput> inputs{};
        QString text{};
    };

    /// Without `showsRules`, the target lists descriptions instead of the links' texts.
    FieldLinks(Document& document, bool showsRules);

    /// A link whose target is gone gets a row of its own, so that it can be removed.
    void present(const End& source, const End& target, const std::vector<Link>& links,
                 const std::vector<Problem>& problems);
    /// Adds a button above one list, and an entry to its menu.
    void addTool(Side side, QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);
    std::vector<Name> selectedSources() const;

Q_SIGNALS:
    void removalWanted(const std::vector<tributary::Name>& targets);

private:
    struct Title {
        Title();

        QWidget* widget;
        QLabel* text;
        QBoxLayout* bar;
    };

    FieldLinks(Document& document, bool showsRules, const std::array<Title, 2>& titles);
    const Title& titleOf(Side side) const { return m_titles.at(static_cast<std::size_t>(side)); }
    std::vector<MappingRow> rowsOf(const End& end) const;

    Document& m_document;
    std::array<Title, 2> m_titles;
};

} // namespace tributary
