#include "core/api/agents/Roster.h"

#include "core/agent/Bootstrap.h"
#include "core/api/agents/WorkspaceFiles.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/config/ConfigEditor.h"
#include "core/config/LoadedConfig.h"
#include "core/config/ReadSettings.h"

#include <QFileInfo>

namespace wheelhouse {
namespace {

constexpr qsizetype longestNewAgentId = 48;

QStringList agentPath(const QString &id, const QStringList &keys = {})
{
    return QStringList{u"agents"_s, u"entries"_s, id} + keys;
}

/// Fit to be a folder's name and a part of a session key.
QString agentIdFrom(const QString &name)
{
    QString words = name.toLower();
    for (QChar &character : words) {
        if (!character.isLetterOrNumber() && character != u'_')
            character = u' ';
    }
    const QString id = words.simplified().left(longestNewAgentId).trimmed().replace(u' ', u'-');
    return id.isEmpty() ? u"agent"_s : id;
}

Result<> furnishWorkspace(const QString &workspace, const NewAgent &wanted)
{
    const Result<> prepared = wanted.fillsInFiles ? prepareWorkspace(workspace) : Result<>();
    return prepared.and_then([&] { return writeWorkspaceTexts(workspace, wanted.files); });
}

} // namespace

Result<> Roster::refresh()
{
    m_config.refresh();
    if (m_config.current().settings)
        return {};
    return failure(ErrorCode::Config, m_config.problem());
}

QJsonObject Roster::copiedEntry(const QString &id) const
{
    const ConfigNode node = m_config.current().document.root().at(agentPath(id));
    QJsonObject entry = node.json ? node.json->toJson().toObject() : QJsonObject();
    for (const QLatin1StringView key : {"id"_L1, "default"_L1, "workspace"_L1})
        entry.remove(key);
    return entry;
}

Result<AddedAgent> Roster::add(const NewAgent &wanted)
{
    const Result<QString> id = idFor(wanted);
    if (!id)
        return failure(id);
    const Result<ConfigDraft> draft = editConfig(m_config.current().document, editsToAdd(*id, wanted));
    const Result<LoadedConfig> loaded = draft ? m_config.preview(*draft) : failure(draft);
    if (!loaded)
        return failure(loaded);

    // Files come first, so that no agent exists without the instructions that it was meant to have.
    const AgentSettings agent = *loaded->settings->findAgent(*id);
    const bool keepsFiles = hasBootstrapFiles(agent.workspace);
    const Result<> furnished = keepsFiles ? Result<>() : furnishWorkspace(agent.workspace, wanted);
    return furnished.and_then([&] { return m_config.save(*draft); }).transform([&] {
        return AddedAgent{agent, keepsFiles};
    });
}

Result<> Roster::remove(const QString &id)
{
    if (m_config.settings()->agents.size() == 1)
        return failure(ErrorCode::InvalidRequest, Tr::tr("The last agent stays. Add another one first."));
    return m_config.apply({{agentPath(id), QJsonValue::Undefined}});
}

Result<> Roster::makeDefault(const QString &id)
{
    const std::shared_ptr<const Settings> settings = m_config.settings();
    if (settings->agents.first().id == id)
        return {};
    QList<ConfigEdit> edits{{agentPath(id, {u"default"_s}), true}};
    for (const AgentSettings &other : settings->agents) {
        const QStringList flag = agentPath(other.id, {u"default"_s});
        if (other.id != id && m_config.current().document.root().at(flag).given().toBool())
            edits.append({flag, QJsonValue::Undefined});
    }
    return m_config.apply(edits);
}

Result<QString> Roster::idFor(const NewAgent &wanted) const
{
    const std::shared_ptr<const Settings> settings = m_config.settings();
    if (wanted.id.isEmpty()) {
        // A folder that a deleted agent left must not hand its memory to a namesake.
        const QString base = agentIdFrom(wanted.name);
        QString id = base;
        for (int number = 2;
             settings->findAgent(id) || QFileInfo::exists(defaultWorkspace(m_config.locations(), id));
             ++number)
            id = u"%1-%2"_s.arg(base, QString::number(number));
        return id;
    }
    QString id = agentIdFrom(wanted.id);
    if (id != wanted.id.toLower()) {
        return failure(
            ErrorCode::InvalidRequest,
            Tr::tr("\"%1\" cannot be an id. Use up to %2 letters, digits, - and _, such as \"%3\".")
                .arg(oneLine(wanted.id, 60), QString::number(longestNewAgentId), id));
    }
    if (settings->findAgent(id))
        return failure(ErrorCode::InvalidRequest,
                       Tr::tr("There is an agent \"%1\" already. Choose another id.").arg(id));
    return id;
}

QList<ConfigEdit> Roster::editsToAdd(const QString &id, const NewAgent &wanted) const
{
    const ConfigNode root = m_config.current().document.root();
    const QString defaultId = m_config.settings()->agents.first().id;
    QList<ConfigEdit> edits;
    // Without entries `main` is implied, and among unmarked entries it is the default.
    if (!root.at(agentPath(defaultId)).isSet())
        edits.append({agentPath(defaultId), QJsonObject()});
    if (id == "main"_L1)
        edits.append({agentPath(defaultId, {u"default"_s}), true});

    QJsonObject entry = wanted.entry;
    entry["name"_L1] = wanted.name;
    if (!wanted.workspace.isEmpty())
        entry["workspace"_L1] = wanted.workspace;
    else if (root.at({u"agents"_s, u"defaults"_s, u"workspace"_s}).isSet())
        entry["workspace"_L1] = displayPath(defaultWorkspace(m_config.locations(), id));
    edits.append({agentPath(id), entry});
    return edits;
}

} // namespace wheelhouse
