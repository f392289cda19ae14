#include "core/tools/commands/Spawn.h"

#include "core/tools/Refusal.h"

#include <QByteArrayList>
#include <QStandardPaths>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/wait.h>

#include <csignal>
#include <vector>

namespace wheelhouse {
namespace {

std::vector<char *> pointersTo(QByteArrayList &strings)
{
    std::vector<char *> pointers;
    pointers.reserve(strings.size() + 1);
    for (QByteArray &string : strings)
        pointers.push_back(string.data());
    pointers.push_back(nullptr);
    return pointers;
}

/// All that the child needs, made ready beforehand: it borrows our memory, so it may only make system calls.
struct SpawnPlan
{
    const Launch &launch;
    const DescriptorPair &streams;
    const DescriptorPair &lifeline;
    const char *program;
    char *const *arguments;
    char *const *variables;
    volatile int error = 0;
};

// When one end of a pipe closes, the kernel signals the owner of the other. With the group as the owner and
// SIGKILL as the signal, it dies even if we are killed, and no process has to watch us.
bool tieTo(const Descriptor &end)
{
    return ::fcntl(end.get(), F_SETOWN, -::getpid()) == 0 && ::fcntl(end.get(), F_SETSIG, SIGKILL) == 0
           && ::fcntl(end.get(), F_SETFL, O_ASYNC) == 0;
}

[[noreturn, gnu::noinline]] void becomeProgram(SpawnPlan &plan)
{
    for (int number = 1; number < NSIG; ++number)
        std::signal(number, SIG_DFL);
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);

    const auto &[input, output] = plan.streams;
    const Launch &launch = plan.launch;
    if (::setsid() >= 0 && tieTo(plan.lifeline.first) && tieTo(plan.lifeline.second)
        && (!launch.folder || ::fchdir(launch.folder.get()) == 0)
        && (launch.input != Launch::Input::Terminal || launch.isLauncher
            || ::ioctl(input.get(), TIOCSCTTY, 0) == 0)
        && ::dup2(input.get(), STDIN_FILENO) >= 0 && ::dup2(output.get(), STDOUT_FILENO) >= 0
        && ::dup2(output.get(), STDERR_FILENO) >= 0) {
        ::closefrom(STDERR_FILENO + 1);
        ::execve(plan.program, plan.arguments, plan.variables);
    }
    plan.error = errno;
    ::_exit(EXIT_FAILURE);
}

// Unlike fork, vfork is as quick in a large address space. Unlike posix_spawn, it lets the child tie itself
// to the lifeline before the program runs.
pid_t startProgram(SpawnPlan &plan)
{
    // Our signal handlers must not run in the child.
    sigset_t all;
    sigset_t usual;
    ::sigfillset(&all);
    ::pthread_sigmask(SIG_SETMASK, &all, &usual);
    const pid_t pid = ::vfork(); // NOLINT(bugprone-unsafe-functions)
    if (pid == 0)
        becomeProgram(plan);
    if (pid < 0)
        plan.error = errno;
    else if (plan.error != 0)
        ::waitpid(pid, nullptr, 0);
    ::pthread_sigmask(SIG_SETMASK, &usual, nullptr);
    return pid;
}

} // namespace

Result<pid_t> spawnSessionLeader(const Launch &launch, const DescriptorPair &streams,
                                 const DescriptorPair &lifeline)
{
    const QString &name = launch.arguments.first();
    const QString program =
        QStandardPaths::findExecutable(name, QString::fromLocal8Bit(launch.environment["PATH"]).split(u':'));
    if (program.isEmpty())
        return refusal(u"The program %1 is not installed. Ask the user to install it."_s.arg(name));

    QByteArrayList arguments;
    for (const QString &argument : launch.arguments)
        arguments += argument.toLocal8Bit();
    QByteArrayList variables;
    for (const auto &[variable, value] : launch.environment.asKeyValueRange())
        variables += variable + '=' + value;

    const QByteArray path = program.toLocal8Bit();
    const std::vector<char *> argumentPointers = pointersTo(arguments);
    const std::vector<char *> variablePointers = pointersTo(variables);
    SpawnPlan plan{
        launch, streams, lifeline, path.constData(), argumentPointers.data(), variablePointers.data()};
    const pid_t pid = startProgram(plan);
    if (plan.error != 0)
        return systemRefusal("start"_L1, name, plan.error);
    return pid;
}

} // namespace wheelhouse
