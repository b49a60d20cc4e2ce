#include "views/providers/open_ods_editor.h"

#include "model/base/tr.h"
#include "model/catalog/view_flow.h"
#include "views/common/form_dialog.h"
#include "views/common/messages.h"
#include "views/flows/field_boxes.h"
#include "views/providers/external_table_bar.h"

#include <QAction>
#include <QFormLayout>
#include <QTabWidget>

namespace tributary {

OpenOdsEditor::OpenOdsEditor(Document& document, ObjectId id)
    : ProviderEditor(document, id),
      m_origin(new QComboBox),
      m_source(new ObjectBox(document, openOdsSourceTypes)),
      m_external(new ExternalTableBar(document)),
      m_semantics(new QComboBox),
      m_text(fieldBox("textField", &OpenOdsView::textField)),
      m_language(fieldBox("languageField", &OpenOdsView::languageField)) {
    m_persist = localAction(this, "persist", Icon::Add, Tr::tr("Generate Data Flow…"), {}, [this] { askToPersist(); });
    m_persist->setIcon(iconOf(ObjectType::Dtp));
    m_persist->setToolTip(Tr::tr("Creates an ADSO, a transformation and a DTP that store what the view shows."));
    addHeaderAction(m_persist);
    body().addLayout(makeSourceRow());
    body().addWidget(makeSemanticsRow());
    addPages(Tr::tr("Fields"));
    refresh();
}

QLayout* OpenOdsEditor::makeSourceRow() {
    m_origin->setObjectName("origin");
    m_origin->addItems({Tr::tr("An object of the project"), Tr::tr("Another SQLite file")});
    m_source->setObjectName("source");
    m_source->setExcluded([](const Object& source) { return !isReportable(source); });
    connect(m_origin, &QComboBox::activated, this, [this](int index) { chooseOrigin(index == 1); });
    connect(m_source, &QComboBox::activated, this, [this] {
        if (const Reference source = m_source->reference(); source != view().source) {
            editSource([&](OpenOdsView& changed) { changed.source = source; });
            takeFields(true);
        }
    });
    connect(m_external, &ExternalTableBar::fileEdited, this, [this](const QString& file) {
        editSource(
            [&](OpenOdsView& changed) { changed.external = {file, changed.external.value_or(ExternalTable()).table}; });
    });
    connect(m_external, &ExternalTableBar::tableChosen, this, [this](const QString& table) {
        editSource(
            [&](OpenOdsView& changed) { changed.external = {changed.external.value_or(ExternalTable()).file, table}; });
        takeFields(true);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(captioned(Tr::tr("Reads"), m_origin), 4, Qt::AlignTop);
    row->addWidget(captioned(Tr::tr("DataSource, ADSO or HANA artifact"), m_source), 13, Qt::AlignTop);
    row->addWidget(m_external, 13, Qt::AlignTop);
    return row;
}

QWidget* OpenOdsEditor::makeSemanticsRow() {
    m_semantics->setObjectName("semantics");
    for (const Semantics semantics : allValues<Semantics>()) {
        m_semantics->addItem(labelOf(semantics));
    }
    connect(m_semantics, &QComboBox::activated, this, [this](int index) {
        editAs<OpenOdsView>(Tr::tr("Change Semantics"),
                            [index](OpenOdsView& changed) { changeSemantics(changed, static_cast<Semantics>(index)); });
    });
    m_take = localAction(this, "takeFields", Icon::Import, Tr::tr("Take Fields"), {}, [this] { takeFields(false); });
    m_take->setToolTip(Tr::tr("Adds the fields of the source that are missing here."));
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    addButton(*buttons, m_take);
    buttons->setAlignment(Qt::AlignBottom);
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(captioned(Tr::tr("Semantics"), m_semantics), 4);
    row->addWidget(captioned(Tr::tr("Text field"), m_text), 4);
    row->addWidget(captioned(Tr::tr("Language field"), m_language), 4);
    row->addLayout(buttons, 5);
    return widget;
}

FieldBox* OpenOdsEditor::fieldBox(const char* name, Name OpenOdsView::* member) {
    return new FieldBox(name, [this, member](const Name& field) {
        editAs<OpenOdsView>(Tr::tr("Change Semantics"), [&](OpenOdsView& changed) { changed.*member = field; });
    });
}

void OpenOdsEditor::editSource(const std::function<void(OpenOdsView&)>& modify) {
    editAs<OpenOdsView>(Tr::tr("Change Source"), modify, "source " + QString::number(++m_sourceChanges));
}

void OpenOdsEditor::chooseOrigin(bool isExternal) {
    editSource([&](OpenOdsView& changed) {
        if (isExternal && !changed.external) {
            m_formerSource = std::exchange(changed.source, {});
            changed.external = m_formerTable;
        } else if (!isExternal && changed.external) {
            m_formerTable = *changed.external;
            changed.external.reset();
            changed.source = m_formerSource;
        }
    });
}

void OpenOdsEditor::takeFields(bool isNewSource) {
    const auto take = [this, isNewSource](const OfferedFields& offered) {
        const auto change = [&](Object& changed) {
            if (isNewSource) {
                keepOfferedFields(changed, offered);
            }
            takeOfferedFields(changed, offered);
        };
        document().edit(objectId(), Tr::tr("Take Fields"), change,
                        isNewSource ? "source " + QString::number(m_sourceChanges) : QString());
    };
    if (view().external) {
        m_external->proposeFields(take);
    } else if (const Object* source = m_source->object()) {
        take(fieldsOfferedBy(*source));
    }
}

void OpenOdsEditor::askToPersist() {
    auto* dialog = new FormDialog(
        Tr::tr("Generate Data Flow"),
        view().keys.empty()
            ? Tr::tr("Creates an ADSO, a transformation and a DTP. The view has no key, so each run adds all its "
                     "records to the ADSO.")
            : Tr::tr("Creates an ADSO, a transformation and a DTP. Each run brings the ADSO up to date with the view."),
        this);
    auto* name = new QLineEdit(document().working().freeName(Name(object()->name.text() + "_STORED")).text());
    name->setObjectName("adsoName");
    name->setMaxLength(Name::maxLength);
    dialog->form().addRow(Tr::tr("&Name of the ADSO"), name);
    dialog->onAccept(Tr::tr("Generate"), [this, dialog, name] {
        const Object adso{.name = Name(name->text())};
        if (const QString objection = objectionToName(adso, document().working()); !objection.isEmpty()) {
            throw Error(Error::Code::Refused, objection);
        }
        ViewFlow flow;
        document().change(Tr::tr("Generate Data Flow"),
                          [&](Catalog& catalog) { flow = addViewFlow(catalog, objectId(), adso.name); });
        dialog->accept();
        document().open(View::Editor, flow.dtp);
    });
    dialog->open();
}

void OpenOdsEditor::refresh() {
    const OpenOdsView& shown = view();
    m_origin->setCurrentIndex(shown.external ? 1 : 0);
    m_source->setReference(shown.source);
    m_source->parentWidget()->setVisible(!shown.external);
    m_external->setVisible(shown.external.has_value());
    m_external->setTable(shown.external.value_or(ExternalTable()));
    m_semantics->setCurrentIndex(static_cast<int>(shown.semantics));
    std::vector<Field> texts(1); // The choice of none.
    std::ranges::copy_if(shown.fields, std::back_inserter(texts), [](const Field& field) {
        return field.type.data == DataType::Char || field.type.data == DataType::String;
    });
    for (const auto& [box, field] : {std::pair(m_text, shown.textField), std::pair(m_language, shown.languageField)}) {
        box->present(texts, field);
        box->setEnabled(shown.semantics != Semantics::Facts || !field.isEmpty());
    }
    m_take->setEnabled(shown.external ? !shown.external->table.isEmpty() : m_source->object() != nullptr);
    m_persist->setEnabled(!shown.fields.empty());
}

} // namespace tributary
