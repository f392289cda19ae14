#pragma once

#include "core/sandbox/Boundary.h"

#include <QStringList>

namespace wheelhouse {

/// A program that can hold a command within a boundary.
class SandboxEngine
{
public:
    SandboxEngine() = default;
    virtual ~SandboxEngine() = default;
    Q_DISABLE_COPY_MOVE(SandboxEngine)

    /// The program and arguments to put before a command's own. Killing its process group must end all that
    /// the command has started.
    virtual QStringList launcher(const Boundary &boundary, const QString &workdir) const = 0;
};

} // namespace wheelhouse
