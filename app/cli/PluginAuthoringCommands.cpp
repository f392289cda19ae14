#include "app/cli/Commands.h"
#include "core/base/Json.h"
#include "core/extensions/javascript/HostFiles.h"

#include <unistd.h>

namespace wheelhouse {
namespace {

/// Becomes the authoring script. It runs the author's code, so it belongs in the author's own process,
/// with that one's rights and Node.js, and never in the runtime.
Task<Result<>> runAuthoringScript(const char *command, const Invocation *invocation)
{
    QJsonObject options;
    for (const auto name :
         {"ID"_L1, "name"_L1, "directory"_L1, "root"_L1, "entry"_L1, "check"_L1, "json"_L1}) {
        if (invocation->has(name))
            options.insert(QString(name).toLower(), invocation->text(name));
    }
    const QByteArray script = QFile::encodeName(hostScript("authoring.js"_L1));
    execlp("node", "node", script.constData(), command, toJsonText(options).constData(), nullptr);
    co_return failure(
        ErrorCode::Unavailable,
        Tr::tr("Cannot start node: %1. Install Node.js 18 or later.").arg(qt_error_string(errno)));
}

} // namespace

QList<CliCommand> pluginAuthoringCommands()
{
    const CommandOption root{"--root", CommandOption::Optional,
                             Tr::tr("The plugin's folder, if it is not the current one")};
    const CommandOption entry{"--entry", CommandOption::Optional,
                              Tr::tr("The entry file, if it is not the one in package.json")};
    return {{"plugins init",
             Tr::tr("Start a new tool plugin in TypeScript"),
             {{"ID", CommandOption::Required, Tr::tr("The plugin's id")},
              {"--name", CommandOption::Optional, Tr::tr("The name that people see")},
              {"--directory", CommandOption::Optional,
               Tr::tr("The folder to make, if it is not named like the id")}},
             [](Invocation *invocation) { return runAuthoringScript("init", invocation); }},
            {"plugins build",
             Tr::tr("Write a tool plugin's manifest from its entry"),
             {root,
              entry,
              {"--check", CommandOption::Flag, Tr::tr("Write nothing, and fail if it is out of date")}},
             [](Invocation *invocation) { return runAuthoringScript("build", invocation); }},
            {"plugins validate",
             Tr::tr("Check that a tool plugin's entry, manifest and package.json agree"),
             {root, entry, jsonOption()},
             [](Invocation *invocation) { return runAuthoringScript("validate", invocation); }},
            {"plugins test",
             Tr::tr("Run a tool plugin's tests, with nothing installed"),
             {root},
             [](Invocation *invocation) { return runAuthoringScript("test", invocation); }}};
}

} // namespace wheelhouse
