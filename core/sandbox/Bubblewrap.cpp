#include "core/sandbox/Bubblewrap.h"

#include "core/base/Text.h"
#include "core/policy/Disk.h"
#include "core/sandbox/Boundaries.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace wheelhouse {
namespace {

constexpr int probeLimitMs = 10'000;
constexpr qsizetype longestProbeComplaint = 200;

QString findBubblewrap(const QStringList &untrustedFolders)
{
    QStringList folders;
    for (const QString &entry : qEnvironmentVariable("PATH").split(u':')) {
        const QString folder = followPath(entry);
        const auto holdsIt = [&](const QString &untrusted) {
            return untrusted != u'/' && isWithin(folder, followPath(untrusted));
        };
        if (entry.startsWith(u'/') && std::ranges::none_of(untrustedFolders, holdsIt))
            folders += folder;
    }
    return folders.isEmpty() ? QString() : QStandardPaths::findExecutable(u"bwrap"_s, folders);
}

Result<> tryOut(QStringList launcher)
{
    QProcess process;
    const QString program = launcher.takeFirst();
    process.start(program, launcher << u"true"_s);
    if (process.waitForFinished(probeLimitMs) && process.exitStatus() == QProcess::NormalExit
        && process.exitCode() == 0)
        return {};
    const QString complaint = QString::fromLocal8Bit(process.readAllStandardError()).trimmed();
    return failure(
        ErrorCode::Unavailable,
        Tr::tr("Bubblewrap does not work here (%1). It needs the system to allow user namespaces.")
            .arg(oneLine(complaint.isEmpty() ? process.errorString() : complaint, longestProbeComplaint)));
}

QStringList mountOptions(const QString &path, const Boundary &boundary)
{
    switch (boundary.accessTo(path)) {
    case Boundary::Access::Writable:
        return {u"--bind"_s, path, path};
    case Boundary::Access::ReadOnly:
        // A link such as /bin is quicker to make than a mount.
        if (const QString target = followPath(path);
            target != path && boundary.shows(target) && !boundary.shows(parentOf(path)))
            return {u"--symlink"_s, target, path};
        return {u"--ro-bind"_s, path, path};
    case Boundary::Access::Hidden:
        if (!QFileInfo(path).isDir())
            return {u"--ro-bind"_s, u"/dev/null"_s, path};
        break;
    case Boundary::Access::Scratch:
        break;
    }
    return {u"--tmpfs"_s, path};
}

} // namespace

Result<std::shared_ptr<const SandboxEngine>> Bubblewrap::probe(const QStringList &untrustedFolders)
{
    const QString program = findBubblewrap(untrustedFolders);
    if (program.isEmpty())
        return failure(ErrorCode::Unavailable,
                       Tr::tr("Bubblewrap is not installed. Install the package bubblewrap."));
    std::shared_ptr<const SandboxEngine> engine = std::make_shared<Bubblewrap>(program);
    const Boundary wholeDisk{.places = {{u"/"_s, Boundary::Access::ReadOnly}}};
    return tryOut(engine->launcher(systemBoundary(), u"/"_s))
        .and_then([&] { return tryOut(engine->launcher(wholeDisk, u"/"_s)); })
        .transform([&] { return engine; });
}

QStringList Bubblewrap::launcher(const Boundary &boundary, const QString &workdir) const
{
    // No --new-session: the caller has made one, and the sandbox's first process must stay in its group.
    // Root would keep its capabilities, and could undo the mounts with them.
    QStringList arguments{m_program, u"--unshare-all"_s, u"--cap-drop"_s, u"ALL"_s};
    if (boundary.network)
        arguments << u"--share-net"_s;

    // What only stands in for a folder turns read-only last, once the mounts inside it are made.
    QStringList sealing;
    if (boundary.shows(u"/"_s))
        arguments << mountOptions(u"/"_s, boundary);
    else
        sealing << u"--remount-ro"_s << u"/"_s;
    arguments << u"--proc"_s << u"/proc"_s << u"--dev"_s << u"/dev"_s;
    for (const auto &[path, access] : boundary.places.asKeyValueRange()) {
        if (path != u'/')
            arguments << mountOptions(path, boundary);
        if (access == Boundary::Access::Hidden && QFileInfo(path).isDir())
            sealing << u"--remount-ro"_s << path;
    }
    return arguments << sealing << u"--chdir"_s << workdir << u"--"_s;
}

} // namespace wheelhouse
