#pragma once

#include "core/providers/Message.h"
#include "core/tools/Toolbox.h"

namespace wheelhouse {

struct CallRequest
{
    ToolCall call;
    QString agentId;
    QString sessionKey;
    QString sessionTitle;
    QString runId;
    QString workspace; ///< Absolute, with symlinks resolved.
    std::stop_token stop;
    QJsonObject ledBy; ///< For the approval card: `ledBy` of docs/api.md.
};

} // namespace wheelhouse
