// What users can do with a result: the toolbar, the menus, copying and export.
#include "model/base/tr.h"
#include "model/project/querying.h"
#include "views/common/messages.h"
#include "views/editors/controls.h"
#include "views/query/pivot_table.h"
#include "views/query/restriction_dialog.h"
#include "views/query/restriction_texts.h"
#include "views/query/result_view.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace tributary {
namespace {

QString shortMenuText(const QWidget& widget, const QString& text) {
    const QFontMetrics metrics = widget.fontMetrics();
    return withoutMnemonic(metrics.elidedText(text.simplified(), Qt::ElideRight, 44 * metrics.averageCharWidth()));
}

} // namespace

void chooseResultFile(QWidget* parent, const QString& proposal, const QStringList& suffixes,
                      std::function<void(const QString&)> chosen) {
    QStringList filters;
    for (const QString& suffix : suffixes) {
        filters << (suffix == "csv" ? Tr::tr("CSV files (*.csv)") : Tr::tr("Excel workbooks (*.xlsx)"));
    }
    auto* dialog = new QFileDialog(parent, Tr::tr("Export"), proposal);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(suffixes.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [=](const QString& filter) { dialog->setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen), Qt::QueuedConnection);
    dialog->open();
}

QWidget* ResultView::makeToolBar() {
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->layout()->setContentsMargins({});
    const auto add = [bar](QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
        bar->addAction(action);
        auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(action));
        button->setToolButtonStyle(style);
        button->setPopupMode(QToolButton::InstantPopup);
        return action;
    };
    auto* drill = new QMenu(Tr::tr("Drill Down"), this);
    drill->setObjectName("drillDown");
    drill->setIcon(iconOf(Icon::Down));
    connect(drill, &QMenu::aboutToShow, this, [this, drill] {
        qDeleteAll(drill->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        drill->clear();
        listDrillDowns(*drill, DesignArea::Rows);
        drill->addSeparator();
        listDrillDowns(*drill->addMenu(Tr::tr("In the Columns")), DesignArea::Columns);
        QMenu* filters = drill->addMenu(iconOf(Icon::Filter), Tr::tr("Filter"));
        for (const Name& field : m_scope.characteristics()) {
            filters->addAction(shortMenuText(*this, m_scope.titleOf(field)), this,
                               [this, field] { restrictField(field); });
        }
    });
    add(drill->menuAction(), Qt::ToolButtonTextBesideIcon);
    add(localAction(this, "swapAxes", Icon::Match, Tr::tr("Swap Axes"), {},
                    [this] { navigate(&ResultNavigation::swapAxes); }),
        Qt::ToolButtonTextOnly);
    m_back = add(localAction(this, "back", Icon::Back, Tr::tr("Back"), QKeySequence::Back, [this] { goBack(); }));
    m_reset = add(localAction(this, "resetResult", Icon::Home, Tr::tr("Back to the Start"), {}, [this] {
        navigate([this](ResultNavigation& state) { state = ResultNavigation::of(m_query); });
    }));
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    add(localAction(this, "refreshResult", Icon::Refresh, Tr::tr("Refresh"), Qt::Key_F5, [this] { run(); }));
    m_export = add(localAction(this, "exportResult", Icon::Export, Tr::tr("Export…"), {},
                               [this] {
                                   chooseResultFile(
                                       this, m_document.project().resolve(Name::proposedFor(m_name.text()).text()),
                                       {"xlsx", "csv"}, [this](const QString& path) { exportTo(path); });
                               }),
                   Qt::ToolButtonTextBesideIcon);
    return bar;
}

void ResultView::refreshActions() {
    m_back->setEnabled(!m_history.empty());
    m_reset->setEnabled(m_navigation != ResultNavigation::of(m_query));
    refreshChips();
}

void ResultView::refreshChips() {
    for (QAction* old : m_chips->actions()) {
        m_chips->removeAction(old);
        old->deleteLater(); // It may be the one that has led here.
    }
    const auto addChip = [this](Icon icon, const QString& title, const QString& values, const QString& tip,
                                const auto& slot) {
        const QString text = title + ": " + values;
        QAction* chip = m_chips->addAction(iconOf(icon), shortMenuText(*this, text), this, slot);
        chip->setIconText(chip->text());
        chip->setToolTip(plainToolTip(text.left(static_cast<qsizetype>(maxShownBytes)) + '\n' + tip));
    };
    for (const PromptedVariable& each : variables()) {
        const QString values = variableValuesText(each.field.type, each.valuesIn(m_variables));
        addChip(Icon::Edit, each.title(), values.isEmpty() ? "–" : values, Tr::tr("Click to change the variables."),
                [this] { askForVariables(); });
    }
    for (const Name& field : restrictedFields(m_navigation.filter)) {
        addChip(Icon::Cancel, m_scope.titleOf(field),
                restrictionsText(m_scope.field(field).type, restrictionsOn(m_navigation.filter, field)),
                Tr::tr("Click to remove this filter."), [this, field] {
                    navigate([&](ResultNavigation& state) { replaceRestrictions(state.filter, field, {}); });
                });
    }
    m_chips->setVisible(!m_chips->actions().isEmpty());
}

void ResultView::navigate(const std::function<void(ResultNavigation&)>& step) {
    ResultNavigation next = m_navigation;
    step(next);
    if (next != m_navigation) {
        m_history.push_back(std::exchange(m_navigation, std::move(next)));
        compute();
    }
}

void ResultView::goBack() {
    if (!m_history.empty()) {
        m_navigation = m_history.back();
        m_history.pop_back();
        compute();
    }
}

void ResultView::addStep(QMenu& menu, const QString& text, const std::function<void(ResultNavigation&)>& step) {
    menu.addAction(text, this, [this, step] { navigate(step); });
}

void ResultView::listDrillDowns(QMenu& menu, DesignArea area, const Member& kept) {
    Query& layout = m_navigation.layout;
    const auto offer = [&](QMenu& target, const Name& field) {
        const QueryCharacteristic* own = characteristicIn(layout, field);
        const bool isDescribed = own != nullptr && !own->descriptions.empty();
        addStep(target,
                shortMenuText(*this, isDescribed ? m_document.textOf(own->descriptions) : m_scope.titleOf(field)),
                [field, area, kept](ResultNavigation& state) {
                    state.keepOnly(kept);
                    placeElement(state.layout, {area, field});
                });
    };
    for (const Name& field : namesIn(layout, DesignArea::Free)) {
        offer(menu, field);
    }
    QMenu* others = layout.free.empty() ? &menu : menu.addMenu(Tr::tr("Other Characteristics"));
    for (const Name& field : m_scope.characteristics()) {
        if (characteristicIn(layout, field) == nullptr) {
            offer(*others, field);
        }
    }
    others->setEnabled(others == &menu || !others->isEmpty());
}

void ResultView::addMemberSteps(QMenu& menu, const HeadingPlace& place) {
    const Member* member = m_texts.member(place);
    if (member == nullptr || member->selection.empty()) {
        return;
    }
    const QString label = shortMenuText(*this, m_texts.label(place));
    addStep(menu, Tr::tr("Keep Only %1").arg(label),
            [kept = *member](ResultNavigation& state) { state.keepOnly(kept); });
    listDrillDowns(*menu.addMenu(Tr::tr("Keep It and Drill Down")),
                   place.axis == Qt::Vertical ? DesignArea::Rows : DesignArea::Columns, *member);
    if (member->selection.size() == 1) {
        addStep(menu, Tr::tr("Exclude %1").arg(label),
                [left = *member](ResultNavigation& state) { state.exclude(left); });
    }
    menu.addSeparator();
}

void ResultView::addFieldSteps(QMenu& menu, const HeadingPlace& place) {
    const AxisField& field = *m_texts.field(place.axis, place.level);
    const Name name = field.name;
    const auto addMove = [&](const QString& text, DesignArea area, std::size_t position) {
        addStep(menu, text, [=](ResultNavigation& state) { placeElement(state.layout, {area, name}, position); });
    };
    const bool inRows = place.axis == Qt::Vertical;
    addMove(Tr::tr("Drill Up: Remove %1").arg(shortMenuText(*this, field.title)), DesignArea::Free, 0);
    addMove(inRows ? Tr::tr("Move to Columns") : Tr::tr("Move to Rows"),
            inRows ? DesignArea::Columns : DesignArea::Rows, SIZE_MAX);
    if (place.level > 0) {
        addMove(Tr::tr("Move Outward"), inRows ? DesignArea::Rows : DesignArea::Columns,
                static_cast<std::size_t>(place.level - 1));
    }
    const QueryCharacteristic* own = characteristicIn(m_navigation.layout, name);
    addStep(menu, own != nullptr && own->totals ? Tr::tr("Hide Totals") : Tr::tr("Show Totals"),
            [name](ResultNavigation& state) {
                if (QueryCharacteristic* changed = characteristicIn(state.layout, name)) {
                    changed->totals = !changed->totals;
                }
            });
    menu.addAction(iconOf(Icon::Filter), Tr::tr("Filter…"), this, [this, name] { restrictField(name); });
    if (!field.hierarchy.isEmpty()) {
        menu.addSeparator();
        addStep(menu, Tr::tr("Expand All"), [name](ResultNavigation& state) {
            state.expansions[name] = {.levels = std::numeric_limits<int>::max()};
        });
        addStep(menu, Tr::tr("Collapse All"),
                [name](ResultNavigation& state) { state.expansions[name] = {.levels = 0}; });
    }
}

void ResultView::showMenu(const std::vector<HeadingPlace>& places, const QPoint& position) {
    auto* menu = new QMenu(this);
    menu->setObjectName("resultMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const HeadingPlace& place : places) {
        if (const AxisField* field = m_texts.field(place.axis, place.level)) {
            QMenu* target = places.size() == 1 ? menu : menu->addMenu(shortMenuText(*this, field->title));
            addMemberSteps(*target, place);
            addFieldSteps(*target, place);
        }
    }
    menu->addSeparator();
    listDrillDowns(*menu->addMenu(iconOf(Icon::Down), Tr::tr("Drill Down")), DesignArea::Rows);
    menu->addActions({m_back, m_table->copyAction()});
    menu->popup(position);
}

void ResultView::restrictField(const Name& field) {
    const auto chosen = [this, field](const std::vector<Restriction>& choice) {
        navigate([&](ResultNavigation& state) { replaceRestrictions(state.filter, field, choice); });
    };
    (new RestrictionDialog(m_scope, field, m_navigation.filter, RestrictionDialog::Offers::ValuesAndNodes, chosen,
                           this))
        ->open();
}

void ResultView::copy() {
    if (const QRect cells = m_table->selectedCells(); !cells.isEmpty()) {
        m_copying = m_document.jobs().read(
            {}, this, [texts = m_texts, cells](const Job& job) { return texts.copied(cells, job); },
            [](const QString& text) { QGuiApplication::clipboard()->setText(text); });
    }
}

void ResultView::exportTo(const QString& path) {
    if (!m_texts.pivot().hasData) {
        showNote(this, Tr::tr("There is no result to export."));
        return;
    }
    // The document is the context, so that closing the tab does not cancel the file.
    m_document.jobs().read(
        Tr::tr("Export %1").arg(m_name.text()), &m_document,
        [texts = m_texts, title = m_title, path](const Job& job) {
            if (path.endsWith(".xlsx", Qt::CaseInsensitive)) {
                exportPivotAsXlsx(texts.pivot(), texts.display(), title, path, job);
            } else {
                exportPivotAsCsv(texts.pivot(), texts.display(), path, job);
            }
        },
        [&document = m_document, path] {
            const QString summary = Tr::tr("Wrote %1.").arg(path);
            Q_EMIT document.noticed(summary);
            return summary;
        });
}

} // namespace tributary
