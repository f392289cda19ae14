#pragma once

#include "core/base/Result.h"
#include "core/tools/Descriptor.h"
#include "core/tools/commands/Environment.h"

#include <optional>

namespace wheelhouse {

/// What to read from, then what to write to.
using DescriptorPair = std::pair<Descriptor, Descriptor>;

struct Launch
{
    enum class Input { None, Pipe, Terminal };

    QStringList arguments; ///< The first is the program, which is looked up in the environment's PATH.
    Environment environment;
    Descriptor folder;
    Input input = Input::None;
    Descriptor inputFile; ///< What `Input::None` reads, in place of /dev/null.
    /// The program is a sandbox's launcher: it holds the output open for as long as anything runs inside, and
    /// leaves the terminal for the command to claim.
    bool isLauncher = false;
};

/// A process that leads a session and a process group of its own. The group dies with this object, and with
/// our process however that ends. QProcess would not do: it has no terminal, and buffers a flood without
/// limit.
class Child
{
public:
    static Result<Child> spawn(const Launch &launch);

    Child(Child &&other) noexcept = default;
    ~Child();

    pid_t pid() const { return m_pid; }
    bool hasTerminal() const { return m_hasTerminal; }

    // None of these descriptors blocks.

    /// Standard output and standard error, in the order in which they were written.
    int output() const { return m_output.get(); }
    /// Negative if there is none.
    int input() const { return m_input.get(); }
    /// Becomes readable when the process has exited.
    int exitNotice() const { return m_exitNotice.get(); }

    void closeInput() { m_input = {}; }
    /// Call once it has exited. A signal counts as 128 plus its number, as in a shell.
    std::optional<int> reap();
    /// After `reap`: whether a process that it started may still be there.
    bool mayHaveLeftOthers() const;
    /// Kills the group, and the other groups of its session. True if any process was alive.
    bool killAll() const;

private:
    Child() = default;

    /// Gives the child's ends.
    std::optional<DescriptorPair> openStreams(const Launch &launch);

    pid_t m_pid = 0;
    bool m_hasTerminal = false;
    bool m_isLauncher = false;
    bool m_reaped = false;
    Descriptor m_output;
    Descriptor m_input;
    Descriptor m_inputReader; ///< Held so that writing can never raise SIGPIPE.
    Descriptor m_exitNotice;
    DescriptorPair m_lifeline;
};

} // namespace wheelhouse
