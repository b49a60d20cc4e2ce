#include "views/chains/step_dialogs.h"

#include "model/base/tr.h"
#include "views/common/form_dialog.h"

#include <QCheckBox>
#include <QFormLayout>

namespace tributary {
namespace {

const Object& objectChosenIn(const ObjectBox& box) {
    if (box.object() == nullptr) {
        throw Error(Error::Code::Refused, box.count() == 0 ? Tr::tr("The project has no object for this step yet.")
                                                           : Tr::tr("Choose an object."));
    }
    return *box.object();
}

} // namespace

bool suitsStep(const Object& object, ObjectId chain, StepKind kind) {
    switch (kind) {
    case StepKind::Activate: return object.shape().activates();
    case StepKind::CleanLog: return object.shape().has(Table::ChangeLog);
    default: return objectTypesOf(kind).contains(object.type()) && object.id != chain;
    }
}

ObjectBox* stepObjectBox(Document& document, ObjectId chain, StepKind kind) {
    auto* box = new ObjectBox(document, objectTypesOf(kind));
    box->setObjectName("stepObject");
    box->setExcluded([chain, kind](const Object& object) { return !suitsStep(object, chain, kind); });
    return box;
}

ChainStep stepFor(StepKind kind, const Reference& object) {
    constexpr int usualDays = 30;
    return {.kind = kind, .object = object, .olderThanDays = kind == StepKind::CleanLog ? usualDays : 0};
}

void askForSteps(Document& document, ObjectId chain, StepKind kind, QWidget* parent,
                 std::function<void(const std::vector<ChainStep>&)> chosen) {
    auto* dialog = new FormDialog(Tr::tr("Add Step"),
                                  Tr::tr("It follows what is chosen in the chain, or else comes last."), parent);
    ObjectBox* box = stepObjectBox(document, chain, kind);
    auto* activates = new QCheckBox(Tr::tr("Then &activate its target"));
    activates->setObjectName("thenActivate");
    activates->setChecked(true);
    dialog->form().addRow(labelOf(kind), box);
    dialog->form().addRow(QString(), activates);
    dialog->form().setRowVisible(activates, kind == StepKind::Dtp);
    const auto activation = [&document, box] {
        const Dtp* dtp = box->object() != nullptr ? box->object()->as<Dtp>() : nullptr;
        return dtp != nullptr ? activationAfter(*dtp, document.working()) : std::nullopt;
    };
    QObject::connect(box, &QComboBox::activated, dialog, [activates, activation] {
        activates->setEnabled(activation().has_value());
        activates->setChecked(activates->isEnabled());
    });
    dialog->onAccept(Tr::tr("Add"), [=, chosen = std::move(chosen)] {
        objectChosenIn(*box);
        std::vector<ChainStep> steps{stepFor(kind, box->reference())};
        if (const auto next = activation(); next && activates->isChecked()) {
            steps.push_back(*next);
        }
        dialog->accept();
        chosen(steps);
    });
    dialog->open();
}

bool isLoaded(const Object& provider, const Catalog& catalog) {
    return providerTypes.contains(provider.type()) &&
           std::ranges::any_of(catalog.dependants(provider.id), [&](const Object* object) {
               const Ends ends = object->as<Dtp>() != nullptr ? catalog.endsOf(*object->as<Dtp>()) : Ends();
               return ends && ownerOf(ends.target->id) == ownerOf(provider.id) && ends.source != ends.target;
           });
}

void askForLoadedProvider(Document& document, QWidget* parent, std::function<void(ObjectId)> chosen) {
    auto* dialog = new FormDialog(Tr::tr("Add a Whole Data Flow"),
                                  Tr::tr("Adds every DTP and activation between the sources and this provider, in "
                                         "their order. What its rules look up is loaded first."),
                                  parent);
    auto* box = new ObjectBox(document, providerTypes);
    box->setObjectName("stepObject");
    box->setExcluded([&document](const Object& object) { return !isLoaded(object, document.working()); });
    dialog->form().addRow(Tr::tr("&Provider"), box);
    dialog->onAccept(Tr::tr("Add"), [dialog, box, chosen = std::move(chosen)] {
        const ObjectId provider = ownerOf(objectChosenIn(*box).id);
        dialog->accept();
        chosen(provider);
    });
    dialog->open();
}

} // namespace tributary
