#include "views/flows/routine_page.h"

#include "model/base/tr.h"
#include "model/catalog/rule_context.h"
#include "views/code/routine_editor.h"
#include "views/common/messages.h"
#include "views/editors/controls.h"
#include "views/sources/status_line.h"

#include <QAction>

namespace tributary {
namespace {

QString Transformation::* codeMemberOf(RoutineKind kind) {
    return kind == RoutineKind::Start ? &Transformation::startRoutine
           : kind == RoutineKind::End ? &Transformation::endRoutine
                                      : &Transformation::expertRoutine;
}

QString purposeOf(RoutineKind kind) {
    switch (kind) {
    case RoutineKind::Start: return Tr::tr("Runs before the rules. :inTab and outTab have the source's fields.");
    case RoutineKind::End: return Tr::tr("Runs after the rules. :inTab and outTab have the target's fields.");
    default:
        return Tr::tr("Runs instead of the rules and the other routines. :inTab has the source's fields, and outTab "
                      "the target's.");
    }
}

} // namespace

RoutinePage::RoutinePage(Document& document, ObjectId transformation, RoutineKind kind)
    : m_document(document),
      m_id(transformation),
      m_kind(kind),
      m_editor(new RoutineEditor),
      m_idle(new StatusLine("routineIdle")) {
    m_editor->setAccessibleName(labelOf(kind));
    connect(m_editor, &RoutineEditor::edited, this,
            [this] { store(Tr::tr("Change Routine"), m_editor->code(), "routine " + labelOf(m_kind)); });
    m_remove = localAction(this, "removeRoutine", Icon::Delete, Tr::tr("Remove Routine"), {},
                           [this] { store(Tr::tr("Remove Routine"), {}, {}); });
    auto* top = new QHBoxLayout;
    top->addWidget(plainLabel(purposeOf(kind), TextStyle::Muted), 1);
    addButton(*top, m_remove);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(m_idle);
    layout->addWidget(m_editor, 1);
    setFocusProxy(m_editor);
}

bool RoutinePage::hasCode() const {
    return !(transformation().*codeMemberOf(m_kind)).trimmed().isEmpty();
}

void RoutinePage::store(const QString& text, const QString& code, const QString& mergeKey) {
    m_document.edit(
        m_id, text, [&](Object& object) { object.as<Transformation>()->*codeMemberOf(m_kind) = code; }, mergeKey);
}

void RoutinePage::refresh() {
    const Ends ends = m_document.working().endsOf(transformation());
    m_editor->setContext(m_document.working(),
                         ends ? signatureBetween(m_kind, ends.source->fields(), ends.target->fields())
                              : RoutineSignature{.kind = m_kind});
    m_editor->setCode(transformation().*codeMemberOf(m_kind));
    m_remove->setEnabled(hasCode());
    const bool isIdle = m_kind != RoutineKind::Expert && !routineOf(transformation(), RoutineKind::Expert).isEmpty();
    m_idle->say(Icon::Warning, isIdle ? Tr::tr("The expert routine runs instead of this one.") : QString());
}

} // namespace tributary
