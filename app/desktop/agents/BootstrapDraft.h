#pragma once

#include "core/base/Result.h"

#include <QQmlEngine>

namespace wheelhouse {

/// One bootstrap file while a person edits it. Unsaved text is kept for each file of each agent,
/// so looking elsewhere loses nothing.
class BootstrapDraft : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY changed)
    Q_PROPERTY(QString path READ path NOTIFY changed)
    /// There is a text to edit.
    Q_PROPERTY(bool loaded READ loaded NOTIFY changed)
    Q_PROPERTY(bool modified READ modified NOTIFY changed)
    /// Any file of any agent has unsaved text.
    Q_PROPERTY(bool dirty READ dirty NOTIFY changed)
    /// The file has changed on disk under the unsaved text.
    Q_PROPERTY(bool conflicts READ conflicts NOTIFY changed)
    /// The names of the open agent's files that have unsaved text.
    Q_PROPERTY(QStringList unsaved READ unsaved NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    using QObject::QObject;

    QString text() const;
    void setText(const QString &text);
    QString path() const { return m_file["path"_L1].toString(); }
    bool loaded() const { return !m_file.isEmpty(); }
    bool modified() const { return m_edits.contains(m_open); }
    bool dirty() const { return !m_edits.isEmpty(); }
    bool conflicts() const;
    QStringList unsaved() const;

    /// Reads the file, also if it is the open one.
    Q_INVOKABLE void open(const QString &agentId, const QString &name);
    Q_INVOKABLE void save();
    /// Lets the next save replace the version on disk that `conflicts` tells of.
    Q_INVOKABLE void keepMine();
    Q_INVOKABLE void discard();
    /// Drops the unsaved text of one agent, or without an id of all.
    Q_INVOKABLE void discardAll(const QString &agentId = {});

signals:
    void changed();

private:
    struct Edit
    {
        QString text;
        QString baseHash;
    };
    using FileKey = std::pair<QString, QString>; ///< An agent's id and a file's name.

    QJsonObject fileParams() const;
    QString hash() const { return m_file["hash"_L1].toString(); }
    void adopt(const Result<QJsonValue> &reply);

    FileKey m_open;
    QJsonObject m_file; ///< As it was last read or saved.
    QMap<FileKey, Edit> m_edits;
    QString m_problem;
};

} // namespace wheelhouse
