#include "model/catalog/data_source.h"

#include "model/base/tr.h"
#include "model/catalog/checker.h"
#include "model/catalog/json_members.h"

#include <QStringDecoder>

namespace tributary {

FileSettings FileSettings::over(const FileSettings& defaults) const {
    return {.separator = separator ? separator : defaults.separator,
            .decimal = decimal ? decimal : defaults.decimal,
            .dateOrder = dateOrder ? dateOrder : defaults.dateOrder,
            .encoding = encoding.isEmpty() ? defaults.encoding : encoding,
            .sheet = sheet.isEmpty() ? defaults.sheet : sheet,
            .header = header ? header : defaults.header};
}

bool DataSource::hasPattern() const {
    const QString name = file.section('/', -1);
    return name.contains('*') || name.contains('?');
}

std::optional<char> separatorFrom(const QString& text) {
    if (text == u"\t" || text == u"\\t" || text.compare(u"tab", Qt::CaseInsensitive) == 0) {
        return '\t';
    }
    const bool usable = text.size() == 1 && text[0] >= u' ' && text[0] <= u'~' && !text[0].isLetterOrNumber();
    return usable && text[0] != u'"' ? std::optional(text[0].toLatin1()) : std::nullopt;
}

void members(JsonMembers& json, DataSource& source) {
    json.required("logicalSystem", source.logicalSystem);
    json.required("fields", source.fields);
    json.optional("file", source.file);
    json.optional("separator", source.settings.separator);
    json.optional("decimal", source.settings.decimal);
    json.optional("dateOrder", source.settings.dateOrder);
    json.optional("encoding", source.settings.encoding);
    json.optional("sheet", source.settings.sheet);
    json.optional("header", source.settings.header);
}

void check(Checker& checker, const DataSource& source) {
    if (source.logicalSystem.isEmpty()) {
        checker.error(Tr::tr("The logical system is missing."));
    } else {
        checker.checkName(source.logicalSystem);
    }
    const QString& encoding = source.settings.encoding;
    if (!encoding.isEmpty() && !QStringDecoder(encoding.toLatin1().constData()).isValid()) {
        checker.error(Tr::tr("The encoding \"%1\" is not known.").arg(encoding));
    }
    check(checker, source.fields);
}

} // namespace tributary
