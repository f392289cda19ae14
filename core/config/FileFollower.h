#pragma once

#include <QObject>
#include <QStringList>

class QFileSystemWatcher;
class QTimer;

namespace wheelhouse {

/// Tells when files may have changed, however they are saved: in place, by renaming, behind a
/// symlink, or in a folder that does not exist yet.
class FileFollower : public QObject
{
    Q_OBJECT

public:
    explicit FileFollower(QObject *parent = nullptr);

    /// Replaces the set of files. `touched` follows once, since they may have changed meanwhile.
    void follow(const QStringList &paths);

signals:
    void touched();

private:
    void settle();
    void watch();

    QStringList m_paths;
    QTimer *m_pause;
    QFileSystemWatcher *m_watcher = nullptr;
};

} // namespace wheelhouse
