#include "views/code/routine_editor.h"

#include "model/base/tr.h"
#include "model/catalog/sql_names.h"
#include "views/code/sql_edit.h"
#include "views/common/colors.h"
#include "views/common/messages.h"

#include <QBoxLayout>
#include <QFutureWatcher>
#include <QPushButton>
#include <QTimer>
#include <QtConcurrent/QtConcurrentRun>

namespace tributary {
namespace {

QString listed(const QStringList& names) {
    constexpr qsizetype most = 6;
    return names.mid(0, most).join(", ") + (names.size() > most ? QString(", …") : QString());
}

QString summaryOf(const RoutineAnalysis& analysis, const RoutineSignature& signature) {
    QStringList fields;
    for (const RoutineAnalysis::Output& output : analysis.outputs) {
        if (!output.passesThrough || signature.kind == RoutineKind::Expert || signature.kind == RoutineKind::Field) {
            fields << signature.out[output.field].name;
        }
    }
    if (analysis.setsRecordMode) {
        fields << "RECORDMODE";
    }
    QStringList providers;
    for (const RoutineAnalysis::Provider& provider : analysis.providers) {
        providers << provider.table.text();
    }
    QStringList sentences{fields.isEmpty() ? Tr::tr("Sets no field.") : Tr::tr("Sets %1.").arg(listed(fields))};
    if (!providers.isEmpty()) {
        sentences << Tr::tr("Reads %1.").arg(listed(providers));
    }
    if (!analysis.carriesRecord && signature.kind != RoutineKind::Expert &&
        analysis.outputs.size() < signature.out.size()) {
        sentences << Tr::tr("Without RECORD in outTab, the fields that it lacks become initial.");
    }
    return sentences.join(' ');
}

} // namespace

RoutineEditor::RoutineEditor(QWidget* parent)
    : QWidget(parent),
      m_edit(new CodeEdit),
      m_status(plainLabel()),
      m_template(new QPushButton(Tr::tr("Start from a Template"))),
      m_pause(new QTimer(this)),
      m_catalog(std::make_shared<Catalog>()) {
    m_edit->setObjectName("routineCode");
    m_edit->setAccessibleName(Tr::tr("Routine"));
    m_edit->setPlaceholderText("outTab = SELECT … FROM :inTab;");
    editSql(*m_edit, [this] { return SqlContext{m_catalog.get(), &m_signature}; });
    m_status->setObjectName("routineStatus");
    m_status->setWordWrap(true);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_template->setObjectName("routineTemplate");
    m_template->setAutoDefault(false);

    auto* footer = new QHBoxLayout;
    footer->addWidget(m_status, 1);
    footer->addWidget(m_template);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_edit, 1);
    layout->addLayout(footer);
    setFocusProxy(m_edit);

    constexpr int pauseMilliseconds = 250;
    m_pause->setSingleShot(true);
    m_pause->setInterval(pauseMilliseconds);
    connect(m_pause, &QTimer::timeout, this, &RoutineEditor::check);
    connect(m_edit, &CodeEdit::edited, this, &RoutineEditor::checkSoon);
    connect(m_edit, &CodeEdit::edited, this, &RoutineEditor::edited);
    connect(m_edit, &CodeEdit::editingFinished, this, &RoutineEditor::editingFinished);
    connect(m_template, &QPushButton::clicked, this, [this] {
        m_edit->setFocus();
        m_edit->selectAll();
        m_edit->insertPlainText(routineTemplate(m_signature));
    });
}

RoutineEditor::~RoutineEditor() {
    // QWidget's destructor takes the focus from the text, which would report to an editor that is gone.
    m_edit->disconnect(this);
}

void RoutineEditor::setContext(const Catalog& catalog, RoutineSignature signature) {
    m_catalog = std::make_shared<Catalog>(catalog);
    m_signature = std::move(signature);
    checkSoon();
}

QString RoutineEditor::code() const {
    return m_edit->code();
}

void RoutineEditor::setCode(const QString& code) {
    if (code != m_edit->code()) {
        m_edit->setCode(code);
        m_status->clear();
        checkSoon();
    }
}

void RoutineEditor::checkSoon() {
    ++m_version;
    m_template->setVisible(code().trimmed().isEmpty());
    m_pause->start();
}

void RoutineEditor::check() {
    auto* watcher = new QFutureWatcher<RoutineAnalysis>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, version = m_version] {
        watcher->deleteLater();
        if (version == m_version) {
            showAnalysis(watcher->result());
        }
    });
    watcher->setFuture(QtConcurrent::run([code = code(), signature = m_signature, catalog = m_catalog] {
        return analyseRoutine(code, signature, providerResolver(*catalog));
    }));
}

void RoutineEditor::showAnalysis(const RoutineAnalysis& analysis) {
    const bool isEmpty = code().trimmed().isEmpty();
    const bool isWrong = analysis.error && !isEmpty;
    if (isWrong) {
        m_edit->showError(static_cast<int>(analysis.error->position), static_cast<int>(analysis.error->length),
                          analysis.error->message);
        m_status->setText(analysis.error->text());
    } else {
        m_edit->clearError();
        m_status->setText(isEmpty
                              ? Tr::tr("Write SQL steps that read :inTab and set outTab. Ctrl+Space completes names.")
                              : summaryOf(analysis, m_signature));
    }
    QPalette colors;
    colors.setColor(m_status->foregroundRole(), colorOf(isWrong ? Tone::Bad : Tone::Muted));
    m_status->setPalette(colors);
    Q_EMIT checked();
}

} // namespace tributary
