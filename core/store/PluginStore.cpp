#include "core/store/PluginStore.h"

#include "core/base/Json.h"

namespace wheelhouse {

QList<PluginRecord> PluginStore::all() const
{
    return m_database.select("SELECT key, json FROM plugins", {}, [](SqlRow &row) {
        const QString key = row.text();
        const QJsonObject json = row.json();
        return PluginRecord{key,
                            json["id"_L1].toString(),
                            json["folder"_L1].toString(),
                            json["enabled"_L1].toBool(),
                            json["firstEnabledAtMs"_L1].toInteger(),
                            json["fingerprint"_L1].toString(),
                            json["stamp"_L1].toString(),
                            json["tools"_L1].toArray(),
                            json["toolsBasis"_L1].toString()};
    });
}

Result<> PluginStore::save(const PluginRecord &record)
{
    const QJsonObject json{{u"id"_s, record.id},
                           {u"folder"_s, record.folder},
                           {u"enabled"_s, record.enabled},
                           {u"firstEnabledAtMs"_s, record.firstEnabledAtMs},
                           {u"fingerprint"_s, record.fingerprint},
                           {u"stamp"_s, record.stamp},
                           {u"tools"_s, record.tools},
                           {u"toolsBasis"_s, record.toolsBasis}};
    return m_database.commitOrDiscard(
        [&] { m_database.write("REPLACE INTO plugins VALUES (?, ?)", {record.key, toJsonText(json)}); });
}

void PluginStore::remove(const QString &key)
{
    m_database.write("DELETE FROM plugins WHERE key = ?", {key});
}

} // namespace wheelhouse
