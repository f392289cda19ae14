#include "core/api/permissions/Audit.h"
#include "core/base/Files.h"
#include "core/policy/Disk.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace wheelhouse::review {
namespace {

using enum AuditFinding::Severity;

constexpr int mostScannedEntries = 20'000;
constexpr qint64 largestScannedFile = 256 * 1024;
constexpr qint64 mostScannedBytes = 64 * 1024 * 1024;
constexpr qsizetype mostNamedFiles = 10;

struct WorkspaceScan
{
    QStringList withSecrets;
    QStringList linksOut;
    bool isComplete = true;
};

bool holdsCredential(const QString &path, const Redactor &known)
{
    static const QRegularExpression privateKey(
        uR"(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(\s|\\n)+[\w+/:-]{9})"_s);
    const QString text = QString::fromUtf8(readFile(path, largestScannedFile).value_or(QByteArray()));
    return known.holdsSecret(text) || text.contains(privateKey);
}

/// Level by level, so that what a bound cuts off is what lies deepest.
WorkspaceScan scanWorkspace(const QString &workspace, const Redactor &known, const std::stop_token &stop)
{
    WorkspaceScan scan;
    int entries = 0;
    qint64 bytes = 0;
    for (QStringList folders{workspace}; !folders.isEmpty();) {
        QDirIterator listing(folders.takeFirst(),
                             QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
        while (listing.hasNext()) {
            if (++entries > mostScannedEntries || bytes > mostScannedBytes || stop.stop_requested()) {
                scan.isComplete = false;
                return scan;
            }
            const QFileInfo entry = listing.nextFileInfo();
            const QString path = entry.filePath();
            if (entry.isSymLink()) {
                if (!isWithin(followPath(path), workspace))
                    scan.linksOut += path;
            } else if (entry.isDir()) {
                if (entry.fileName() != ".git"_L1 && entry.fileName() != "node_modules"_L1)
                    folders += path;
            } else if (entry.isFile() && entry.size() <= largestScannedFile) {
                bytes += entry.size();
                if (holdsCredential(path, known))
                    scan.withSecrets += path;
            }
        }
    }
    return scan;
}

QString namedFiles(QStringList paths, const QString &workspace)
{
    paths.sort();
    QStringList names;
    for (const QString &path : paths.mid(0, mostNamedFiles))
        names += QDir(workspace).relativeFilePath(path);
    if (paths.size() > names.size())
        names += Tr::tr("and %1 more").arg(paths.size() - names.size());
    return names.join(", "_L1);
}

} // namespace

AuditFindings auditWorkspaces(const AuditSubject &subject, const std::stop_token &stop)
{
    QStringList workspaces;
    for (const AgentSettings &agent : subject.settings->agents)
        workspaces += followPath(agent.workspace);
    workspaces.removeDuplicates();

    AuditFindings findings;
    for (const QString &workspace : std::as_const(workspaces)) {
        const WorkspaceScan scan = scanWorkspace(workspace, subject.secrets, stop);
        const QString shown = displayPath(workspace);
        if (!scan.withSecrets.isEmpty()) {
            findings.append({"workspace-secrets:"_L1 + workspace, Warning,
                             Tr::tr("Secrets lie in %1").arg(shown),
                             Tr::tr("An agent may read these without asking: %1")
                                 .arg(namedFiles(scan.withSecrets, workspace)),
                             Tr::tr("Move the keys out of the workspace.")});
        }
        if (!scan.linksOut.isEmpty()) {
            findings.append({"workspace-links:"_L1 + workspace, Note,
                             Tr::tr("Links lead out of %1").arg(shown),
                             Tr::tr("File tools ask before they follow these, but an allowed program does "
                                    "not: %1")
                                 .arg(namedFiles(scan.linksOut, workspace)),
                             Tr::tr("Remove those that you did not make.")});
        }
        if (!scan.isComplete) {
            findings.append({"workspace-large:"_L1 + workspace, Note,
                             Tr::tr("Only part of %1 was checked").arg(shown),
                             Tr::tr("The audit stops after %L1 entries or 64 MiB.").arg(mostScannedEntries),
                             Tr::tr("Give the agent a smaller folder, or check the rest yourself.")});
        }
    }
    return findings;
}

} // namespace wheelhouse::review
