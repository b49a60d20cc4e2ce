// Parameters that several subcommands share.
#pragma once

#include "app/command_line/command.h"
#include "model/base/tr.h"
#include "model/catalog/filter.h"
#include "model/store/project_file.h"
#include "model/store/request.h"

namespace tributary {

Parameter flag(std::string name, QString help);
Parameter projectParameter();
Parameter adsoParameter();
Parameter segmentParameter();
Parameter tsnParameter(std::string name, QString help);
Parameter countParameter(std::string name, QString help);
Parameter whereParameter();
Parameter languageParameter();

template <typename Enum>
Parameter choice(const std::string& name, const QString& help) {
    return {.name = name,
            .help = help,
            .valueName = allKeywords<Enum>().join('|').toStdString(),
            .check = [](const QString& word) {
                return fromKeyword<Enum>(word)
                           ? QString()
                           : Tr::tr("\"%1\" is not one of: %2").arg(word, allKeywords<Enum>().join(' '));
            }};
}

ProjectFile projectOf(const Arguments& arguments);
Filter filterOf(const Arguments& arguments);
std::optional<Language> languageOf(const Arguments& arguments);

/// What `run` does for a chain.
ExitStatus runChainCommand(const ProjectFile& project, ObjectId chain, const Arguments& arguments, const Job& job);

/// The project and the ADSO that the arguments name.
struct NamedAdso {
    explicit NamedAdso(const Arguments& arguments, ObjectTypes types = dtpTargetTypes);

    ProjectFile project;
    ObjectId id;
};

} // namespace tributary
