#include "core/tools/commands/Spawn.h"

#include "core/tools/Refusal.h"

#include <QByteArrayList>
#include <QScopeGuard>
#include <QStandardPaths>

#include <fcntl.h>
#include <spawn.h>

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

void describeSession(posix_spawnattr_t &attributes)
{
    sigset_t set;
    ::sigfillset(&set);
    ::posix_spawnattr_setsigdefault(&attributes, &set);
    ::sigemptyset(&set);
    ::posix_spawnattr_setsigmask(&attributes, &set);
    ::posix_spawnattr_setflags(&attributes,
                               POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
}

void describeFiles(posix_spawn_file_actions_t &actions, const Launch &launch, int input, int output)
{
    if (launch.folder)
        ::posix_spawn_file_actions_addfchdir_np(&actions, launch.folder.get());
    ::posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    // Opening a terminal, unlike inheriting it, makes it the session's own.
    if (launch.input == Launch::Input::Terminal)
        ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/proc/self/fd/1", O_RDWR, 0);
    else
        ::posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    ::posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
}

} // namespace

Result<pid_t> spawnSessionLeader(const Launch &launch, const Descriptor &input, const Descriptor &output)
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

    posix_spawnattr_t attributes;
    posix_spawn_file_actions_t actions;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawn_file_actions_init(&actions);
    const auto release = qScopeGuard([&] {
        ::posix_spawn_file_actions_destroy(&actions);
        ::posix_spawnattr_destroy(&attributes);
    });
    describeSession(attributes);
    describeFiles(actions, launch, input.get(), output.get());

    pid_t pid = 0;
    const int code = ::posix_spawn(&pid, program.toLocal8Bit().constData(), &actions, &attributes,
                                   pointersTo(arguments).data(), pointersTo(variables).data());
    if (code != 0)
        return systemRefusal("start"_L1, name, code);
    return pid;
}

} // namespace wheelhouse
