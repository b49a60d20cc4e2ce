#include "views/providers/provider_editor.h"

#include "model/base/tr.h"
#include "model/catalog/provider_proposal.h"
#include "views/common/form_dialog.h"
#include "views/editors/field_grid.h"
#include "views/editors/new_object.h"
#include "views/providers/provider_rows.h"

#include <QAction>
#include <QFormLayout>
#include <QTabWidget>

namespace tributary {

ProviderEditor::ProviderEditor(Document& document, ObjectId id) : Editor(document, id) {
    QAction* query = localAction(this, "newQueryOnProvider", Icon::Add, Tr::tr("New Query"), {}, [this] {
        (new NewObjectDialog(this->document(), ObjectType::Query, object(), this))->open();
    });
    query->setIcon(iconOf(ObjectType::Query));
    addHeaderAction(query);
    addHeaderView(View::Data);
    addHeaderView(View::Lineage);
}

QTabWidget& ProviderEditor::addPages(const QString& fieldsTitle) {
    m_fields = new FieldGrid(document(), objectId());
    m_fields->layout()->setContentsMargins(0, 4, 0, 0);
    m_pages = new QTabWidget;
    m_pages->setObjectName("pages");
    m_pages->setDocumentMode(true);
    m_pages->addTab(m_fields, fieldsTitle);
    m_pages->addTab(new ProviderRows(document(), objectId(), ProviderRows::Version::Draft), Tr::tr("Preview"));
    body().addWidget(m_pages, 1);
    setFocusProxy(m_fields);
    connect(m_pages, &QTabWidget::currentChanged, this, [this] { setFocusProxy(m_pages->currentWidget()); });
    return *m_pages;
}

void ProviderEditor::reveal(const Name& field) {
    if (m_pages != nullptr) {
        m_pages->setCurrentWidget(m_fields);
        m_fields->reveal(field);
    }
}

ObjectBox* makeProviderBox(Document& document, ObjectId reader, ObjectTypes types) {
    auto* box = new ObjectBox(document, types);
    box->setObjectName("provider");
    box->setExcluded([reader](const Object& object) { return object.id == reader || !isReportable(object); });
    return box;
}

void askForProvider(Document& document, ObjectId reader, ObjectTypes types, QWidget* parent,
                    std::function<void(const Object&)> chosen, bool replaces) {
    auto* dialog =
        new FormDialog(replaces ? Tr::tr("Replace Provider") : Tr::tr("Add Provider"),
                       replaces ? Tr::tr("The assignments and join conditions stay.")
                                : Tr::tr("Its fields are matched by name, and you can change that afterwards."),
                       parent);
    ObjectBox* box = makeProviderBox(document, reader, types);
    dialog->form().addRow(Tr::tr("&Provider"), box);
    dialog->onAccept(replaces ? Tr::tr("Replace") : Tr::tr("Add"), [dialog, box, chosen = std::move(chosen)] {
        if (box->object() == nullptr) {
            throw Error(Error::Code::NotFound, Tr::tr("Choose a provider."));
        }
        chosen(*box->object());
        dialog->accept();
    });
    dialog->open();
}

} // namespace tributary
