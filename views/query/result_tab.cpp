#include "views/query/result_tab.h"

#include "model/base/tr.h"
#include "views/common/messages.h"
#include "views/editors/controls.h"
#include "views/query/result_view.h"

namespace tributary {

QString resultTitleOf(const Object& object, const Document& document) {
    return object.descriptions.empty() ? object.name.text() : document.textOf(object.descriptions);
}

ResultTab::ResultTab(Document& document, ObjectId query)
    : Tab(document, query),
      m_title(plainLabel({}, TextStyle::Title)),
      m_state(plainLabel({}, TextStyle::Muted)),
      m_result(new ResultView(document)) {
    m_title->setMinimumWidth(60);
    m_state->setWordWrap(false);
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* header = new QHBoxLayout;
    header->addWidget(m_title);
    header->addWidget(m_state, 1);
    addButton(*header, localAction(this, "openDesigner", Icon::Edit, Tr::tr("Designer"), {},
                                   [&document, query] { document.open(View::Editor, query); }));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 8);
    column->addLayout(header);
    column->addWidget(m_result, 1);
    setFocusProxy(m_result);
    connect(&document, &Document::changed, this, &ResultTab::refresh);
    connect(&document, &Document::stored, this, &ResultTab::refresh);
    connect(&document, &Document::languageChanged, this, &ResultTab::refresh);
    refresh();
}

void ResultTab::run() {
    m_result->run();
}

QString ResultTab::title() const {
    return Tr::tr("%1 Result").arg(Tab::title());
}

QIcon ResultTab::icon() const {
    return iconOf(Icon::Data);
}

void ResultTab::refresh() {
    if (const Object* query = object()) {
        m_title->setText(resultTitleOf(*query, document()));
        m_state->setText(query->name.text() + " · " + labelOf(document().stateOf(objectId())));
        m_result->setQuery(std::get<Query>(query->definition), query->name, m_title->text());
    }
}

} // namespace tributary
