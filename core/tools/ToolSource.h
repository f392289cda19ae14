#pragma once

#include "core/base/ToolSpec.h"
#include "core/tools/Tool.h"

namespace wheelhouse {

/// Tools that come and go, and that depend on a session's folder. Each answer is as of the last `refresh`.
class ToolSource
{
public:
    ToolSource() = default;
    virtual ~ToolSource() = default;
    Q_DISABLE_COPY_MOVE(ToolSource)

    /// Ends at once if nothing has changed. `folder` has its symlinks resolved.
    virtual Task<> refresh(QString folder) = 0;
    virtual QList<ToolSpec> specs(const QString &folder, bool inSandbox) const = 0;
    virtual const PluginToolNames &names() const = 0;
    /// The name under which the gate knows the tool that `name` stands for. Empty if it has none.
    virtual QString resolve(const QString &name, const QString &folder) const = 0;
    /// `name` is one that `resolve` gave.
    virtual Result<PreparedCall> prepare(const QString &name, const QString &folder, const QString &arguments,
                                         const ToolContext &context) = 0;
};

} // namespace wheelhouse
