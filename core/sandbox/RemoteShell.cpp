#include "core/sandbox/RemoteShell.h"

#include "core/base/Ids.h"
#include "core/base/Strings.h"
#include "core/policy/shell/Expansion.h"
#include "core/sandbox/Backend.h"

namespace wheelhouse {
namespace {

// Neither sshd nor a pod ends a command whose client has gone. So all of a job's processes inherit a mark in
// their environment, by which they are found again, whichever group or session they have moved to.
// A process that is starting another program shows no environment, so one search that finds none is not
// enough.
constexpr auto killMarked =
    R"(empty=; for round in 1 2 3 4 5 6 7 8 9 10 11 12; do )"
    R"(marked=$(grep -lsF "WHEELHOUSE_JOB=$job" /proc/[0-9]*/environ); )"
    R"(if [ -n "$marked" ]; then empty=; else empty=x$empty; fi; [ "$empty" != xxx ] || break; )"
    R"(for file in $marked; do file=${file%/*}; kill -9 "${file##*/}" 2>/dev/null; done; done)"_L1;

constexpr auto runMarked = R"(job=$1; mkdir -p "$2" && cd "$3" || exit; shift 3; trap : INT; )"
                           R"(env "WHEELHOUSE_JOB=$job" "$@"; status=$?; %1; exit $status)"_L1;

/// The value of an option that names files, in which ssh would split at spaces and expand percent signs.
QString sshPath(QString path)
{
    return u'"' + path.replace(u'\\', R"(\\)"_L1).replace(u'"', R"(\")"_L1).replace(u'%', "%%"_L1) + u'"';
}

} // namespace

EngineLaunch RemoteShell::wrap(const SandboxJob &job, const Boundary &boundary) const
{
    const QString id = newId();
    const auto script = [&](const QString &text) { return QStringList{u"sh"_s, u"-c"_s, text, u"sh"_s, id}; };
    const QStringList run = script(runMarked.arg(killMarked))
                            << m_folder << remoteWorkdir(m_folder, job, boundary) << job.variables
                            << job.arguments;
    return {QStringList{m_program} + clientArguments(run, job.hasTerminal),
            QStringList{m_program} + clientArguments(script(u"job=$1; "_s + killMarked), false)};
}

QStringList SshShell::clientArguments(const QStringList &remote, bool hasTerminal) const
{
    // Nothing of this computer's is forwarded, whatever the user's own ssh config says.
    QStringList arguments = u"-a -x -oClearAllForwardings=yes -oBatchMode=yes -oEscapeChar=none "
                            "-oLogLevel=ERROR -oConnectTimeout=15 -oServerAliveInterval=15 "
                            "-oControlMaster=no -oRemoteCommand=none"_s.split(u' ');
    arguments << (hasTerminal ? u"-tt"_s : u"-T"_s)
              << u"-oStrictHostKeyChecking="_s
                     + (setting("strictHostKeyChecking"_L1).toBool(true) ? "yes"_L1 : "accept-new"_L1);
    for (const auto &[key, option] : {std::pair("identityFile"_L1, "IdentityFile"_L1),
                                      std::pair("certificateFile"_L1, "CertificateFile"_L1),
                                      std::pair("knownHostsFile"_L1, "UserKnownHostsFile"_L1)}) {
        if (const QString path = setting(key).toString(); !path.isEmpty())
            arguments << u"-o%1=%2"_s.arg(option, sshPath(path));
    }

    // The account's login shell reads them as one line.
    QStringList words;
    std::ranges::transform(remote, std::back_inserter(words), quoteWord);
    const QString target = setting("target"_L1).toString();
    return arguments << u"--"_s << (target.contains(u':') ? u"ssh://"_s + target : target)
                     << words.join(u' ');
}

QStringList PodShell::clientArguments(const QStringList &remote, bool hasTerminal) const
{
    QStringList arguments{u"exec"_s, u"--stdin"_s, u"--quiet"_s};
    if (hasTerminal)
        arguments << u"--tty"_s;
    for (const QLatin1StringView key : {"kubeconfig"_L1, "context"_L1, "namespace"_L1, "container"_L1}) {
        if (const QString value = setting(key).toString(); !value.isEmpty())
            arguments << u"--%1=%2"_s.arg(key, value);
    }
    return arguments << setting("pod"_L1).toString() << u"--"_s << remote;
}

} // namespace wheelhouse
