// What the subcommands that read files and make requests share.
#pragma once

#include "app/command_line/parameters.h"
#include "model/project/loading.h"

namespace tributary {

std::vector<Parameter> withFileSettings(std::vector<Parameter> parameters);
LoadOptions loadOptionsOf(const Arguments& arguments, const std::string& fileParameter);
void printRequest(const Request& request);

} // namespace tributary
