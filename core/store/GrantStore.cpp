#include "core/store/GrantStore.h"

#include "core/base/Ids.h"
#include "core/base/Json.h"

namespace wheelhouse {

QJsonObject toJson(const StoredGrant &stored)
{
    QJsonObject json = toJson(stored.grant);
    json["id"_L1] = stored.id;
    json["agentId"_L1] = stored.agentId;
    json["createdAtMs"_L1] = stored.createdAtMs;
    return json;
}

QList<StoredGrant> GrantStore::all() const
{
    return m_database.select("SELECT * FROM grants ORDER BY rowid"_ba, {}, [](SqlRow &row) {
        return StoredGrant{row.text(), row.text(), row.integer(), grantFromJson(row.json())};
    });
}

QList<Grant> GrantStore::ofAgent(const QString &agentId) const
{
    return m_database.select("SELECT json FROM grants WHERE agent_id = ? ORDER BY rowid"_ba, {agentId},
                             [](SqlRow &row) { return grantFromJson(row.json()); });
}

void GrantStore::add(const QString &agentId, const Grant &grant)
{
    const QByteArray json = toJsonText(toJson(grant));
    m_database.write("DELETE FROM grants WHERE agent_id = ? "
                     "AND json_remove(json, '$.fingerprint') = json_remove(?, '$.fingerprint')"_ba,
                     {agentId, json});
    m_database.write("INSERT INTO grants VALUES (?, ?, ?, ?)"_ba, {newId(), agentId, nowMs(), json});
    ++m_revision;
}

void GrantStore::remove(const QString &id)
{
    m_database.write("DELETE FROM grants WHERE id = ?"_ba, {id});
    ++m_revision;
}

} // namespace wheelhouse
