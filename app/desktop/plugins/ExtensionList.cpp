#include "app/desktop/plugins/ExtensionList.h"

#include "app/desktop/kit/Runtime.h"
#include "core/base/Json.h"

#include <QFileInfo>

#include <algorithm>

namespace wheelhouse {
namespace {

QString searchableWords(const QJsonObject &record)
{
    QStringList words = toStringList(record["tools"_L1]);
    for (const QLatin1StringView field : {"id"_L1, "name"_L1, "description"_L1, "problem"_L1})
        words += record[field].toString();
    return words.join(u' ').toCaseFolded();
}

bool hasTrouble(const QJsonObject &record)
{
    return !record["problem"_L1].toString().isEmpty() || record["changed"_L1].toBool()
           || record["health"_L1] == "failed"_L1
           || (record["origin"_L1] == "workspace"_L1 && !record["enabled"_L1].toBool());
}

} // namespace

ExtensionList::ExtensionList(QObject *parent)
    : RecordList(u"key"_s, parent)
{
    connect(this, &ExtensionList::filterChanged, this, &ExtensionList::applyFilter);
    connect(this, &ExtensionList::filterChanged, this, &ExtensionList::filtered);
    connect(this, &ExtensionList::scopeChanged, this, &ExtensionList::reload);
}

QString ExtensionList::pluginKey(const QString &id)
{
    return "plugin:"_L1 + id;
}

QString ExtensionList::skillKey(const QString &folder)
{
    return "skill:"_L1 + folder;
}

void ExtensionList::reload()
{
    if (!attached() || !m_active)
        return;
    // A burst of events costs two loads, however long it is.
    m_asksAgain = std::exchange(m_asking, true);
    if (m_asksAgain)
        return;
    const QJsonObject params = m_agentId.isEmpty() ? QJsonObject() : QJsonObject{{u"agentId"_s, m_agentId}};
    runtime().client().call(u"skills.list"_s, params, this, [this](const Reply &reply) {
        m_asking = false;
        if (!reply)
            emit runtime().failed(reply.error().message);
        const QJsonArray skills = reply ? reply->toObject().value("skills"_L1).toArray() : QJsonArray();
        fetch(u"plugins.list"_s, {},
              [this, skills](const QJsonValue &result) { adopt(result["plugins"_L1].toArray(), skills); });
        if (m_asksAgain)
            reload();
    });
}

void ExtensionList::handleEvent(const QString &name, const QJsonObject & /*payload*/)
{
    if (name == "plugins.changed"_L1 || name == "skills.changed"_L1 || name == "config.changed"_L1)
        reload();
}

void ExtensionList::adopt(const QJsonArray &plugins, const QJsonArray &skills)
{
    m_entries.clear();
    QSet<QString> keys;
    const auto add = [&](const QJsonObject &record, const QString &group, QString key) {
        if (keys.contains(key))
            key += u" %1"_s.arg(m_entries.size());
        keys.insert(key);
        m_entries.append({merged(record, {{u"key"_s, key}, {u"group"_s, group}}), group,
                          searchableWords(record), hasTrouble(record)});
    };
    for (const bool servers : {false, true}) {
        for (const QJsonValue plugin : plugins) {
            if ((plugin["format"_L1] == "mcp"_L1) == servers)
                add(plugin.toObject(), servers ? u"server"_s : u"plugin"_s,
                    pluginKey(plugin["id"_L1].toString()));
        }
    }
    for (const QJsonValue skill : skills)
        add(skill.toObject(), u"skill"_s, skillKey(QFileInfo(skill["path"_L1].toString()).path()));
    applyFilter();
    emit totalChanged();
}

void ExtensionList::applyFilter()
{
    const QStringList words = m_query.toCaseFolded().split(u' ', Qt::SkipEmptyParts);
    QJsonArray shown;
    for (const Entry &entry : std::as_const(m_entries)) {
        const bool wanted =
            m_only == "problem"_L1 ? entry.needsALook : m_only.isEmpty() || m_only == entry.group;
        if (wanted
            && std::ranges::all_of(words, [&](const QString &word) { return entry.words.contains(word); }))
            shown.append(entry.record);
    }
    assign(shown);
}

} // namespace wheelhouse
