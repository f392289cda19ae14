#include "core/policy/Folders.h"

#include "core/policy/Disk.h"

#include <QDir>

#include <climits>

namespace wheelhouse {
namespace {

constexpr qsizetype mostFolders = 32;

} // namespace

Folders::Folders(const QString &resolved)
    : m_folders{{resolved, resolved}}
{}

Folders Folders::afterEntering(const QString &target) const
{
    if (m_lost)
        return *this;
    Folders entered;
    for (const Folder &folder : m_folders) {
        const QString spelled =
            QDir::cleanPath(target.startsWith(u'/') ? target : folder.spelled + u'/' + target);
        const QString resolved = followPath(spelled);
        entered.add({spelled, resolved});
        // Bash falls back on the kernel's reading when its own finds nothing.
        if (const QString direct = followPath(target, folder.resolved); direct != resolved)
            entered.add({direct, direct});
    }
    return entered;
}

void Folders::add(const Folders &others)
{
    m_lost |= others.m_lost;
    for (const Folder &folder : others.m_folders)
        add(folder);
    if (m_lost) // The line asks by now, so there is no use in following the rest.
        m_folders.resize(1);
}

QStringList Folders::resolved() const
{
    QStringList paths;
    for (const Folder &folder : m_folders)
        paths += folder.resolved;
    return paths;
}

void Folders::add(const Folder &folder)
{
    if (m_folders.contains(folder))
        return;
    m_folders += folder;
    m_lost |= m_folders.size() > mostFolders || folder.spelled.size() >= PATH_MAX;
}

} // namespace wheelhouse
