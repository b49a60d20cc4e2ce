#include "views/editors/controls.h"

#include "model/base/tr.h"
#include "model/catalog/segments.h"
#include "views/common/messages.h"

#include <QAction>
#include <QFocusEvent>
#include <QGridLayout>
#include <QHeaderView>
#include <QToolButton>

namespace tributary {

QWidget* captioned(const QString& caption, QWidget* control) {
    auto* box = new QWidget;
    auto* layout = new QVBoxLayout(box);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    QLabel* label = plainLabel(caption, TextStyle::Muted);
    label->setWordWrap(false);
    layout->addWidget(label);
    layout->addWidget(control);
    box->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    control->setAccessibleName(caption);
    return box;
}

void addButton(QBoxLayout& bar, QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    bar.addWidget(button);
}

QAction* localAction(QWidget* owner, const char* name, Icon icon, const QString& text, const QKeySequence& shortcut,
                     std::function<void()> triggered) {
    auto* action = new QAction(iconOf(icon), text, owner);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!shortcut.isEmpty()) {
        action->setToolTip(QString("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, owner, [triggered = std::move(triggered)] {
        finishTyping();
        triggered();
    });
    owner->addAction(action);
    return action;
}

void showText(QLineEdit& edit, const QString& text) {
    if (edit.text() != text) {
        edit.setText(text);
        edit.setCursorPosition(edit.hasFocus() ? static_cast<int>(text.size()) : 0);
    }
}

void styleTable(QTableView& table) {
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 8);
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table.horizontalHeader()->setHighlightSections(false);
    table.setWordWrap(false);
    table.setShowGrid(false);
    table.setAlternatingRowColors(true);
    table.setTabKeyNavigation(false);
    table.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
}

QString descriptionCaption(const Language& language) {
    return Tr::tr("Description (%1)").arg(language.code());
}

std::optional<Problem> problemAt(const std::vector<Problem>& problems, const Name& field) {
    std::optional<Problem> worst;
    for (const Problem& problem : problems) {
        if (field.isEmpty() || problem.field != field) {
            continue;
        }
        if (worst) {
            worst->severity = std::max(worst->severity, problem.severity);
            worst->message += '\n' + problem.message;
        } else {
            worst = problem;
        }
    }
    return worst;
}

QString objectionToName(const Object& object, const Catalog& catalog) {
    if (!object.name.isRegular()) {
        return Tr::tr("A name is made of letters, digits and underscores.");
    }
    // Even across types, a shared name would make the references to the other object ambiguous.
    for (const Object* other : catalog.matches({.name = object.name})) {
        if (other->id != object.id) {
            return Tr::tr("The name is taken by %1 %2.").arg(labelOf(other->type()), other->name.text());
        }
    }
    return {};
}

ObjectBox::ObjectBox(Document& document, ObjectTypes types, QString none)
    : m_document(document), m_types(types), m_none(std::move(none)) {
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(10);
    setPlaceholderText(Tr::tr("Choose…"));
    connect(this, &QComboBox::activated, this, [this] { m_reference = Reference::parse(currentData().toString()); });
    fill(false);
}

void ObjectBox::setReference(const Reference& reference) {
    m_reference = reference;
    fill(hasFocus());
}

bool ObjectBox::listsSegments() const {
    return m_types.contains(ObjectType::InfoObject) && m_types.contains(ObjectType::Adso);
}

const Object* ObjectBox::object() const {
    const Catalog& catalog = m_document.working();
    return listsSegments() ? catalog.provider(m_reference, m_types) : catalog.resolve(m_reference, m_types);
}

std::vector<const Object*> ObjectBox::choices() const {
    const Catalog& catalog = m_document.working();
    std::vector<const Object*> objects;
    std::vector<const Object*> segments;
    for (const Object* each : catalog.objects()) {
        if (each->type() == ObjectType::InfoObject && listsSegments()) {
            for (const Segment segment : allValues<Segment>()) {
                segments.push_back(catalog.find(idOfSegment(each->id, segment)));
            }
        } else if (m_types.contains(each->type())) {
            objects.push_back(each);
        }
    }
    std::erase(segments, nullptr);
    objects.insert(objects.end(), segments.begin(), segments.end());
    return objects;
}

void ObjectBox::showPopup() {
    fill(true);
    QComboBox::showPopup();
}

void ObjectBox::focusInEvent(QFocusEvent* event) {
    // When the popup closes, the choice made in it is still to be reported.
    if (event->reason() != Qt::PopupFocusReason) {
        fill(true);
    }
    QComboBox::focusInEvent(event);
}

void ObjectBox::fill(bool all) {
    const Catalog& catalog = m_document.working();
    const Object* chosen = object();
    clear();
    int current = -1;
    if (!m_none.isEmpty() && (all || m_reference.name.isEmpty())) {
        addItem(m_none);
        current = 0;
    }
    if (chosen == nullptr && !m_reference.name.isEmpty()) {
        current = count();
        addItem(iconOf(Icon::Error), m_reference.text(), m_reference.text());
    }
    for (const Object* each : all ? choices() : std::vector{chosen}) {
        if (each != nullptr && (each == chosen || !m_excluded || !m_excluded(*each))) {
            current = each == chosen ? count() : current;
            const QString text = catalog.referenceTo(*each).text();
            addItem(iconOf(segmentOf(each->id) ? ObjectType::InfoObject : each->type()), text, text);
        }
    }
    setCurrentIndex(current);
}

QString descriptionBesideName(const Document& document, const Field& field) {
    const auto repeatsName = [&](const auto& entry) { return entry.second == field.name.text(); };
    const Descriptions descriptions = descriptionsOf(field, document.working());
    return std::ranges::all_of(descriptions, repeatsName) ? QString() : document.textOf(descriptions);
}

DescriptionEdits::DescriptionEdits(Edited edited) : m_edited(std::move(edited)) {
    (new QGridLayout(this))->setContentsMargins({});
}

void DescriptionEdits::setDescriptions(const std::vector<Language>& languages, const Descriptions& descriptions) {
    if (languages != m_languages) {
        m_languages = languages;
        rebuild();
    }
    for (std::size_t index = 0; index < m_languages.size(); ++index) {
        showText(*m_edits[index], textIn(descriptions, m_languages[index]));
    }
}

void DescriptionEdits::rebuild() {
    constexpr int perRow = 3;
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    m_edits.clear();
    for (const Language& language : m_languages) {
        auto* edit = new QLineEdit;
        edit->setObjectName("description-" + language.code());
        connect(edit, &QLineEdit::textEdited, this,
                [this, language](const QString& text) { m_edited(language, text); });
        const auto place = static_cast<int>(m_edits.size());
        qobject_cast<QGridLayout*>(layout())->addWidget(captioned(descriptionCaption(language), edit), place / perRow,
                                                        place % perRow);
        m_edits.push_back(edit);
    }
}

} // namespace tributary
