#include "core/policy/Disk.h"

#include "core/base/Strings.h"

#include <QDirIterator>
#include <QFile>

#include <fnmatch.h>
#include <unistd.h>

#include <array>
#include <climits>

namespace wheelhouse {
namespace {

constexpr int mostLinksInPath = 40; // The kernel's own limit.

/// Walks from `current`, in which the root is the empty string.
void walkPath(QString &current, QStringView path, int &linksLeft)
{
    if (path.startsWith(u'/'))
        current.clear();
    for (const QStringView name : path.tokenize(u'/', Qt::SkipEmptyParts)) {
        if (name == u'.')
            continue;
        if (name == ".."_L1 && !current.startsWith("/proc/"_L1)) {
            current.truncate(current.lastIndexOf(u'/'));
            continue;
        }
        const qsizetype parentSize = current.size();
        current.append(u'/').append(name);
        if (linksLeft == 0 || current.size() >= PATH_MAX || current.startsWith("/proc/"_L1))
            continue;

        std::array<char, PATH_MAX> target;
        const ssize_t size = ::readlink(QFile::encodeName(current).constData(), target.data(), target.size());
        if (size > 0) {
            current.truncate(parentSize);
            walkPath(current, QString::fromLocal8Bit(target.data(), size), --linksLeft);
        }
    }
}

bool hasGlobCharacter(QStringView name)
{
    return name.contains(u'*') || name.contains(u'?') || name.contains(u'[');
}

} // namespace

bool isWithin(QStringView path, QStringView folder)
{
    return !folder.isEmpty() && path.startsWith(folder)
           && (path.size() == folder.size() || folder.size() == 1 || path[folder.size()] == u'/');
}

QStringView fileNameOf(QStringView path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

QString parentOf(const QString &path)
{
    return path.left(std::max<qsizetype>(1, path.lastIndexOf(u'/')));
}

QString followPath(const QString &path, const QString &folder)
{
    QString current = folder == u'/' ? QString() : folder;
    int linksLeft = mostLinksInPath;
    walkPath(current, path, linksLeft);
    return current.isEmpty() ? u"/"_s : current;
}

bool exists(const QString &path)
{
    return ::access(QFile::encodeName(path).constData(), F_OK) == 0;
}

QStringList expandGlob(const QString &glob, const QString &folder, int &budget)
{
    const QString base = glob.startsWith(u'/') ? QString() : folder + u'/';
    // Dash, and bash before 5.2, also match `.` and `..`.
    const QDir::Filters filters = QDir::AllEntries | QDir::Hidden | QDir::System;
    QStringList matches{QString()};
    QString separator;
    for (const QStringView name : glob.tokenize(u'/')) {
        const QByteArray pattern = name.toLocal8Bit();
        QStringList longer;
        for (const QString &match : std::as_const(matches)) {
            const QString prefix = match + separator;
            if (--budget < 0)
                return {};
            if (!hasGlobCharacter(name)) {
                longer += prefix + unescapeGlob(name);
                continue;
            }
            for (QDirIterator entries(base + prefix, filters); entries.hasNext();) {
                const QString entry = entries.nextFileInfo().fileName();
                // A name that is not valid text could not be followed to where it leads.
                if (entry.contains(QChar::ReplacementCharacter))
                    budget = 0;
                if (--budget < 0)
                    return {};
                if (::fnmatch(pattern.constData(), QFile::encodeName(entry).constData(), FNM_PERIOD) == 0)
                    longer += prefix + entry;
            }
        }
        matches = std::move(longer);
        separator = u'/';
    }
    if (!hasGlobCharacter(fileNameOf(glob)))
        matches.removeIf([&](const QString &match) { return !exists(base + match); });
    matches.sort();
    return matches;
}

QString unescapeGlob(QStringView glob)
{
    QString text;
    text.reserve(glob.size());
    for (qsizetype at = 0; at < glob.size(); ++at)
        text += glob[at] == u'\\' && at + 1 < glob.size() ? glob[++at] : glob[at];
    return text;
}

} // namespace wheelhouse
