// How the result is computed and shown. What users can do with it is in result_actions.cpp.
#include "views/query/result_view.h"

#include "model/base/tr.h"
#include "model/project/querying.h"
#include "views/common/empty_state.h"
#include "views/common/messages.h"
#include "views/editors/controls.h"
#include "views/query/pivot_chart.h"
#include "views/query/pivot_table.h"

#include <QProgressBar>
#include <QStackedWidget>
#include <QToolBar>

namespace tributary {

ResultView::ResultView(Document& document)
    : m_document(document),
      m_scope(document),
      m_chips(new QToolBar),
      m_pages(new QStackedWidget),
      m_table(new PivotTable),
      m_chart(new PivotChart),
      m_empty(new EmptyState(iconOf(ObjectType::Query), {}, {})),
      m_status(plainLabel({}, TextStyle::Muted)),
      m_progress(new QWidget),
      m_display(new QComboBox),
      m_form(new QComboBox) {
    setObjectName("result");
    makePages();
    m_chips->setObjectName("resultFilters");
    m_chips->setIconSize({12, 12});
    m_chips->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(makeToolBar());
    column->addWidget(m_chips);
    column->addWidget(m_pages, 1);
    column->addLayout(makeFooter());
    setFocusProxy(m_table);

    m_delay.setSingleShot(true);
    m_delay.setInterval(150); // Longer than the pause between two keys of a formula.
    connect(&m_delay, &QTimer::timeout, this, &ResultView::compute);
    connect(&document, &Document::dataChanged, this, &ResultView::outdate);
    connect(&document, &Document::stored, this, [this, deployed = document.deployed()]() mutable {
        if (!m_document.deployed().changedSince(std::exchange(deployed, m_document.deployed())).empty()) {
            outdate();
        }
    });
    refreshActions();
}

void ResultView::makePages() {
    m_empty->setObjectName("noResult");
    m_remedies = {{Remedy::Refresh, m_empty->addButton(Tr::tr("Refresh"), [this] { run(); })},
                  {Remedy::Variables, m_empty->addButton(Tr::tr("Variables…"), [this] { askForVariables(); })},
                  {Remedy::Deploy, m_empty->addButton(Tr::tr("Deploy the Provider"),
                                                      [this] { m_document.deploy({m_scope.providerId()}); })},
                  {Remedy::Back, m_empty->addButton(Tr::tr("Back"), [this] { goBack(); })}};
    m_pages->setFrameShape(QFrame::StyledPanel);
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_pages->setMinimumSize(100, 40);
    for (QWidget* page : std::initializer_list<QWidget*>{m_empty, m_table, m_chart}) {
        m_pages->addWidget(page);
    }
    say(Tr::tr("Computing…"), {});
    connect(m_table, &PivotTable::menuRequested, this, &ResultView::showMenu);
    connect(m_table->copyAction(), &QAction::triggered, this, &ResultView::copy);
    connect(m_table, &PivotTable::toggled, this, [this](const HeadingPlace& place) {
        navigate([&](ResultNavigation& state) {
            state.toggle(m_texts.field(place.axis, place.level)->name, *m_texts.member(place));
        });
    });
}

QLayout* ResultView::makeFooter() {
    m_status->setObjectName("resultStatus");
    m_status->setWordWrap(false);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setFixedSize(70, 10);
    auto* progress = new QHBoxLayout(m_progress);
    progress->setContentsMargins({});
    progress->addWidget(bar);
    addButton(*progress, localAction(this, "cancelQuery", Icon::Cancel, Tr::tr("Cancel"), {}, [this] {
        m_computing.drop();
        say(Tr::tr("Cancelled"), {}, Remedy::Refresh);
    }));
    m_display->setObjectName("textDisplay");
    m_display->setAccessibleName(Tr::tr("Keys or texts"));
    m_display->addItems({Tr::tr("Key"), Tr::tr("Text"), Tr::tr("Key and text")});
    m_display->setCurrentIndex(static_cast<int>(TextDisplay::Both));
    m_form->setObjectName("resultForm");
    m_form->setAccessibleName(Tr::tr("Table or chart"));
    m_form->addItems({Tr::tr("Table"), Tr::tr("Bar chart"), Tr::tr("Line chart")});
    auto* row = new QHBoxLayout;
    row->addWidget(m_progress);
    row->addWidget(m_status, 1);
    for (QComboBox* box : {m_display, m_form}) {
        row->addWidget(box);
        connect(box, &QComboBox::activated, this, [this] {
            m_texts.setDisplay(static_cast<TextDisplay>(m_display->currentIndex()));
            if (m_texts.pivot().hasData) {
                m_table->present(m_texts, true);
                showPage();
            }
        });
    }
    return row;
}

void ResultView::setQuery(const Query& query, const Name& name, const QString& title) {
    if (ResultNavigation::of(query) != ResultNavigation::of(m_query)) {
        m_navigation = ResultNavigation::of(query);
        m_history.clear();
    }
    // New defaults should show in the result, whatever was entered before.
    std::erase_if(m_variables, [&](const auto& entry) {
        const Variable* now = itemNamed(query.variables, entry.first);
        return now == nullptr || now->defaults != itemNamed(m_query.variables, entry.first)->defaults;
    });
    m_query = query;
    m_name = name;
    m_title = title;
    m_scope = DesignScope(m_document, query.provider);
    refreshActions();
    if (m_asked != wantedRun()) {
        outdate();
    }
}

QueryRun ResultView::wantedRun() const {
    QueryRun wanted = m_navigation.runOf(m_query);
    wanted.name = m_name;
    wanted.variables = m_variables;
    wanted.language = m_document.language();
    for (const ObjectId id : m_document.drafts()) {
        if (const Object* draft = m_document.working().find(id);
            draft != nullptr && keyFigureTypes.contains(draft->type())) {
            wanted.drafts.push_back(*draft);
        }
    }
    return wanted;
}

std::vector<PromptedVariable> ResultView::variables() const {
    std::vector<PromptedVariable> all;
    for (const Variable& variable : m_query.variables) {
        all.push_back(PromptedVariable::of(variable, m_query, m_scope));
    }
    return all;
}

bool ResultView::lacksVariable() const {
    return std::ranges::any_of(variables(), [this](const PromptedVariable& each) {
        return each.variable.mandatory && each.valuesIn(m_variables).isEmpty();
    });
}

void ResultView::askForVariables() {
    promptForVariables(this, variables(), m_variables, Tr::tr("Run"), [this](const VariableValues& values) {
        m_variables = values;
        std::erase_if(m_variables, [this](const auto& entry) { return !itemNamed(m_query.variables, entry.first); });
        compute();
    });
}

void ResultView::run() {
    compute();
    if (lacksVariable() && findChild<QWidget*>("variablePrompt") == nullptr) {
        askForVariables();
    }
}

void ResultView::outdate() {
    m_computing.drop();
    m_asked.reset();
    m_export->setEnabled(false);
    if (isVisible()) {
        m_delay.start();
    }
}

void ResultView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (!m_asked) {
        compute();
    }
}

void ResultView::compute() {
    m_delay.stop();
    m_computing.drop();
    m_asked = wantedRun();
    m_export->setEnabled(false);
    refreshActions();
    if (m_scope.providerId() == ObjectId{}) {
        say(Tr::tr("No provider"), Tr::tr("Choose the provider that holds the data."));
    } else if (m_query.keyFigures.empty()) {
        say(Tr::tr("No key figure yet"), Tr::tr("Drag key figures and characteristics into the query."));
    } else if (lacksVariable()) {
        say(Tr::tr("A variable needs a value"), {}, Remedy::Variables);
    } else {
        m_computing = m_document.jobs().read(
            {}, this,
            [project = m_document.project(), asked = *m_asked](const Job& job) {
                return runQuery(project, asked, job);
            },
            [this, navigation = m_navigation](Pivot pivot) { showPivot(std::move(pivot), navigation); },
            [this](const Error& error) { showFailure(error); });
        // Most results come at once, and a bar would only flicker.
        QTimer::singleShot(250, this, [this, task = QPointer(m_computing.get())] {
            if (m_computing.isPending() && m_computing.get() == task) {
                m_progress->show();
            }
        });
    }
}

void ResultView::showPivot(Pivot pivot, const ResultNavigation& navigation) {
    if (!pivot.hasData) {
        say(Tr::tr("No data"), Tr::tr("The provider has no active records that pass the filters."),
            m_history.empty() ? Remedy::None : Remedy::Back);
        return;
    }
    m_progress->hide();
    m_texts =
        PivotTexts(std::make_shared<Pivot>(std::move(pivot)), static_cast<TextDisplay>(m_display->currentIndex()));
    m_table->present(m_texts, std::exchange(m_shownLayout, navigation.layout) == navigation.layout);
    m_status->setText(Tr::tr("%Ln row(s)", nullptr, m_texts.count(Qt::Vertical)) + " · " +
                      Tr::tr("%Ln column(s)", nullptr, m_texts.count(Qt::Horizontal)));
    m_export->setEnabled(true);
    showPage();
}

void ResultView::showPage() {
    if (m_form->currentIndex() == 0) {
        m_pages->setCurrentWidget(m_table);
    } else {
        m_chart->present(m_texts, m_form->currentIndex() == 1 ? PivotChart::Style::Bars : PivotChart::Style::Lines);
        m_pages->setCurrentWidget(m_chart);
    }
}

void ResultView::say(const QString& headline, const QString& advice, Remedy remedy) {
    m_texts = PivotTexts();
    m_table->present(m_texts, false);
    m_progress->hide();
    m_status->clear();
    m_empty->setText(headline, advice);
    for (const auto& [each, button] : m_remedies) {
        button->setVisible(each == remedy);
    }
    m_pages->setCurrentWidget(m_empty);
}

void ResultView::showFailure(const Error& error) {
    Remedy remedy = m_history.empty() ? Remedy::None : Remedy::Back;
    if (error.code() == Error::Code::InvalidModel && !m_document.draftsNeededBy({m_scope.providerId()}).empty()) {
        remedy = Remedy::Deploy;
    } else if (error.code() == Error::Code::BadValue && !m_query.variables.empty()) {
        remedy = Remedy::Variables;
    }
    say(Tr::tr("The query cannot run"), error.text(), remedy);
}

} // namespace tributary
