#include "views/editors/new_object.h"

#include "model/base/tr.h"
#include "views/common/messages.h"
#include "views/editors/editor.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace tributary {
namespace {

Adso adsoLike(const Object* source) {
    Adso adso;
    for (Field field : source == nullptr ? std::span<const Field>() : source->fields()) {
        field.id = {};
        field.column.clear();
        field.update.reset();
        if (!isReserved(field.name)) {
            adso.fields.push_back(std::move(field));
        }
    }
    if (const auto* other = source == nullptr ? nullptr : source->as<Adso>()) {
        adso.keys = other->keyNames();
    }
    return adso;
}

/// Full where another DTP fetches the delta already.
std::optional<DtpMode> proposedMode(const Ends& ends, const Catalog& catalog) {
    const auto fetchesDelta = [&](const Object* object) {
        const auto* dtp = object->as<Dtp>();
        return dtp != nullptr && catalog.endsOf(*dtp) == ends && catalog.modeOf(*dtp) == DtpMode::Delta;
    };
    return ends && std::ranges::any_of(catalog.dependants(ends.target->id), fetchesDelta) ? std::optional(DtpMode::Full)
                                                                                          : std::nullopt;
}

QString titleForNew(ObjectType type) {
    switch (type) {
    case ObjectType::InfoArea: return Tr::tr("New InfoArea");
    case ObjectType::Adso: return Tr::tr("New ADSO");
    case ObjectType::Transformation: return Tr::tr("New Transformation");
    default: return Tr::tr("New DTP");
    }
}

} // namespace

Object proposedObject(ObjectType type, const Ends& ends, const Catalog& catalog) {
    const auto referenceTo = [&](const Object* end) {
        return end == nullptr ? Reference() : catalog.referenceTo(*end);
    };
    const Reference source = referenceTo(ends.source);
    const Reference target = referenceTo(ends.target);
    const Object* near = ends.target != nullptr ? ends.target : ends.source;
    Object object{.infoArea = near == nullptr ? Name() : near->infoArea};
    QString name;
    if (type == ObjectType::Adso) {
        object.definition = adsoLike(ends.source);
        object.descriptions = near == nullptr ? Descriptions() : near->descriptions;
        name = source.name.text().startsWith("DS_") ? source.name.text().sliced(3) : source.name.text();
    } else if (type == ObjectType::Transformation) {
        auto& transformation = object.definition.emplace<Transformation>(source, target);
        if (ends) {
            transformation.matchByName(ends.source->fields(), ends.target->fields());
            name = source.name.text() + "_TO_" + target.name.text();
        }
    } else if (type == ObjectType::Dtp) {
        object.definition = Dtp{.source = source, .target = target, .mode = proposedMode(ends, catalog)};
        name = ends ? "LOAD_" + target.name.text() : QString();
    }
    object.name = name.isEmpty() ? Name() : catalog.freeName(Name::proposedFor(name));
    return object;
}

NewObjectDialog::NewObjectDialog(Document& document, ObjectType type, const Object* selected, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_type(type),
      m_source(new ObjectBox(document, {ObjectType::DataSource, ObjectType::Adso},
                             type == ObjectType::Adso ? Tr::tr("None: start from scratch") : QString())),
      m_target(new ObjectBox(document, {ObjectType::Adso})),
      m_name(new QLineEdit),
      m_description(new QLineEdit),
      m_infoArea(new ObjectBox(document, {ObjectType::InfoArea}, Tr::tr("None"))),
      m_objection(plainLabel({}, TextStyle::Muted)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(titleForNew(type));
    setMinimumWidth(fontMetrics().horizontalAdvance('n') * 60);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_create = buttons->addButton(Tr::tr("Create"), QDialogButtonBox::AcceptRole);
    m_create->setObjectName("create");
    m_name->setObjectName("name");
    m_name->setMaxLength(Name::maxLength);
    m_infoArea->setObjectName("infoArea");
    auto* form = new QFormLayout(this);
    addEnds(*form);
    form->addRow(Tr::tr("&Name"), m_name);
    form->addRow(descriptionCaption(document.language()), m_description);
    form->addRow(Tr::tr("&InfoArea"), m_infoArea);
    m_objection->setWordWrap(false);
    form->addRow(m_objection);
    form->addRow(buttons);

    connect(m_name, &QLineEdit::textChanged, this, &NewObjectDialog::validate);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { m_document.open(View::Editor, m_document.add(entered())); });
    if (selected != nullptr) {
        startFrom(*selected);
    }
    propose();
    if (type == ObjectType::InfoArea || type == ObjectType::Adso) {
        m_name->selectAll();
        m_name->setFocus();
    }
}

void NewObjectDialog::addEnds(QFormLayout& form) {
    m_source->setObjectName("source");
    m_target->setObjectName("target");
    form.addRow(m_type == ObjectType::Adso ? Tr::tr("&Fields from") : Tr::tr("&Source"), m_source);
    form.addRow(Tr::tr("&Target"), m_target);
    form.setRowVisible(m_source, m_type != ObjectType::InfoArea);
    form.setRowVisible(m_target, m_type == ObjectType::Transformation || m_type == ObjectType::Dtp);
    for (const ObjectBox* box : {m_source, m_target}) {
        connect(box, &QComboBox::activated, this, &NewObjectDialog::propose);
    }
}

void NewObjectDialog::startFrom(const Object& selected) {
    const Reference reference = m_document.working().referenceTo(selected);
    const bool links = m_type == ObjectType::Transformation || m_type == ObjectType::Dtp;
    m_infoArea->setReference({.name = selected.type() == ObjectType::InfoArea ? selected.name : selected.infoArea});
    if (selected.type() == ObjectType::DataSource && m_type != ObjectType::InfoArea) {
        m_source->setReference(reference);
    } else if (selected.type() == ObjectType::Adso && links) {
        m_target->setReference(reference);
    } else if (const auto* transformation = selected.as<Transformation>();
               transformation != nullptr && m_type == ObjectType::Dtp) {
        m_source->setReference(transformation->source);
        m_target->setReference(transformation->target);
    }
}

Object NewObjectDialog::proposal() const {
    return proposedObject(m_type, {.source = m_source->object(), .target = m_target->object()}, m_document.working());
}

Object NewObjectDialog::entered() const {
    Object object = proposal();
    object.name = Name(m_name->text());
    setText(object.descriptions, m_document.language(), m_description->text());
    setFolder(object, m_infoArea->reference().name);
    return object;
}

void NewObjectDialog::propose() {
    const Object proposed = proposal();
    if (!m_name->isModified()) {
        m_name->setText(proposed.name.text());
    }
    if (!m_description->isModified()) {
        m_description->setText(textIn(proposed.descriptions, m_document.language()));
    }
    if (m_infoArea->reference().name.isEmpty()) {
        m_infoArea->setReference({.name = proposed.infoArea});
    }
    validate();
}

void NewObjectDialog::validate() {
    const bool links = m_type == ObjectType::Transformation || m_type == ObjectType::Dtp;
    const QString objection = links && (m_source->object() == nullptr || m_target->object() == nullptr)
                                  ? Tr::tr("Choose a source and a target.")
                                  : objectionToName(entered(), m_document.working());
    m_objection->setText(objection);
    m_create->setEnabled(objection.isEmpty());
}

} // namespace tributary
