#include "app/command_line/load_parameters.h"

#include "app/command_line/terminal.h"
#include "model/base/tr.h"

namespace tributary {

std::vector<Parameter> withFileSettings(std::vector<Parameter> parameters) {
    parameters.insert(
        parameters.end(),
        {{"--separator", Tr::tr("The character between columns, or tab"), Parameter::Form::Value, "C",
          [](const QString& text) {
              return separatorFrom(text) ? QString() : Tr::tr("\"%1\" is no separator").arg(text);
          }},
         choice<DecimalMark>("--decimal", Tr::tr("The decimal mark")),
         choice<DateOrder>("--date-order", Tr::tr("The order of day, month and year")),
         {"--encoding", Tr::tr("The encoding of a file without a byte-order mark; UTF-8 by default"),
          Parameter::Form::Value, "NAME"},
         {"--sheet", Tr::tr("The sheet of a workbook"), Parameter::Form::Value, "NAME"},
         flag("--no-header", Tr::tr("The file has no header row; its columns are the fields, in their order"))});
    return parameters;
}

LoadOptions loadOptionsOf(const Arguments& arguments, const std::string& fileParameter) {
    return {.file = arguments.value(fileParameter),
            .settings = {.separator = separatorFrom(arguments.value("--separator")),
                         .decimal = fromKeyword<DecimalMark>(arguments.value("--decimal")),
                         .dateOrder = fromKeyword<DateOrder>(arguments.value("--date-order")),
                         .encoding = arguments.value("--encoding"),
                         .sheet = arguments.value("--sheet"),
                         .header = arguments.has("--no-header") ? std::optional(false) : std::nullopt},
            .confirmed = arguments.has("--yes")};
}

void printRequest(const Request& request) {
    printMessage(request.log + QStringList(Tr::tr("Request %1: %2").arg(textOf(request.tsn), request.summary())));
}

} // namespace tributary
