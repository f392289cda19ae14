#pragma once

#include "core/config/Settings.h"

#include <variant>

namespace wheelhouse {

/// Running a line in bash. Its options come from the tool's arguments: they tighten or request, never grant.
struct RunsCommand
{
    QString line;
    QString workdir; ///< Absolute, with symlinks resolved.
    ExecSecurity security = ExecSecurity::Full;
    ExecAsk ask = ExecAsk::Off;
    bool elevated = false;  ///< It asks to leave the sandbox.
    bool sandboxed = false; ///< It asks to enter the sandbox.

    bool operator==(const RunsCommand &) const = default;
};

struct TouchesPath
{
    enum class Access { Read, ReadTree, Write };

    QString path; ///< Absolute, with symlinks resolved.
    Access access = Access::Read;
    QString spelling; ///< Absolute, with symlinks unresolved: a link's name can matter too.

    bool operator==(const TouchesPath &) const = default;
};

/// Typing into a background process, which may be a shell.
struct WritesToProcess
{
    QString command; ///< What started the process.
    QString input;

    bool operator==(const WritesToProcess &) const = default;
};

/// Handing a call to a plugin, whose code runs on the host and may do anything.
struct CallsPlugin
{
    QString plugin;
    QString arguments;   ///< The tool's name and its arguments, for a person to read.
    QString runs;        ///< What the call starts or reaches, if that is known.
    QString fingerprint; ///< Of the plugin's code.
    bool leavesSandbox = false;

    bool operator==(const CallsPlugin &) const = default;
};

/// Something that a tool call would do, stated before it does so. A call that only looks at the
/// agent's own state has none.
using Effect = std::variant<RunsCommand, TouchesPath, WritesToProcess, CallsPlugin>;

} // namespace wheelhouse
