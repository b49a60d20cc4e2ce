// Value help: the values that a characteristic has in the provider, or the nodes of its hierarchies.
#pragma once

#include "model/query/pivot.h"
#include "views/query/design_scope.h"

class QComboBox;
class QLineEdit;
class QTreeWidget;

namespace tributary {

class StatusLine;

class MemberPicker : public QWidget {
public:
    enum class Source : std::uint8_t { Values, Hierarchies };

    /// `activated` is called on a double click.
    MemberPicker(const DesignScope& scope, const Name& field, Source source, std::function<void()> activated);

    /// What selects the selected lines.
    std::vector<Restriction> selection() const;

private:
    void readValues(const QString& search);
    void readHierarchies();
    void readNodes();
    void list(std::vector<Member> members, const QString& remark);
    Task::Failure failure();

    Document& m_document;
    Reference m_provider;
    Field m_field;
    QComboBox* m_hierarchy = nullptr;
    QTreeWidget* m_list;
    StatusLine* m_status;
    std::vector<Member> m_members;
    LatestTask m_reading;
};

} // namespace tributary
