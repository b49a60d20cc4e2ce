#include "views/providers/field_links.h"

#include "model/base/tr.h"
#include "views/common/messages.h"
#include "views/editors/controls.h"

#include <QAction>

namespace tributary {

FieldLinks::Title::Title()
    : widget(new QWidget), text(plainLabel({}, TextStyle::Heading)), bar(new QHBoxLayout(widget)) {
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->setContentsMargins({});
    bar->setSpacing(2);
    bar->addWidget(text, 1);
}

FieldLinks::FieldLinks(Document& document, bool showsRules) : FieldLinks(document, showsRules, {}) {}

FieldLinks::FieldLinks(Document& document, bool showsRules, const std::array<Title, 2>& titles)
    : MappingView(titles.front().widget, titles.back().widget), m_document(document), m_titles(titles) {
    auto* grid = qobject_cast<QGridLayout*>(layout());
    grid->setColumnStretch(0, 46);
    grid->setColumnStretch(2, 48);
    grid->setColumnStretch(1, 6);
    grid->setColumnMinimumWidth(1, 44);
    grid->setVerticalSpacing(4);
    QTableView& targets = table(Side::Target);
    targets.hideColumn(MappingModel::UpdateText);
    targets.hideColumn(showsRules ? MappingModel::Description : MappingModel::RuleText);
    table(Side::Source).setSelectionMode(QAbstractItemView::ExtendedSelection);

    QAction* link = localAction(&table(Side::Source), "connect", Icon::Link, Tr::tr("Connect"), Qt::Key_Return,
                                [this] { Q_EMIT connected(current(Side::Source), current(Side::Target)); });
    link->setToolTip(Tr::tr("Connect the selected source and target fields (Enter). You can also drag from one "
                            "to the other."));
    link->setEnabled(false);
    connect(this, &MappingView::currentChanged, link,
            [this, link] { link->setEnabled(!current(Side::Source).isEmpty() && !current(Side::Target).isEmpty()); });
    addTool(Side::Target,
            localAction(&targets, "disconnect", Icon::Delete, Tr::tr("Disconnect"), QKeySequence::Delete,
                        [this] { Q_EMIT removalWanted(selectedTargets()); }),
            Qt::ToolButtonIconOnly);
    addTool(Side::Target, link, Qt::ToolButtonIconOnly);
    for (const Side side : {Side::Source, Side::Target}) {
        table(side).setContextMenuPolicy(Qt::ActionsContextMenu);
    }
}

void FieldLinks::addTool(Side side, QAction* action, Qt::ToolButtonStyle style) {
    QBoxLayout& bar = *titleOf(side).bar;
    addButton(bar, action, style);
    bar.insertItem(1, bar.takeAt(bar.count() - 1));
    table(side).insertAction(table(side).actions().value(0), action);
}

std::vector<MappingRow> FieldLinks::rowsOf(const End& end) const {
    std::vector<MappingRow> rows;
    rows.reserve(end.fields.size());
    for (const Field& field : end.fields) {
        rows.push_back({.name = field.name,
                        .description = descriptionBesideName(m_document, field),
                        .type = field.type.text(),
                        .isKey = std::ranges::count(end.keys, field.name) > 0});
    }
    return rows;
}

void FieldLinks::present(const End& source, const End& target, const std::vector<Link>& links,
                         const std::vector<Problem>& problems) {
    titleOf(Side::Source).text->setText(source.title);
    titleOf(Side::Target).text->setText(target.title);
    std::vector<MappingRow> sources = rowsOf(source);
    std::vector<MappingRow> targets = rowsOf(target);
    std::set<Name> read;
    for (const Link& link : links) {
        const auto found = std::ranges::find(targets, link.target, &MappingRow::name);
        MappingRow& row = found != targets.end() ? *found : targets.emplace_back(MappingRow{.name = link.target});
        row.rule = !row.isMapped || row.rule == link.text ? link.text : row.rule + ", " + link.text;
        row.ruleTip = row.rule;
        row.isMapped = true;
        row.inputs.insert(row.inputs.end(), link.inputs.begin(), link.inputs.end());
        row.problem = problemAt(problems, link.target);
        std::ranges::transform(link.inputs, std::inserter(read, read.end()), &RuleInput::field);
    }
    for (MappingRow& row : sources) {
        row.isMapped = read.contains(row.name);
    }
    setMapping(Mapping(std::move(sources), std::move(targets)));
    Q_EMIT currentChanged();
}

std::vector<Name> FieldLinks::selectedSources() const {
    std::vector<Name> names;
    for (const QModelIndex& index : table(Side::Source).selectionModel()->selectedRows()) {
        names.emplace_back(index.data().toString());
    }
    return names;
}

} // namespace tributary
