#include "views/query/member_picker.h"

#include "model/base/tr.h"
#include "model/project/querying.h"
#include "views/common/cell_locale.h"
#include "views/query/restriction_texts.h"
#include "views/sources/status_line.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QTreeWidget>

namespace tributary {

MemberPicker::MemberPicker(const DesignScope& scope, const Name& field, Source source, std::function<void()> activated)
    : m_document(scope.document()),
      m_provider(scope.provider()),
      m_field(scope.field(field)),
      m_list(new QTreeWidget),
      m_status(new StatusLine("pickerStatus")) {
    m_list->setObjectName(source == Source::Values ? "values" : "nodes");
    m_list->setAccessibleName(scope.titleOf(field));
    m_list->setHeaderHidden(true);
    m_list->setUniformRowHeights(true);
    m_list->setExpandsOnDoubleClick(false);
    m_list->setRootIsDecorated(source == Source::Hierarchies);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(m_list, &QTreeWidget::doubleClicked, this, std::move(activated));
    auto* column = new QVBoxLayout(this);
    if (source == Source::Values) {
        auto* search = new QLineEdit;
        search->setObjectName("searchValues");
        search->setPlaceholderText(Tr::tr("Search keys and texts"));
        search->setClearButtonEnabled(true);
        connect(search, &QLineEdit::textChanged, this, &MemberPicker::readValues);
        column->addWidget(search);
        readValues({});
    } else {
        m_hierarchy = new QComboBox;
        m_hierarchy->setAccessibleName(Tr::tr("Hierarchy"));
        connect(m_hierarchy, &QComboBox::activated, this, &MemberPicker::readNodes);
        column->addWidget(m_hierarchy);
        readHierarchies();
    }
    column->addWidget(m_list, 1);
    column->addWidget(m_status);
}

std::vector<Restriction> MemberPicker::selection() const {
    std::vector<Restriction> chosen;
    for (QTreeWidgetItemIterator item(m_list, QTreeWidgetItemIterator::Selected); *item != nullptr; ++item) {
        const Member& member = m_members[(*item)->data(0, Qt::UserRole).toULongLong()];
        if (!member.selection.empty()) {
            chosen.push_back(member.selection.back());
        }
    }
    return chosen;
}

Task::Failure MemberPicker::failure() {
    return [this](const Error& error) { list({}, error.text()); };
}

void MemberPicker::readValues(const QString& search) {
    m_status->say(Icon::Waiting, Tr::tr("Reading values…"));
    m_reading = m_document.jobs().read(
        {}, this,
        [project = m_document.project(), provider = m_provider, field = m_field.name, search,
         language = m_document.language()](const Job& job) {
            return valuesOf(project, provider, field, search.trimmed(), {.language = language}, job);
        },
        [this](ValueHelp help) {
            const QString remark = help.members.empty() ? Tr::tr("No values were found.")
                                   : help.isComplete    ? QString()
                                                        : Tr::tr("These are the first %1 values. Search for others.")
                                                           .arg(countText(std::ssize(help.members)));
            list(std::move(help.members), remark);
        },
        failure());
}

void MemberPicker::readHierarchies() {
    m_reading = m_document.jobs().read(
        {}, this,
        [project = m_document.project(), provider = m_provider, field = m_field.name](const Job& /*job*/) {
            return hierarchiesOf(project, provider, field);
        },
        [this](const QStringList& names) {
            m_hierarchy->addItems(names);
            m_hierarchy->setEnabled(!names.isEmpty());
            if (names.isEmpty()) {
                list({}, Tr::tr("This characteristic has no hierarchy."));
            } else {
                readNodes();
            }
        },
        failure());
}

void MemberPicker::readNodes() {
    m_status->say(Icon::Waiting, Tr::tr("Reading values…"));
    m_reading = m_document.jobs().read(
        {}, this,
        [project = m_document.project(), provider = m_provider, field = m_field.name,
         hierarchy = m_hierarchy->currentText(), language = m_document.language()](const Job& job) {
            return nodesOf(project, provider, field, hierarchy, {.language = language}, job);
        },
        [this](std::vector<Member> nodes) { list(std::move(nodes), {}); }, failure());
}

void MemberPicker::list(std::vector<Member> members, const QString& remark) {
    m_list->clear();
    m_members = std::move(members);
    QList<QTreeWidgetItem*> roots;
    std::vector<QTreeWidgetItem*> ancestors;
    for (std::size_t index = 0; index < m_members.size(); ++index) {
        const Member& member = m_members[index];
        auto* item = new QTreeWidgetItem(QStringList{memberText(m_field.type, member, TextDisplay::Both)});
        item->setData(0, Qt::UserRole, static_cast<qulonglong>(index));
        ancestors.resize(std::min(ancestors.size(), static_cast<std::size_t>(member.level)));
        if (ancestors.empty()) {
            roots << item;
        } else {
            ancestors.back()->addChild(item);
        }
        ancestors.push_back(item);
    }
    m_list->addTopLevelItems(roots);
    if (m_hierarchy != nullptr) {
        m_list->expandToDepth(0);
    }
    m_status->say(Icon::Hint, remark);
}

} // namespace tributary
