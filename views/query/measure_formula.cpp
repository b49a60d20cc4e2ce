#include "views/query/measure_formula.h"

#include "model/base/tr.h"
#include "model/catalog/query_names.h"
#include "model/formula/mentions.h"
#include "views/code/code_edit.h"
#include "views/code/formula_highlighter.h"
#include "views/common/colors.h"
#include "views/common/icons.h"
#include "views/common/messages.h"
#include "views/query/query_edits.h"

#include <QGridLayout>
#include <QMenu>
#include <QPushButton>

namespace tributary {
namespace {

QString closedInsertion(const QueryFunction& function) {
    return function.insertion.endsWith('(') ? function.insertion + ')' : function.insertion;
}

} // namespace

MeasureFormula::MeasureFormula(const DesignScope& scope, std::function<void(const QString&)> edited)
    : m_scope(scope),
      m_code(new CodeEdit),
      m_highlighter(new FormulaHighlighter(m_code->document())),
      m_hint(plainLabel()) {
    m_code->setObjectName("formula");
    m_code->setAccessibleName(Tr::tr("Formula"));
    m_code->setPlaceholderText(Tr::tr("For example NDIV0(PROFIT %A REVENUE). Ctrl+Space lists names."));
    m_code->setMinimumHeight((2 * m_code->fontMetrics().lineSpacing()) + 10);
    m_code->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_code->setWordCharacters("%");
    m_code->setCompletions([this](int /*position*/) {
        std::vector<Completion> all = keyFigures();
        for (const QueryFunction& function : queryFunctions()) {
            all.push_back(
                {.name = function.name, .detail = function.help, .insertion = closedInsertion(function).trimmed()});
        }
        return all;
    });
    connect(m_code, &CodeEdit::edited, this, [this, edited = std::move(edited)] { edited(m_code->code()); });
    connect(m_code, &CodeEdit::cursorPositionChanged, this, &MeasureFormula::showHint);
    setFocusProxy(m_code);

    m_hint->setObjectName("formulaHint");
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* insert = new QPushButton;
    auto* menu = new QMenu(insert);
    menu->setToolTipsVisible(true);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listInsertions(*menu); });
    insert->setText(Tr::tr("Insert"));
    insert->setMenu(menu);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->addWidget(m_code, 0, 0);
    grid->addWidget(insert, 0, 1, Qt::AlignTop);
    grid->addWidget(m_hint, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(0, 1);
}

void MeasureFormula::present(const QString& formula, const std::vector<QueryKeyFigure>& elements, const Name& self) {
    m_elements = elements;
    m_self = self;
    m_code->setCode(formula);
    const MeasureScope names{m_scope.document().working(), m_scope.fields(), m_elements};
    const std::optional<FormulaError> error = formula.trimmed().isEmpty() ? std::nullopt : names.errorIn(formula, self);
    m_error = error ? error->message() : QString();
    if (error) {
        m_code->showError(error->range().position, error->range().length, m_error);
    } else {
        m_code->clearError();
    }
    showHint();
}

void MeasureFormula::insertName(const Name& name) {
    m_code->setFocus();
    m_code->insertCode(fieldInFormula(name.text()));
}

std::vector<Completion> MeasureFormula::keyFigures() const {
    std::vector<Completion> all;
    const auto add = [&](const Name& name, const QString& title, Offer::Kind kind) {
        all.push_back(
            {.name = name.text(), .detail = title, .insertion = fieldInFormula(name.text()), .icon = iconOf(kind)});
    };
    for (const QueryKeyFigure& element : m_elements) {
        if (element.name != m_self && m_scope.offer(element.name) == nullptr) {
            add(element.name, m_scope.document().textOf(element.descriptions),
                element.measure.isFormula ? Offer::Kind::Calculated : Offer::Kind::Restricted);
        }
    }
    for (const Offer& offer : m_scope.offers()) {
        if (offer.isKeyFigure()) {
            add(offer.name, offer.title, offer.kind);
        }
    }
    return all;
}

void MeasureFormula::addInsertion(QMenu& menu, const QString& text, const QString& code, const QString& tip) {
    menu.addAction(withoutMnemonic(text), this,
                   [this, code] {
                       m_code->setFocus();
                       m_code->insertCode(code);
                   })
        ->setToolTip(plainToolTip(tip));
}

void MeasureFormula::listInsertions(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    QMenu* functions = menu.addMenu(Tr::tr("Functions"));
    functions->setToolTipsVisible(true);
    for (const QueryFunction& function : queryFunctions()) {
        addInsertion(*functions, function.signature, closedInsertion(function), function.help);
    }
    menu.addSeparator();
    for (const Completion& each : keyFigures()) {
        addInsertion(menu, each.name, each.insertion, each.detail);
    }
}

void MeasureFormula::showHint() {
    QString help;
    if (const formula::Token* token = m_highlighter->tokenBefore(m_code->textCursor().position())) {
        const bool isInCall = token->kind != formula::Token::Kind::Function && token->call >= 0;
        const QString word =
            isInCall ? m_highlighter->tokens()[static_cast<std::size_t>(token->call)].word : token->word;
        for (const QueryFunction& function : queryFunctions()) {
            if (function.name.compare(word, Qt::CaseInsensitive) == 0) {
                help = function.signature + " · " + function.help;
            }
        }
    }
    // A call that is still being typed is an error too, but then the help is what the user needs.
    const bool showsHelp = m_error.isEmpty() || (m_code->hasFocus() && !help.isEmpty());
    QPalette colors;
    colors.setColor(QPalette::WindowText, colorOf(showsHelp ? Tone::Muted : Tone::Bad));
    m_hint->setPalette(colors);
    m_hint->setText(showsHelp ? help : m_error);
    m_hint->setToolTip(plainToolTip(m_hint->text()));
}

} // namespace tributary
