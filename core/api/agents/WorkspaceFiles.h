#pragma once

#include "core/api/agents/AgentTemplates.h"
#include "core/base/Result.h"

namespace wheelhouse {

// `AgentFile` of docs/agents.md. A name is that of a bootstrap file, in any letter case.

/// All of them, without their content.
QJsonArray listWorkspaceFiles(const QString &workspace);
Result<QJsonObject> readWorkspaceFile(const QString &workspace, const QString &name);
/// With `baseHash`, fails if the file is no longer the one that had this hash.
Result<QJsonObject> saveWorkspaceFile(const QString &workspace, const QString &name, const QString &content,
                                      const QString &baseHash);

/// Those that exist and that the model would be given.
Result<BootstrapTexts> workspaceTexts(const QString &workspace);
Result<> writeWorkspaceTexts(const QString &workspace, const BootstrapTexts &texts);

} // namespace wheelhouse
