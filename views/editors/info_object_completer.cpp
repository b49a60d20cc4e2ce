#include "views/editors/info_object_completer.h"

#include "model/catalog/standard_info_objects.h"
#include "views/common/messages.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>

namespace tributary {
namespace {

constexpr QStringView entryGap = u"  ·  ";

/// Its entries start with the name, which is all that the line gets.
class NameCompleter : public QCompleter {
public:
    using QCompleter::QCompleter;

    QString pathFromIndex(const QModelIndex& index) const override {
        return index.data().toString().section(entryGap.toString(), 0, 0);
    }
};

QString entryFor(const Object& object, const std::vector<Language>& languages) {
    QStringList parts{object.name.text(), object.as<InfoObject>()->type.text()};
    for (const Language& language : languages) {
        parts << textIn(object.descriptions, language).left(60);
    }
    parts.removeAll(QString());
    return parts.join(entryGap);
}

} // namespace

void completeInfoObjects(QLineEdit& line, const Catalog& catalog, std::optional<InfoObjectKind> only) {
    QStringList entries;
    const auto offer = [&](const Object& object) {
        if (const auto* definition = object.as<InfoObject>();
            definition != nullptr && only.value_or(definition->kind) == definition->kind) {
            entries << entryFor(object, catalog.languages());
        }
    };
    for (const Object* object : catalog.objects()) {
        offer(*object);
    }
    std::ranges::for_each(missingStandardInfoObjects(catalog), offer);
    auto* completer = new NameCompleter(entries, &line);
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setMaxVisibleItems(12);
    line.setCompleter(completer);
    QObject::connect(completer, qOverload<const QString&>(&QCompleter::activated), &line, finishTyping,
                     Qt::QueuedConnection);
    completer->popup()->setMinimumWidth(70 * line.fontMetrics().averageCharWidth());
}

} // namespace tributary
