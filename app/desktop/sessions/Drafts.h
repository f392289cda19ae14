#pragma once

#include "app/desktop/kit/SerialWorker.h"

#include <QHash>
#include <QSet>
#include <QTimer>

namespace wheelhouse {

/// Unsent text by session. It is saved soon after each change, in a file for each session, so
/// that it outlasts the window and two windows do not overwrite each other.
class Drafts : public QObject
{
    Q_OBJECT

public:
    Drafts();
    ~Drafts() override;

    /// Loads what was saved there. Until then drafts are only in memory.
    void setFolder(const QString &folder);

    QString text(const QString &sessionKey) const { return m_texts.value(sessionKey); }
    void setText(const QString &sessionKey, const QString &text);
    /// Puts text back, ahead of anything typed since.
    void restore(const QString &sessionKey, const QString &text);

signals:
    void changed(const QString &sessionKey);

private:
    void save();

    QString m_folder;
    QHash<QString, QString> m_texts;
    QSet<QString> m_unsaved;
    QTimer m_saveTimer;
    SerialWorker m_disk;
};

} // namespace wheelhouse
