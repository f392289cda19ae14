#include "core/config/FileFollower.h"

#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QTimer>

namespace wheelhouse {
namespace {

/// Lets an editor finish the steps of one save, and keeps the first watch off the start-up path.
constexpr std::chrono::milliseconds savePause{30};
constexpr int mostLinks = 8;

QString nearestFolder(const QString &path)
{
    const QString folder = QFileInfo(path).absolutePath();
    return QFileInfo::exists(folder) ? folder : nearestFolder(folder);
}

} // namespace

FileFollower::FileFollower(QObject *parent)
    : QObject(parent)
    , m_pause(new QTimer(this))
{
    m_pause->setSingleShot(true);
    m_pause->setInterval(savePause);
    connect(m_pause, &QTimer::timeout, this, [this] {
        watch();
        emit touched();
    });
}

void FileFollower::follow(const QStringList &paths)
{
    m_paths = paths;
    settle();
}

void FileFollower::settle()
{
    if (!m_pause->isActive())
        m_pause->start();
}

void FileFollower::watch()
{
    if (!m_watcher) {
        m_watcher = new QFileSystemWatcher(this);
        connect(m_watcher, &QFileSystemWatcher::fileChanged, this, &FileFollower::settle);
        connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileFollower::settle);
    }
    QStringList wanted;
    for (QString path : std::as_const(m_paths)) {
        if (QFileInfo::exists(path))
            wanted += path;
        for (int links = 0; links < mostLinks && !path.isEmpty(); ++links) {
            wanted += nearestFolder(path);
            path = QFileInfo(path).symLinkTarget();
        }
    }
    wanted.removeDuplicates();
    // A watch holds on to the file that had the name, so each is made anew.
    if (const QStringList watched = m_watcher->files() + m_watcher->directories(); !watched.isEmpty())
        m_watcher->removePaths(watched);
    m_watcher->addPaths(wanted);
}

} // namespace wheelhouse
