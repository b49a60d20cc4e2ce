// A document on a scratch project, and ways to wait for jobs and to answer message boxes.
#pragma once

#include "tests/support/checks.h"
#include "views/document/document.h"

namespace tributary::testing {

class OpenProject {
public:
    /// Deploys the objects, given as the elements of a model file's `objects` array; the languages are en and de.
    explicit OpenProject(const QByteArray& objects = {});

    Document& document() { return *m_document; }
    Document* operator->() { return m_document.get(); }
    /// The project's folder.
    const Scratch& scratch() const { return m_scratch; }
    const Object& object(const QString& name) const { return m_document->working().named(name); }
    ObjectId id(const QString& name) const { return object(name).id; }

    /// Deploys objects behind the document's back, as another process would.
    void applyOutside(const QByteArray& objects) const;
    /// Drops the document without saving, as a crash would, and opens the project again.
    void reopen();

private:
    Scratch m_scratch;
    ProjectFile m_project;
    std::unique_ptr<Document> m_document;
};

/// Runs the event loop until no job is left; false after 20 seconds.
[[nodiscard]] bool settle(Document& document);
/// Waits for a message box, clicks the button with this text (without its &), and returns all that the box said.
/// Empty if no box with such a button appears.
QString answerBox(const QString& button);

} // namespace tributary::testing
