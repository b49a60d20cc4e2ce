#include "views/providers/hana_editor.h"

#include "model/base/tr.h"
#include "model/catalog/composite_parts.h"
#include "model/routine/routine_names.h"
#include "views/code/sql_edit.h"
#include "views/providers/external_table_bar.h"
#include "views/providers/hana_sources_page.h"
#include "views/sources/status_line.h"

#include <QAction>
#include <QTabWidget>

namespace tributary {

HanaEditor::HanaEditor(Document& document, ObjectId id)
    : ProviderEditor(document, id),
      m_kind(new QComboBox),
      m_schema(new QLineEdit),
      m_binding(new QComboBox),
      m_external(new ExternalTableBar(document)),
      m_remark(new StatusLine("remark")),
      m_sources(new HanaSourcesPage(document, id)),
      m_selectPage(new QWidget),
      m_select(new CodeEdit),
      m_selectProblem(new StatusLine("selectProblem")) {
    m_select->setObjectName("select");
    m_select->setAccessibleName("SELECT");
    m_select->setPlaceholderText(Tr::tr("A SELECT over the project's providers, with a column for each field"));
    editSql(*m_select, [this] { return SqlContext{&this->document().working()}; });
    connect(m_select, &CodeEdit::edited, this, [this] {
        m_writesSelect = true;
        editAs<HanaArtifact>(
            Tr::tr("Change SELECT"), [this](HanaArtifact& changed) { changed.sql = m_select->code(); }, "select");
    });
    auto* writing = new QVBoxLayout(m_selectPage);
    writing->setContentsMargins(0, 4, 0, 0);
    writing->addWidget(m_select, 1);
    writing->addWidget(m_selectProblem);
    m_selectPage->setFocusProxy(m_select);

    body().addLayout(makeKindRow());
    body().addWidget(m_external);
    body().addWidget(m_remark);
    m_pages = &addPages(Tr::tr("Fields"));
    m_pages->insertTab(1, m_sources, Tr::tr("Sources"));
    m_pages->insertTab(2, m_selectPage, "SELECT");
    connectTable();
    refresh();
}

QLayout* HanaEditor::makeKindRow() {
    m_kind->setObjectName("kind");
    for (const HanaKind kind : allValues<HanaKind>()) {
        m_kind->addItem(labelOf(kind));
    }
    m_schema->setObjectName("schema");
    m_binding->setObjectName("binding");
    m_binding->addItems(
        {Tr::tr("Nowhere: metadata only"), Tr::tr("A SELECT over the project"), Tr::tr("Another SQLite file")});
    connect(m_kind, &QComboBox::activated, this, [this](int index) {
        editAs<HanaArtifact>(Tr::tr("Change Kind"),
                             [index](HanaArtifact& changed) { changed.kind = static_cast<HanaKind>(index); });
    });
    connect(m_schema, &QLineEdit::textEdited, this, [this](const QString& text) {
        editAs<HanaArtifact>(Tr::tr("Change Schema"), [&](HanaArtifact& changed) { changed.schema = text; }, "schema");
    });
    connect(m_binding, &QComboBox::activated, this, [this](int index) { chooseBinding(static_cast<Binding>(index)); });
    m_take = localAction(this, "takeFields", Icon::Import, Tr::tr("Take Fields"), {}, [this] { takeFields(); });
    m_take->setToolTip(Tr::tr("Adds the fields of the source that are missing here."));
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    addButton(*buttons, m_take);
    buttons->setAlignment(Qt::AlignBottom);
    auto* row = new QHBoxLayout;
    row->addWidget(captioned(Tr::tr("Kind"), m_kind), 4);
    row->addWidget(captioned(Tr::tr("Schema or package"), m_schema), 4);
    row->addWidget(captioned(Tr::tr("Data comes from"), m_binding), 5);
    row->addLayout(buttons, 4);
    return row;
}

void HanaEditor::connectTable() {
    const auto bind = [this](const ExternalTable& table) {
        editAs<HanaArtifact>(Tr::tr("Change Source"), [&](HanaArtifact& changed) { changed.external = table; });
    };
    connect(m_external, &ExternalTableBar::fileEdited, this,
            [this, bind](const QString& file) { bind({file, artifact().external.value_or(ExternalTable()).table}); });
    connect(m_external, &ExternalTableBar::tableChosen, this, [this, bind](const QString& table) {
        bind({artifact().external.value_or(ExternalTable()).file, table});
        if (artifact().fields.empty()) {
            takeFields();
        }
    });
}

void HanaEditor::takeFields() {
    m_external->proposeFields([this](const OfferedFields& offered) {
        document().edit(objectId(), Tr::tr("Take Fields"),
                        [&](Object& changed) { takeOfferedFields(changed, offered); });
    });
}

/// What the mappings of a single source say, as far as they are plain.
QString HanaEditor::proposedSelect() const {
    if (artifact().sources.size() != 1) {
        return {};
    }
    const HanaSource& source = artifact().sources.front();
    QStringList columns;
    for (const Field& field : artifact().fields) {
        const auto mapping = std::ranges::find(source.mappings, field.name, &HanaMapping::target);
        if (const Name column = sourceNameOf(field); mapping != source.mappings.end() && mapping->formula.isEmpty()) {
            columns << sqlSpelling(mapping->source.text()) +
                           (mapping->source == column ? QString() : " AS " + sqlSpelling(column.text()));
        }
    }
    return columns.isEmpty() ? QString()
                             : "SELECT " + columns.join(", ") + "\nFROM " + sqlSpelling(source.object.name.text());
}

void HanaEditor::chooseBinding(Binding binding) {
    m_formerSelect = artifact().sql.isEmpty() ? m_formerSelect : artifact().sql;
    m_formerTable = artifact().external.value_or(m_formerTable);
    m_writesSelect = binding == Binding::Select;
    editAs<HanaArtifact>(Tr::tr("Change Source"), [&](HanaArtifact& changed) {
        changed.sql = !m_writesSelect ? QString() : m_formerSelect.isEmpty() ? proposedSelect() : m_formerSelect;
        changed.external = binding == Binding::External ? std::optional(m_formerTable) : std::nullopt;
    });
    refresh();
    if (m_writesSelect) {
        m_pages->setCurrentWidget(m_selectPage);
    }
}

void HanaEditor::refresh() {
    const HanaArtifact& shown = artifact();
    const Binding binding = shown.external                           ? Binding::External
                            : m_writesSelect || !shown.sql.isEmpty() ? Binding::Select
                                                                     : Binding::None;
    m_kind->setCurrentIndex(static_cast<int>(shown.kind));
    showText(*m_schema, shown.schema);
    m_binding->setCurrentIndex(static_cast<int>(binding));
    m_external->setVisible(binding == Binding::External);
    m_external->setTable(shown.external.value_or(ExternalTable()));
    m_take->setEnabled(shown.external && !shown.external->table.isEmpty());
    m_remark->say(Icon::Hint, shown.external || !shown.sql.trimmed().isEmpty()
                                  ? QString()
                                  : Tr::tr("This artifact is metadata only: it appears in the lineage, but has no data "
                                           "for queries or loads."));
    m_pages->setTabVisible(m_pages->indexOf(m_selectPage), binding == Binding::Select || !shown.sql.isEmpty());
    m_select->setCode(shown.sql);
    const std::vector<Problem> problems = document().problemsOf(objectId());
    const auto error = std::ranges::find_if(problems, &Problem::isError);
    m_selectProblem->say(Icon::Error, error != problems.end() ? describe(*error, document().working()) : QString());
    m_sources->refresh();
}

} // namespace tributary
