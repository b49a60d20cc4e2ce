#include "tests/model/project/notation.h"

#include "model/catalog/field.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace tributary::testing {
namespace {

QJsonObject fieldJson(const QString& text) {
    static const QRegularExpression typeForm(R"(^(INT[48]|[A-Z]+)(\d*)\.?(\d*)$)");
    const QStringList parts = text.split(':');
    const auto type = typeForm.match(parts.value(1));
    QJsonObject field{{"name", parts.front()}, {"type", type.captured(1)}};
    if (parts.value(1).startsWith('@')) {
        field = {{"name", parts.front()}, {"infoObject", parts[1] == "@" ? parts.front() : parts[1].mid(1)}};
    }
    if (type.capturedLength(2) > 0) {
        field["length"] = type.captured(2).toInt();
    }
    if (type.capturedLength(3) > 0) {
        field["decimals"] = type.captured(3).toInt();
    }
    for (const QString& option : parts.mid(2)) {
        if (option == "timeDependent" || option == "navigation") {
            field[option] = true;
            continue;
        }
        const char* member = option.startsWith("was=")   ? "renamedFrom"
                             : option == "alpha"         ? "conversion"
                             : fromKeyword<Role>(option) ? "role"
                                                         : "update";
        field[member] = option.section('=', -1);
    }
    return field;
}

/// An ADSO or a DataSource: the words after its name.
QJsonObject providerJson(QJsonObject object, QStringList words) {
    const auto append = [&](const char* member, const QJsonValue& value) {
        object[member] = object.value(member).toArray() << value;
    };
    const auto takeList = [&] { return QJsonArray::fromStringList(words.takeFirst().split(',')); };
    for (bool inKey = false; !words.isEmpty();) {
        const QString word = words.takeFirst();
        if (word == "key" || word == "data") {
            inKey = word == "key";
        } else if (word.contains(':')) {
            append("fields", fieldJson(word));
            if (inKey) {
                append("keys", word.section(':', 0, 0));
            }
        } else if (word.contains('=')) {
            const QString member = word.startsWith("to=") ? "file" : word.section('=', 0, 0);
            object[member] = word.section('=', 1);
            if (member == "table") {
                object["destination"] = "sqlite";
            }
        } else if (word == "index") {
            append("indexes", takeList());
        } else if (word == "partitions") {
            const QString field = words.takeFirst();
            object["partitions"] = QJsonObject{{"field", field}, {"bounds", takeList()}};
        } else if (word == "was") {
            object["renamedFrom"] = words.takeFirst();
        } else if (word == "noLog") {
            object["changeLog"] = false;
        } else if (word == "exact" || word == "snapshot" || word == "uniqueRecords") {
            object[word] = true;
        } else {
            object["kind"] = word;
        }
    }
    return object;
}

QJsonObject infoObjectJson(const QStringList& words) {
    QJsonObject object = fieldJson(words.value(1));
    object.insert("dataType", object.take("type"));
    object["type"] = "infoObject";
    QString list = "attributes";
    for (const QString& word : words.mid(2)) {
        if (word == "compounding" || word == "attributes") {
            list = word;
        } else if (word.contains(':')) {
            object[list] = object.value(list).toArray() << fieldJson(word);
        } else {
            object[word.section('=', 0, 0)] = word.contains('=') ? QJsonValue(word.section('=', 1)) : QJsonValue(true);
        }
    }
    return object;
}

QJsonObject ruleJson(const QString& text) {
    const QString mapping = text.section(':', 0, 0);
    QJsonObject rule{{"target", mapping.section('=', 0, 0)}};
    const QString from = mapping.section('=', -1);
    const bool isConstant = from.startsWith('\'');
    rule["kind"] = isConstant ? "constant" : "direct";
    rule[isConstant ? "value" : "source"] = isConstant ? from.mid(1).chopped(1) : from;
    if (text.contains(':')) {
        rule["update"] = text.section(':', 1);
    }
    return rule;
}

void addFlow(QJsonArray& objects, const QStringList& words) {
    QJsonObject dtp{{"type", "dtp"}, {"name", words.value(1)}, {"source", words.value(2)}, {"target", words.value(3)}};
    QJsonObject transformation = dtp;
    QJsonArray rules;
    for (const QString& word : words.mid(4)) {
        if (word == "full" || word == "delta") {
            dtp["mode"] = word;
        } else {
            rules << ruleJson(word);
        }
    }
    transformation["type"] = "transformation";
    transformation["name"] = "T_" + words.value(1);
    transformation["rules"] = rules;
    objects << transformation << dtp;
}

} // namespace

std::vector<Step> stepsOf(const QString& script) {
    std::vector<Step> steps;
    int number = 0;
    for (const QString& line : script.split('\n')) {
        ++number;
        if (line.startsWith("  ") && !steps.empty()) {
            steps.back().block << line.mid(2);
        } else if (line.startsWith("fails ") && !steps.empty()) {
            steps.back().failure = line.section(' ', 1);
        } else if (line.startsWith("says ") && !steps.empty()) {
            steps.back().saying = line.section(' ', 1);
        } else if (!line.isEmpty() && !line.startsWith('#')) {
            const bool confirmed = line.startsWith("confirm ");
            steps.push_back({.line = number, .text = line.section(' ', confirmed ? 1 : 0), .confirmed = confirmed});
        }
    }
    return steps;
}

QByteArray modelOf(const QStringList& definitions) {
    QJsonArray objects;
    for (const QString& definition : definitions) {
        const QStringList words = definition.split(' ', Qt::SkipEmptyParts);
        if (words.front() == "flow") {
            addFlow(objects, words);
        } else if (words.front() == "infoObject") {
            objects << infoObjectJson(words);
        } else if (words.front() == "source") {
            objects << providerJson({{"type", "dataSource"}, {"name", words.value(1)}, {"logicalSystem", "FILES"}},
                                    words.mid(2));
        } else {
            objects << providerJson({{"type", words.front()}, {"name", words.value(1)}}, words.mid(2));
        }
    }
    return QJsonDocument(QJsonObject{{"format", 1}, {"objects", objects}}).toJson();
}

bool holdsParts(const QString& text, const QString& pattern) {
    qsizetype from = 0;
    for (const QString& part : pattern.split("...")) {
        from = text.indexOf(part.trimmed(), from);
        if (from < 0) {
            return false;
        }
        from += part.trimmed().size();
    }
    return true;
}

} // namespace tributary::testing
