#include "tests/views/fixture.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QTextDocumentFragment>

namespace tributary::testing {
namespace {

constexpr int patience = 20'000;

QAbstractButton* boxButton(const QString& text) {
    for (QWidget* window : QApplication::topLevelWidgets()) {
        const auto* box = qobject_cast<QMessageBox*>(window);
        for (QAbstractButton* button :
             box != nullptr && box->isVisible() ? box->buttons() : QList<QAbstractButton*>()) {
            if (button->text().remove('&') == text) {
                return button;
            }
        }
    }
    return nullptr;
}

} // namespace

OpenProject::OpenProject(const QByteArray& objects) : m_project(ProjectFile::create(m_scratch.path("test.trib"))) {
    if (!objects.isEmpty()) {
        applyOutside(objects);
    }
    reopen();
}

void OpenProject::applyOutside(const QByteArray& objects) const {
    const QByteArray model = R"({"format": 1, "languages": ["en", "de"], "objects": [)" + objects + "]}";
    applyModel(m_project, m_scratch.write("model.json", model), DataLoss::Allow, {});
}

void OpenProject::reopen() {
    m_document.reset();
    m_document = std::make_unique<Document>(OpenedProject(m_project));
}

bool settle(Document& document) {
    return QTest::qWaitFor([&] { return document.jobs().isIdle(); }, patience);
}

QString answerBox(const QString& button) {
    if (!QTest::qWaitFor([&] { return boxButton(button) != nullptr; }, patience)) {
        return {};
    }
    const auto* box = qobject_cast<QMessageBox*>(boxButton(button)->window());
    const QString said = box->text() + '\n' + QTextDocumentFragment::fromHtml(box->informativeText()).toPlainText();
    boxButton(button)->click();
    return said;
}

} // namespace tributary::testing
