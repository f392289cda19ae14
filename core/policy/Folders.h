#pragma once

#include <QStringList>

namespace wheelhouse {

/// The working folders that a shell may be in at some point of a line.
class Folders
{
public:
    explicit Folders(const QString &resolved);

    /// Where `cd` would lead from each of these.
    Folders afterEntering(const QString &target) const;
    void add(const Folders &others);

    /// True once there are too many to follow.
    bool isLost() const { return m_lost; }
    QStringList resolved() const;

private:
    /// `cd ..` leaves by the way that the shell came, and any other `..` by the real parent.
    struct Folder
    {
        QString spelled;
        QString resolved;

        bool operator==(const Folder &) const = default;
    };

    Folders() = default;
    void add(const Folder &folder);

    QList<Folder> m_folders;
    bool m_lost = false;
};

} // namespace wheelhouse
