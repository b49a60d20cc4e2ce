#include "views/code/formula_editor.h"

#include "model/base/tr.h"
#include "model/formula/functions.h"
#include "views/code/code_edit.h"
#include "views/code/formula_highlighter.h"
#include "views/code/formula_trial.h"
#include "views/common/colors.h"
#include "views/common/messages.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QTableView>
#include <QToolButton>

namespace tributary {
namespace {

QString describeField(const FormulaField& field) {
    return field.description.isEmpty() ? field.type.text() : field.type.text() + " · " + field.description;
}

QString exampleOf(const formula::Function& function) {
    return function.example.isEmpty() ? QString() : function.example + " → " + function.exampleResult;
}

std::vector<Completion> completionsFor(const FormulaContext& context) {
    std::vector<Completion> all;
    for (const FormulaField& field : context.fields) {
        all.push_back({.name = field.name, .detail = describeField(field), .insertion = fieldInFormula(field.name)});
    }
    for (const char* word : {"AND", "OR", "NOT", "DIV", "MOD"}) {
        all.push_back({.name = word});
    }
    all.push_back({.name = "SYST-DATUM", .detail = Tr::tr("The day of the load.")});
    for (const formula::Function& function : formula::allFunctions()) {
        all.push_back({.name = function.name, .detail = function.help, .insertion = function.name + "()"});
    }
    return all;
}

/// The signature with the present argument in bold, and the help, as rich text.
QString helpOn(const formula::Function& function, int argument) {
    QStringList parameters = function.parameters.toHtmlEscaped().split(", ");
    if (argument >= 0 && argument < parameters.size()) {
        parameters[argument] = "<b>" + parameters[argument] + "</b>";
    }
    return function.name + '(' + parameters.join(", ") + ") · " + function.help.toHtmlEscaped();
}

/// Its menu is filled whenever it opens.
QToolButton* menuButton(const char* name, const QString& text, const std::function<void(QMenu&)>& fill) {
    auto* button = new QToolButton;
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        fill(*menu);
    });
    button->setObjectName(name);
    button->setText(text);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setAutoRaise(true);
    return button;
}

} // namespace

FormulaEditor::FormulaEditor(QWidget* parent)
    : QWidget(parent),
      m_code(new CodeEdit),
      m_highlighter(new FormulaHighlighter(m_code->document())),
      m_error(plainLabel()),
      m_help(new QLabel),
      m_trial(new FormulaTrial(this)),
      m_table(new QTableView),
      m_sides(new QBoxLayout(QBoxLayout::LeftToRight, this)) {
    m_code->setObjectName("formula");
    m_code->setAccessibleName(Tr::tr("Formula"));
    m_code->setPlaceholderText(Tr::tr("For example NET * (1 + RATE / 100). Ctrl+Space lists fields and functions."));
    m_code->setMinimumHeight(3 * m_code->fontMetrics().lineSpacing());
    m_code->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_code->setCompletions([this](int position) {
        using Kind = formula::Token::Kind;
        const formula::Token* token = m_highlighter->tokenBefore(position);
        const bool isInside = token != nullptr && token->range.end() > position;
        return isInside && (token->kind == Kind::Text || token->kind == Kind::Comment)
                   ? std::vector<Completion>()
                   : completionsFor(m_trial->context());
    });
    connect(m_code, &CodeEdit::edited, this, [this] {
        tryOut();
        Q_EMIT edited(text());
    });
    connect(m_code, &CodeEdit::editingFinished, this, &FormulaEditor::editingFinished);
    connect(m_code, &CodeEdit::cursorPositionChanged, this, &FormulaEditor::showHelp);
    setFocusProxy(m_code);

    makeTable();
    m_sides->setContentsMargins({});
    m_sides->addLayout(makeWritingSide(), 3);
    m_sides->addWidget(m_table, 2);
    tryOut();
}

FormulaEditor::~FormulaEditor() {
    // QWidget's destructor takes the focus from the text, which would report to an editor that is gone.
    m_code->disconnect(this);
}

QLayout* FormulaEditor::makeWritingSide() {
    m_error->setObjectName("formulaError");
    m_error->setWordWrap(true);
    m_help->setObjectName("formulaHelp");
    m_help->setTextFormat(Qt::RichText);
    m_help->setWordWrap(true);
    auto* bar = new QHBoxLayout;
    bar->setSpacing(2);
    bar->addWidget(m_help, 1);
    bar->addWidget(menuButton("insertField", Tr::tr("Fields"), [this](QMenu& menu) { listFields(menu); }), 0,
                   Qt::AlignTop);
    bar->addWidget(menuButton("insertFunction", Tr::tr("Functions"), [this](QMenu& menu) { listFunctions(menu); }), 0,
                   Qt::AlignTop);
    auto* side = new QVBoxLayout;
    side->setSpacing(3);
    side->addWidget(m_code, 1);
    side->addWidget(m_error);
    side->addLayout(bar);
    return side;
}

void FormulaEditor::makeTable() {
    m_table->setObjectName("formulaSamples");
    m_table->setAccessibleName(Tr::tr("Result on sample records"));
    m_table->setModel(m_trial);
    m_table->setEditTriggers(QAbstractItemView::AllEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    QHeaderView* header = m_table->horizontalHeader();
    header->setHighlightSections(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setStretchLastSection(true);
    header->setMinimumSectionSize(8 * fontMetrics().horizontalAdvance(u'0'));
    header->setMaximumSectionSize(24 * fontMetrics().horizontalAdvance(u'0'));
    m_table->setMinimumHeight(3 * m_table->verticalHeader()->defaultSectionSize());
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

QString FormulaEditor::text() const {
    return m_code->code();
}

void FormulaEditor::setText(const QString& text) {
    if (text != this->text()) {
        m_code->setCode(text);
        tryOut();
    }
}

void FormulaEditor::setContext(FormulaContext context) {
    m_trial->setContext(std::move(context));
    tryOut();
}

void FormulaEditor::setSamples(Batch samples) {
    m_trial->setSamples(std::move(samples));
    tryOut();
}

void FormulaEditor::resizeEvent(QResizeEvent* event) {
    const bool isWide = width() >= 90 * fontMetrics().averageCharWidth() || width() > 2 * height();
    m_sides->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    QWidget::resizeEvent(event);
}

void FormulaEditor::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        tryOut();
    }
    QWidget::changeEvent(event);
}

void FormulaEditor::listFields(QMenu& menu) {
    const auto add = [&](const QString& name, const QString& detail, const QString& code) {
        menu.addAction(withoutMnemonic(name + '\t' + detail), this, [this, code] { insert(code); });
    };
    for (const FormulaField& field : m_trial->context().fields) {
        add(field.name, describeField(field), fieldInFormula(field.name));
    }
    menu.addSeparator();
    add("SYST-DATUM", Tr::tr("The day of the load."), "SYST-DATUM");
}

void FormulaEditor::listFunctions(QMenu& menu) {
    std::map<formula::Topic, QMenu*> topics;
    for (const formula::Function& function : formula::allFunctions()) {
        QMenu*& topic = topics[function.topic];
        if (topic == nullptr) {
            topic = menu.addMenu(labelOf(function.topic));
            topic->setToolTipsVisible(true);
        }
        topic->addAction(function.signature(), this, [this, &function] { insert(function.name + "()"); })
            ->setToolTip(plainToolTip((function.help + '\n' + exampleOf(function)).trimmed()));
    }
}

void FormulaEditor::insert(const QString& code) {
    m_code->setFocus();
    m_code->insertCode(code);
}

void FormulaEditor::tryOut() {
    const auto error = m_trial->run(text());
    const bool isShown = error && !text().trimmed().isEmpty();
    if (isShown) {
        m_code->showError(error->range().position, error->range().length, error->message());
    } else {
        m_code->clearError();
    }
    QPalette colors;
    colors.setColor(QPalette::WindowText, colorOf(Tone::Bad));
    m_error->setPalette(colors);
    colors.setColor(QPalette::WindowText, colorOf(Tone::Muted));
    m_help->setPalette(colors);
    m_error->setText(isShown ? error->message() : QString());
    m_error->setVisible(isShown);
    showHelp();
}

void FormulaEditor::showHelp() {
    const int position = m_code->textCursor().position();
    const formula::Token* token = m_highlighter->tokenBefore(position);
    const formula::Function* function = nullptr;
    int argument = -1;
    if (token != nullptr && token->kind == formula::Token::Kind::Function) {
        function = formula::findFunction(token->word);
    } else if (token != nullptr && token->call >= 0) {
        argument = token->argument;
        function = formula::findFunction(m_highlighter->tokens()[static_cast<std::size_t>(token->call)].word);
    }
    m_help->setText(function == nullptr ? QString() : helpOn(*function, argument));
    m_help->setToolTip(function == nullptr || function->example.isEmpty() ? QString()
                                                                          : plainToolTip(exampleOf(*function)));
}

} // namespace tributary
