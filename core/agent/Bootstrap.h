#pragma once

#include "core/base/Result.h"
#include "core/config/Settings.h"

namespace wheelhouse {

/// The files of a workspace that go into each prompt, in the prompt's order.
inline constexpr std::array bootstrapFileNames{"AGENTS.md"_L1,   "SOUL.md"_L1, "TOOLS.md"_L1,
                                               "IDENTITY.md"_L1, "USER.md"_L1, "MEMORY.md"_L1};

struct BootstrapFile
{
    QString path;
    QString text;             ///< As the model gets it.
    qsizetype fullLength = 0; ///< Before any cut.
};

/// A link counts, even one that leads nowhere.
bool hasBootstrapFiles(const QString &folder);

/// Such a file is not loaded: a cloned project could otherwise send any of the user's files to the model.
bool linksOutOfFolder(const QString &path);

/// Creates the folder, and gives it our templates if it holds no bootstrap file at all:
/// one that the user deleted stays deleted.
Result<> prepareWorkspace(const QString &folder);

/// The path of a bootstrap file, in the letter case that it has on disk.
QString bootstrapPath(const QString &folder, const QString &name);

/// The agent's files, then the AGENTS.md of the project folder if there is one, within the agent's caps.
QList<BootstrapFile> loadBootstrapFiles(const AgentSettings &agent, const QString &projectFolder);

} // namespace wheelhouse
