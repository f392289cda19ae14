#pragma once

#include "core/policy/Policy.h"
#include "core/store/Database.h"

namespace wheelhouse {

struct StoredGrant
{
    QString id;
    QString agentId;
    qint64 createdAtMs = 0;
    Grant grant;
};

QJsonObject toJson(const StoredGrant &stored);

/// What people have allowed for good.
class GrantStore
{
public:
    explicit GrantStore(Database &database)
        : m_database(database)
    {}

    /// Oldest first.
    QList<StoredGrant> all() const;
    QList<Grant> ofAgent(const QString &agentId) const;
    /// Replaces an earlier grant of the same thing.
    void add(const QString &agentId, const Grant &grant);
    void remove(const QString &id);

    /// Rises with each change.
    qint64 revision() const { return m_revision; }

private:
    Database &m_database;
    qint64 m_revision = 0;
};

} // namespace wheelhouse
