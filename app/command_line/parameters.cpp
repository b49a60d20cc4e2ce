#include "app/command_line/parameters.h"

#include "model/base/error.h"
#include "model/catalog/segments.h"
#include "model/project/definitions.h"

namespace tributary {
namespace {

QString providerNameOf(const Arguments& arguments) {
    const auto segment = fromKeyword<Segment>(arguments.value("--segment"));
    const QString name = arguments.value(arguments.has("PROVIDER") ? "PROVIDER" : "ADSO");
    return segment ? Reference{.name = Reference::parse(name).name, .segment = segment}.text() : name;
}

} // namespace

Parameter flag(std::string name, QString help) {
    return {std::move(name), std::move(help), Parameter::Form::Flag};
}

Parameter projectParameter() {
    return {"PROJECT", Tr::tr("The project file")};
}

Parameter adsoParameter() {
    return {"ADSO", Tr::tr("The name of an ADSO, or of an InfoObject with master data")};
}

Parameter segmentParameter() {
    return choice<Segment>("--segment", Tr::tr("The part of an InfoObject's master data; the same as NAME|TEXTS"));
}

Parameter tsnParameter(std::string name, QString help) {
    return {std::move(name), std::move(help), Parameter::Form::Value, "TSN", [](const QString& text) {
                return tsnFrom(text) ? QString()
                                     : Tr::tr("\"%1\" is no TSN; \"tributary requests\" lists them").arg(text);
            }};
}

Parameter countParameter(std::string name, QString help) {
    return {std::move(name), std::move(help), Parameter::Form::Value, "N", [](const QString& text) {
                bool isNumber = false;
                return text.toInt(&isNumber) >= 0 && isNumber ? QString() : Tr::tr("\"%1\" is no count").arg(text);
            }};
}

Parameter whereParameter() {
    return {"--where", Tr::tr("FIELD=A, FIELD=A..B, FIELD=A*, FIELD!=A or FIELD>=A; may be repeated"),
            Parameter::Form::Values, "CONDITION", [](const QString& text) {
                try {
                    Condition::parse(text);
                    return QString();
                } catch (const Error& error) {
                    return error.message();
                }
            }};
}

Parameter languageParameter() {
    return {"--language", Tr::tr("The language of texts; by default the project's first"), Parameter::Form::Value,
            "CODE", [](const QString& code) {
                return languageKeyOf(code.toStdString()) ? QString() : Tr::tr("\"%1\" is no language code").arg(code);
            }};
}

std::optional<Language> languageOf(const Arguments& arguments) {
    const auto key = languageKeyOf(arguments.value("--language").toStdString());
    return key ? std::optional(Language(QString::fromStdString(*key))) : std::nullopt;
}

ProjectFile projectOf(const Arguments& arguments) {
    return ProjectFile::open(arguments.value("PROJECT"));
}

Filter filterOf(const Arguments& arguments) {
    Filter filter;
    for (const QString& text : arguments.values("--where")) {
        filter.push_back(Condition::parse(text));
    }
    return filter;
}

NamedAdso::NamedAdso(const Arguments& arguments, ObjectTypes types)
    : project(projectOf(arguments)), id(readDeployed(project).namedProvider(providerNameOf(arguments), types).id) {}

} // namespace tributary
