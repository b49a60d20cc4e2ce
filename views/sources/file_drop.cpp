#include "views/sources/file_drop.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTimer>

namespace tributary {
namespace {

class FileDropFilter : public QObject {
public:
    FileDropFilter(QWidget& widget, std::function<void(const QString&)> dropped,
                   std::function<bool(const QString&)> wants)
        : QObject(&widget), m_dropped(std::move(dropped)), m_wants(std::move(wants)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop) {
            return false;
        }
        auto* drop = dynamic_cast<QDropEvent*>(event);
        const QList<QUrl> urls = drop->mimeData()->urls();
        const QString path = urls.size() == 1 ? urls.front().toLocalFile() : QString();
        if (path.isEmpty() || (m_wants && !m_wants(path))) {
            return false;
        }
        drop->setDropAction(Qt::CopyAction); // After a move, the file manager would delete the file.
        drop->accept();
        if (event->type() == QEvent::Drop) {
            QTimer::singleShot(0, this, [this, path] { m_dropped(path); });
        }
        return true;
    }

private:
    std::function<void(const QString&)> m_dropped;
    std::function<bool(const QString&)> m_wants;
};

} // namespace

void acceptFileDrops(QWidget& widget, std::function<void(const QString&)> dropped,
                     std::function<bool(const QString&)> wants) {
    widget.setAcceptDrops(true);
    widget.installEventFilter(new FileDropFilter(widget, std::move(dropped), std::move(wants)));
}

} // namespace tributary
