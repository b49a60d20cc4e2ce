#include "views/editors/new_object.h"

#include "model/base/tr.h"
#include "model/catalog/provider_proposal.h"
#include "views/common/messages.h"
#include "views/editors/editor.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace tributary {
namespace {

QString titleForNew(ObjectType type) {
    switch (type) {
    case ObjectType::InfoArea: return Tr::tr("New InfoArea");
    case ObjectType::InfoObject: return Tr::tr("New InfoObject");
    case ObjectType::InfoSource: return Tr::tr("New InfoSource");
    case ObjectType::Adso: return Tr::tr("New ADSO");
    case ObjectType::OpenHub: return Tr::tr("New Open Hub Destination");
    case ObjectType::Transformation: return Tr::tr("New Transformation");
    case ObjectType::Dtp: return Tr::tr("New DTP");
    case ObjectType::ProcessChain: return Tr::tr("New Process Chain");
    case ObjectType::FiscalVariant: return Tr::tr("New Fiscal Year Variant");
    case ObjectType::ClassicDso: return Tr::tr("New Classic DataStore Object");
    case ObjectType::InfoCube: return Tr::tr("New InfoCube");
    case ObjectType::OpenOdsView: return Tr::tr("New Open ODS View");
    case ObjectType::HanaArtifact: return Tr::tr("New HANA Artifact");
    case ObjectType::CompositeProvider: return Tr::tr("New CompositeProvider");
    case ObjectType::MultiProvider: return Tr::tr("New MultiProvider");
    case ObjectType::InfoSet: return Tr::tr("New InfoSet");
    case ObjectType::HybridProvider: return Tr::tr("New HybridProvider");
    case ObjectType::AggregationLevel: return Tr::tr("New Aggregation Level");
    case ObjectType::RestrictedKeyFigure: return Tr::tr("New Restricted Key Figure");
    case ObjectType::CalculatedKeyFigure: return Tr::tr("New Calculated Key Figure");
    case ObjectType::Query: return Tr::tr("New Query");
    case ObjectType::Workbook: return Tr::tr("New Workbook");
    case ObjectType::Calendar: return Tr::tr("New Factory Calendar");
    case ObjectType::DataSource: break;
    }
    return {};
}

/// What an object of this type can start from.
ObjectTypes startingPointsOf(ObjectType type) {
    switch (type) {
    case ObjectType::InfoSource:
    case ObjectType::Adso:
    case ObjectType::ClassicDso:
    case ObjectType::InfoCube:
    case ObjectType::OpenHub:
    case ObjectType::Transformation: return sourceTypes;
    case ObjectType::Dtp: return dtpSourceTypes;
    case ObjectType::ProcessChain: return {ObjectType::Dtp};
    case ObjectType::OpenOdsView: return openOdsSourceTypes;
    case ObjectType::HybridProvider: return adsoTypes;
    case ObjectType::Workbook: return {ObjectType::Query};
    default: return virtualTypes.contains(type) || uidTypes.contains(type) ? reportingTypes : ObjectTypes();
    }
}

/// Whether it is nothing without a provider.
bool needsProvider(ObjectType type) {
    return keyFigureTypes.contains(type) || type == ObjectType::Query || type == ObjectType::AggregationLevel;
}

bool canStartFrom(ObjectType type, const Object& source) {
    return !(virtualTypes.contains(type) || needsProvider(type)) || isReportable(source);
}

QString startingCaptionOf(ObjectType type) {
    switch (type) {
    case ObjectType::Transformation:
    case ObjectType::Dtp:
    case ObjectType::OpenOdsView:
    case ObjectType::HanaArtifact: return Tr::tr("&Source");
    case ObjectType::ProcessChain: return Tr::tr("&First DTP");
    case ObjectType::Workbook: return Tr::tr("&First query");
    default:
        return needsProvider(type)             ? Tr::tr("&Provider")
               : compositeTypes.contains(type) ? Tr::tr("&First provider")
                                               : Tr::tr("&Fields from");
    }
}

/// The text of the choice of nothing; empty where there is no such choice.
QString blankStartOf(ObjectType type) {
    if (type == ObjectType::Transformation || type == ObjectType::Dtp || needsProvider(type)) {
        return {};
    }
    return type == ObjectType::OpenOdsView ? Tr::tr("A table of another SQLite file")
                                           : Tr::tr("None: start from scratch");
}

} // namespace

QString describeLeftOut(const std::vector<Name>& fields) {
    constexpr std::size_t mostNamed = 8;
    QStringList names;
    for (const Name& field : std::span(fields).first(std::min(fields.size(), mostNamed))) {
        names << field.text();
    }
    return Tr::tr("No rule is proposed for %1: after deltas, the target could differ from one that is loaded anew.")
        .arg(names.join(", ") + (fields.size() > mostNamed ? ", …" : ""));
}

void createAndOpen(Document& document, Object object) {
    const std::vector<Name> leftOut =
        object.type() == ObjectType::Transformation ? proposeRules(object, document.working()) : std::vector<Name>();
    document.open(View::Editor, document.add(std::move(object)));
    if (!leftOut.empty()) {
        Q_EMIT document.noticed(describeLeftOut(leftOut));
    }
}

NewObjectDialog::NewObjectDialog(Document& document, ObjectType type, const Object* selected, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_type(type),
      m_source(new ObjectBox(document, startingPointsOf(type), blankStartOf(type))),
      m_target(new ObjectBox(document, type == ObjectType::Dtp ? dtpTargetTypes : targetTypes)),
      m_kind(new QComboBox),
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
    addChoices(*form);
    form->addRow(Tr::tr("&Name"), m_name);
    form->addRow(descriptionCaption(document.language()), m_description);
    form->addRow(Tr::tr("&InfoArea"), m_infoArea);
    m_objection->setWordWrap(false);
    form->addRow(m_objection);
    form->addRow(buttons);

    connect(m_name, &QLineEdit::textChanged, this, &NewObjectDialog::validate);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { createAndOpen(m_document, entered()); });
    if (selected != nullptr) {
        startFrom(*selected);
    }
    propose();
    if (!links() && (!needsProvider(type) || m_source->object() != nullptr)) {
        m_name->selectAll();
        m_name->setFocus();
    }
}

void NewObjectDialog::addChoices(QFormLayout& form) {
    m_source->setObjectName("source");
    m_source->setExcluded([this](const Object& source) { return !canStartFrom(m_type, source); });
    m_target->setObjectName("target");
    m_kind->setObjectName("kind");
    for (const InfoObjectKind kind : allValues<InfoObjectKind>()) {
        m_kind->addItem(labelOf(kind));
    }
    form.addRow(startingCaptionOf(m_type), m_source);
    form.addRow(Tr::tr("&Target"), m_target);
    form.addRow(Tr::tr("&Kind"), m_kind);
    form.setRowVisible(m_source, !startingPointsOf(m_type).isEmpty());
    form.setRowVisible(m_target, links());
    form.setRowVisible(m_kind, m_type == ObjectType::InfoObject);
    for (const ObjectBox* box : {m_source, m_target}) {
        connect(box, &QComboBox::activated, this, &NewObjectDialog::propose);
    }
}

void NewObjectDialog::startFrom(const Object& selected) {
    const Catalog& catalog = m_document.working();
    const ObjectType type = selected.type();
    const Reference reference = catalog.referenceTo(selected);
    m_infoArea->setReference({.name = type == ObjectType::InfoArea ? selected.name : selected.infoArea});
    if (const auto* transformation = selected.as<Transformation>();
        transformation != nullptr && m_type == ObjectType::Dtp) {
        if (const auto dtp = proposedDtpFor(*transformation, catalog)) {
            m_source->setReference(dtp->as<Dtp>()->source);
            m_target->setReference(dtp->as<Dtp>()->target);
        }
    } else if (links() && catalog.provider(reference, dtpTargetTypes) != nullptr) {
        m_target->setReference(reference);
    } else if (const Object* source = catalog.provider(reference, startingPointsOf(m_type));
               type != m_type && source != nullptr && canStartFrom(m_type, *source)) {
        m_source->setReference(reference);
    } else if (const auto* query = selected.as<Query>(); query != nullptr && needsProvider(m_type)) {
        m_source->setReference(query->provider);
    } else if (const auto* keyFigure = selected.as<ReusableKeyFigure>();
               keyFigure != nullptr && needsProvider(m_type)) {
        m_source->setReference(keyFigure->provider);
    }
}

Object NewObjectDialog::entered() const {
    Object object = m_proposal;
    object.name = Name(m_name->text());
    setText(object.descriptions, m_document.language(), m_description->text());
    setFolder(object, m_infoArea->reference().name);
    if (m_type == ObjectType::InfoObject) {
        object.definition = usualInfoObject(static_cast<InfoObjectKind>(m_kind->currentIndex()));
    } else if (auto* hub = object.as<OpenHub>()) {
        hub->file = object.name.text().section('/', -1).toLower() + ".csv";
    } else if (auto* view = object.as<OpenOdsView>(); view != nullptr && view->source.name.isEmpty()) {
        view->external.emplace();
    }
    return object;
}

void NewObjectDialog::propose() {
    m_proposal =
        proposedObject(m_type, {.source = m_source->object(), .target = m_target->object()}, m_document.working());
    if (!m_name->isModified()) {
        m_name->setText(m_proposal.name.text());
    }
    if (!m_description->isModified()) {
        m_description->setText(textIn(m_proposal.descriptions, m_document.language()));
    }
    if (m_infoArea->reference().name.isEmpty()) {
        m_infoArea->setReference({.name = m_proposal.infoArea});
    }
    validate();
}

void NewObjectDialog::validate() {
    const QString objection = links() && (m_source->object() == nullptr || m_target->object() == nullptr)
                                  ? Tr::tr("Choose a source and a target.")
                              : needsProvider(m_type) && m_source->object() == nullptr
                                  ? Tr::tr("Choose a provider.")
                                  : objectionToName(entered(), m_document.working());
    m_objection->setText(objection);
    m_create->setEnabled(objection.isEmpty());
}

} // namespace tributary
