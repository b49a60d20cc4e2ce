#include "views/editors/editor.h"

#include "model/base/tr.h"
#include "views/common/messages.h"

#include <QAction>

namespace tributary {

Name folderOf(const Object& object) {
    const auto* area = object.as<InfoArea>();
    return area != nullptr && !area->parent.isEmpty() ? area->parent : object.infoArea;
}

void setFolder(Object& object, const Name& infoArea) {
    auto* area = object.as<InfoArea>();
    object.infoArea = {};
    (area != nullptr ? area->parent : object.infoArea) = infoArea;
}

Editor::Editor(Document& document, ObjectId id)
    : Tab(document, id),
      m_title(plainLabel({}, TextStyle::Title)),
      m_state(plainLabel({}, TextStyle::Muted)),
      m_objection(plainLabel()),
      m_actions(new QHBoxLayout),
      m_name(new QLineEdit),
      m_infoArea(new ObjectBox(document, {ObjectType::InfoArea}, Tr::tr("None"))),
      m_body(new QVBoxLayout) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->addLayout(makeTitleRow());
    layout->addLayout(makeFormRow());
    layout->addWidget(m_objection);
    layout->addSpacing(2);
    layout->addLayout(m_body, 1);
    m_objection->hide();

    const auto refreshAll = [this] {
        if (object() != nullptr) {
            refreshHeader();
            refresh();
        }
    };
    connect(&document, &Document::changed, this, refreshAll);
    for (const auto signal : {&Document::stored, &Document::problemsChanged, &Document::languageChanged}) {
        connect(&document, signal, this, refreshAll);
    }
    refreshHeader();
}

QLayout* Editor::makeTitleRow() {
    m_title->setMinimumWidth(60);
    m_state->setWordWrap(false);
    m_state->setObjectName("state");
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_actions->setSpacing(2);
    auto* row = new QHBoxLayout;
    row->addWidget(m_title);
    row->addSpacing(4);
    row->addWidget(m_state, 1);
    row->addLayout(m_actions);
    return row;
}

QLayout* Editor::makeFormRow() {
    m_name->setObjectName("name");
    m_name->setMaxLength(Name::maxLength);
    // The line also reports this when it loses the focus because the editor is being destroyed.
    connect(m_name, &QLineEdit::editingFinished, this, [this, line = m_name] {
        if (line->isModified()) {
            rename();
        }
    });
    connect(m_name, &QLineEdit::textEdited, m_objection, &QWidget::hide);
    m_infoArea->setObjectName("infoArea");
    m_infoArea->setExcluded([this](const Object& area) { return area.id == objectId(); });
    connect(m_infoArea, &QComboBox::activated, this, [this] {
        document().edit(objectId(), Tr::tr("Change InfoArea"),
                        [this](Object& object) { setFolder(object, m_infoArea->reference().name); });
    });
    m_descriptions = new DescriptionEdits([this](const Language& language, const QString& text) {
        document().edit(
            objectId(), Tr::tr("Change Description"),
            [&](Object& object) { setText(object.descriptions, language, text); }, "description " + language.code());
    });
    auto* row = new QHBoxLayout;
    row->addWidget(captioned(Tr::tr("Name"), m_name), 4, Qt::AlignTop);
    row->addWidget(captioned(Tr::tr("InfoArea"), m_infoArea), 3, Qt::AlignTop);
    row->addWidget(m_descriptions, 10);
    return row;
}

void Editor::addHeaderAction(QAction* action) {
    addButton(*m_actions, action);
}

void Editor::addHeaderView(View view) {
    const auto open = [this, view] { document().open(view, objectId()); };
    switch (view) {
    case View::Data: addHeaderAction(localAction(this, "showData", Icon::Data, Tr::tr("Data"), {}, open)); break;
    case View::Manage: addHeaderAction(localAction(this, "manage", Icon::Manage, Tr::tr("Manage"), {}, open)); break;
    case View::Lineage:
        addHeaderAction(localAction(this, "showLineage", Icon::Lineage, Tr::tr("Lineage"), {}, open));
        break;
    case View::Editor: break;
    }
}

void Editor::startRenaming() {
    m_name->setFocus();
    m_name->selectAll();
}

void Editor::rename() {
    if (object() == nullptr) {
        return;
    }
    Object renamed = *object();
    renamed.name = Name(m_name->text());
    m_name->setModified(false);
    if (renamed.name != object()->name) {
        const QString objection = objectionToName(renamed, document().working());
        m_objection->setText(Tr::tr("Not renamed to \"%1\". %2").arg(renamed.name.text(), objection));
        m_objection->setVisible(!objection.isEmpty());
        if (objection.isEmpty()) {
            document().edit(objectId(), Tr::tr("Rename %1").arg(object()->name.text()),
                            [&](Object& object) { object.name = renamed.name; });
        }
    }
    refreshHeader();
}

QString Editor::stateText() const {
    QStringList parts{labelOf(object()->type()), labelOf(document().stateOf(objectId()))};
    if (const auto errors = std::ranges::count_if(document().problemsOf(objectId()), &Problem::isError); errors > 0) {
        parts << Tr::tr("%Ln error(s)", nullptr, static_cast<int>(errors));
    }
    return parts.join(" · ");
}

void Editor::refreshHeader() {
    const Object& shown = *object();
    m_title->setText(shown.name.text());
    m_state->setText(stateText());
    if (!m_name->isModified()) {
        showText(*m_name, shown.name.text());
    }
    m_infoArea->setReference({.name = folderOf(shown)});
    m_descriptions->setDescriptions(document().working().languages(), shown.descriptions);
}

} // namespace tributary
