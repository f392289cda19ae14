#pragma once

#include "core/policy/Verdict.h"
#include "core/store/Database.h"

namespace wheelhouse {

/// A grant, with for whom and how long it holds.
struct StoredGrant
{
    QString id;
    QString agentId;
    qint64 createdAtMs = 0;
    QString sessionKey;     ///< Empty for all of the agent's sessions.
    qint64 expiresAtMs = 0; ///< 0 for never.
    Grant grant;
};

QJsonObject toJson(const StoredGrant &stored);

/// What people have allowed beyond one call.
class GrantStore
{
public:
    explicit GrantStore(Database &database)
        : m_database(database)
    {}

    /// Those that have not expired, oldest first.
    QList<StoredGrant> all() const;
    /// Replaces an earlier grant of the same thing, unless that one holds for longer.
    void add(const StoredGrant &stored);
    void remove(const QString &id);
    void removeSession(const QString &sessionKey);

    /// Rises with each change.
    qint64 revision() const { return m_revision; }

private:
    void change(const QByteArray &sql, const SqlValues &values);

    Database &m_database;
    qint64 m_revision = 0;
};

} // namespace wheelhouse
