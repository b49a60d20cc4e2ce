#include "views/editors/adso_editor.h"

#include "model/base/tr.h"
#include "views/common/messages.h"
#include "views/editors/field_grid.h"
#include "views/editors/storage_page.h"
#include "views/editors/table_diagram.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QRadioButton>
#include <QScrollArea>
#include <QTabWidget>

namespace tributary {
namespace {

enum AdsoPage : std::uint8_t { FieldsPage, KindPage, IndexPage };

} // namespace

AdsoEditor::AdsoEditor(Document& document, ObjectId id)
    : Editor(document, id),
      m_pages(new QTabWidget),
      m_fields(new FieldGrid(document, id)),
      m_kinds(new QButtonGroup(this)),
      m_options(new QWidget),
      m_diagram(new TableDiagram),
      m_explanation(plainLabel({}, TextStyle::Muted)),
      m_storage(new StoragePage(std::bind_front(&AdsoEditor::editAs<Adso>, this))) {
    for (const View view : {View::Data, View::Manage, View::Lineage}) {
        addHeaderView(view);
    }
    m_fields->layout()->setContentsMargins(0, 4, 0, 0);
    m_pages->setObjectName("pages");
    m_pages->setDocumentMode(true);
    m_pages->addTab(m_fields, Tr::tr("Fields"));
    m_pages->addTab(makeKindPage(), QString());
    m_pages->addTab(m_storage, Tr::tr("Indexes and Partitions"));
    body().addWidget(m_pages);
    setFocusProxy(m_fields);
    refresh();
}

QWidget* AdsoEditor::makeKindPage() {
    auto* choices = new QVBoxLayout;
    choices->setSpacing(3);
    for (const AdsoKind kind : allValues<AdsoKind>()) {
        auto* button = new QRadioButton(labelOf(kind));
        button->setObjectName(keyword(kind));
        m_kinds->addButton(button, static_cast<int>(kind));
        choices->addWidget(button);
    }
    connect(m_kinds, &QButtonGroup::idClicked, this, [this](int kind) { chooseKind(static_cast<AdsoKind>(kind)); });

    auto* options = new QVBoxLayout(m_options);
    options->setContentsMargins(0, 10, 0, 0);
    options->setSpacing(3);
    m_changeLog = makeOption("changeLog", Tr::tr("Write change log"),
                             Tr::tr("Needed for deltas to other objects and for rollback."), &Adso::changeLog);
    m_snapshot = makeOption("snapshot", Tr::tr("Snapshot support"),
                            Tr::tr("Each request is the whole data set: keys that it lacks are deleted. All fields "
                                   "must overwrite."),
                            &Adso::snapshot);
    m_unique =
        makeOption("uniqueRecords", Tr::tr("Unique records"),
                   Tr::tr("A key that is already active, or comes twice, fails the activation."), &Adso::uniqueRecords);
    choices->addWidget(m_options);
    choices->addStretch();

    m_explanation->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    auto* picture = new QVBoxLayout;
    picture->addWidget(m_explanation);
    picture->addWidget(m_diagram, 1);
    auto* page = new QWidget;
    auto* layout = new QHBoxLayout(page);
    layout->setSpacing(24);
    layout->addLayout(choices);
    layout->addLayout(picture, 1);
    auto* scrolling = new QScrollArea;
    scrolling->setFrameShape(QFrame::NoFrame);
    scrolling->setWidgetResizable(true);
    scrolling->setWidget(page);
    return scrolling;
}

// A kind drops the indexes and options that it cannot have. Looking through the kinds must not cost them.
void AdsoEditor::chooseKind(AdsoKind kind) {
    if (const Adso& current = std::get<Adso>(object()->definition); current != m_afterKinds) {
        m_beforeKinds = current;
    }
    m_afterKinds = m_beforeKinds;
    m_afterKinds.changeKind(kind);
    editAs<Adso>(Tr::tr("Change Kind"), [this](Adso& adso) { adso = m_afterKinds; });
}

QCheckBox* AdsoEditor::makeOption(const char* name, const QString& text, const QString& explanation,
                                  bool Adso::* option) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(plainToolTip(explanation));
    connect(box, &QCheckBox::clicked, this, [this, option](bool checked) {
        editAs<Adso>(Tr::tr("Change Options"), [&](Adso& adso) { adso.*option = checked; });
    });
    m_options->layout()->addWidget(box);
    return box;
}

void AdsoEditor::refresh() {
    const Adso& adso = std::get<Adso>(object()->definition);
    for (const AdsoKind kind : allValues<AdsoKind>()) {
        const bool isAllowed =
            adso.form == ObjectType::Adso || (adso.form == ObjectType::InfoCube) == (kind == AdsoKind::DataMart);
        m_kinds->button(static_cast<int>(kind))->setVisible(isAllowed || kind == adso.kind);
    }
    m_kinds->button(static_cast<int>(adso.kind))->setChecked(true);
    m_pages->setTabText(KindPage, Tr::tr("Kind: %1").arg(labelOf(adso.kind)));
    m_options->setVisible(adso.offersOptions());
    m_changeLog->setChecked(adso.changeLog);
    m_snapshot->setChecked(adso.snapshot);
    m_unique->setChecked(adso.uniqueRecords);
    m_snapshot->setEnabled(adso.snapshot || !adso.uniqueRecords);
    m_unique->setEnabled(adso.uniqueRecords || !adso.snapshot);
    m_explanation->setText(explanationOf(adso.kind));
    m_diagram->setAdso(adso);
    m_pages->setTabEnabled(IndexPage, adso.has(Table::Active) || !adso.indexes.empty() || adso.partitions);
    m_storage->setAdso(adso);
}

void AdsoEditor::reveal(const Name& field) {
    if (!field.isEmpty()) {
        m_pages->setCurrentIndex(FieldsPage);
        m_fields->reveal(field);
    }
}

} // namespace tributary
