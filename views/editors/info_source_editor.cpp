#include "views/editors/info_source_editor.h"

#include "model/base/tr.h"
#include "views/common/messages.h"
#include "views/editors/field_grid.h"
#include "views/editors/new_object.h"

#include <QMenu>
#include <QToolButton>

namespace tributary {

InfoSourceEditor::InfoSourceEditor(Document& document, ObjectId id)
    : Editor(document, id), m_fields(new FieldGrid(document, id)), m_flow(plainLabel({}, TextStyle::Muted)) {
    auto* menu = new QMenu(this);
    menu->setTitle(Tr::tr("Transformations"));
    menu->setIcon(iconOf(ObjectType::Transformation));
    menu->menuAction()->setObjectName("transformations");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listTransformations(*menu); });
    addHeaderAction(menu->menuAction());
    findChild<QToolButton*>("transformations")->setPopupMode(QToolButton::InstantPopup);
    addHeaderView(View::Lineage);
    m_flow->setObjectName("flow");
    body().addWidget(m_flow);
    body().addWidget(m_fields, 1);
    setFocusProxy(m_fields);
    refresh();
}

void InfoSourceEditor::listTransformations(QMenu& menu) {
    menu.clear();
    for (const Object* dependant : document().working().dependants(objectId())) {
        if (dependant->type() == ObjectType::Transformation) {
            menu.addAction(iconOf(dependant->type()), withoutMnemonic(dependant->name.text()), this,
                           [this, id = dependant->id] { document().open(View::Editor, id); });
        }
    }
    menu.addSeparator();
    menu.addAction(iconOf(Icon::Add), Tr::tr("New &Transformation…"), this,
                   [this] { (new NewObjectDialog(document(), ObjectType::Transformation, object(), this))->open(); });
}

void InfoSourceEditor::refresh() {
    const Catalog& catalog = document().working();
    QStringList sources;
    QStringList targets;
    for (const Object* dependant : catalog.dependants(objectId())) {
        if (const auto* transformation = dependant->as<Transformation>()) {
            const bool feeds = catalog.endsOf(*transformation).target == object();
            (feeds ? sources : targets) << (feeds ? transformation->source : transformation->target).text();
        }
    }
    m_flow->setText(sources.isEmpty() || targets.isEmpty()
                        ? Tr::tr("An InfoSource stores nothing. It needs a transformation into it and one out of it; "
                                 "a DTP runs both.")
                        : Tr::tr("Records pass through from %1 to %2.").arg(sources.join(", "), targets.join(", ")));
}

void InfoSourceEditor::reveal(const Name& field) {
    m_fields->reveal(field);
}

} // namespace tributary
