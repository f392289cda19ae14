#pragma once

#include "app/desktop/sessions/RowListModel.h"
#include "core/client/ApiClient.h"

#include <QQmlEngine>

namespace wheelhouse {

/// What the panel shows of a Session.
struct SessionRow
{
    Q_GADGET
    QML_VALUE_TYPE(sessionRow)
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString agentId MEMBER agentId)
    Q_PROPERTY(QString folderName MEMBER folderName)
    Q_PROPERTY(QString workspace MEMBER workspace)
    Q_PROPERTY(QString modelName MEMBER modelName)
    Q_PROPERTY(QString status MEMBER status)
    Q_PROPERTY(bool scripted MEMBER scripted)
    Q_PROPERTY(QString thinkingLevel MEMBER thinkingLevel)
    Q_PROPERTY(bool pinned MEMBER pinned)
    Q_PROPERTY(bool archived MEMBER archived)
    Q_PROPERTY(bool stored MEMBER stored)
    Q_PROPERTY(double updatedAt MEMBER updatedAt)
    Q_PROPERTY(QString parentKey MEMBER parentKey)
    Q_PROPERTY(int depth MEMBER depth)

public:
    static SessionRow fromJson(const QJsonValue &session);

    QString identity() const { return key; }
    bool operator==(const SessionRow &) const = default;

    QString key;
    QString title; ///< Empty until it has a message or a name.
    QString agentId;
    QString folderName; ///< Of the project folder, if the user opened one.
    QString workspace;
    QString modelName;
    QString status = u"idle"_s;
    bool scripted = false;
    bool stored = false; ///< False for a session that its first message has yet to create.
    bool blank = true;   ///< It has no message and no name.
    double updatedAt = 0;
    QString thinkingLevel;
    bool pinned = false;
    bool archived = false;
    QString parentKey; ///< Of a sub-agent.
    int depth = 0;     ///< How far it is nested in the list.
};

/// The sessions or their archive, pinned and then newest first, loaded a page at a time and kept current by
/// events.
class SessionList : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a SessionsController.")
    Q_PROPERTY(QAbstractItemModel *rows READ rows CONSTANT)
    Q_PROPERTY(bool showsArchive READ showsArchive NOTIFY changed)
    Q_PROPERTY(QStringList delegating READ delegating NOTIFY changed)
    Q_PROPERTY(bool loading MEMBER m_loading NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    explicit SessionList(ApiClient &client, QObject *parent = nullptr);

    RowListModel<SessionRow> *rows() { return &m_rows; }
    /// Whether the last page asked for has arrived.
    bool settled() const { return m_loaded && !m_loading && m_problem.isEmpty(); }

    bool showsArchive() const { return m_showsArchive; }
    /// The keys of the sessions that have a sub-agent at work.
    QStringList delegating() const;

    Q_INVOKABLE void showArchive(bool shown);
    void put(const SessionRow &session);

    void reload();
    Q_INVOKABLE void loadMore();

signals:
    void changed();
    /// Comes while its row is still there.
    void deleted(const QString &key);

private:
    void drop(const QString &key);
    void load(int offset);

    ApiClient &m_client;
    RowListModel<SessionRow> m_rows;
    QString m_problem;
    bool m_showsArchive = false;
    bool m_loaded = false;
    bool m_loading = false;
    bool m_hasMore = false;
};

} // namespace wheelhouse
