#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/config/Settings.h"
#include "core/config/ToolNames.h"
#include "core/movein/OldCommands.h"

namespace wheelhouse {
namespace {

/// An agent's own word on a setting replaces the general one, except that its tool lists only narrow.
QJsonValue folded(const QString &key, const QJsonValue &general, const QJsonValue &own)
{
    if (general.isUndefined() || own.isUndefined())
        return own.isUndefined() ? general : own;
    const auto names = [](const QJsonValue &list) {
        QStringList found = list.isString() ? QStringList{list.toString()} : toStringList(list);
        std::ranges::transform(found, found.begin(), canonicalToolName);
        return found;
    };
    if (key == "denied"_L1)
        return QJsonArray::fromStringList(names(general) + names(own));
    if (key == "allowed"_L1 && !names(general).contains(u"*"_s)) {
        QStringList both = names(own);
        both.removeIf([&](const QString &name) { return !names(general).contains(name); });
        return names(own).contains(u"*"_s) ? general : QJsonArray::fromStringList(both);
    }
    if (!general.isObject() || !own.isObject() || key == "model"_L1)
        return own;
    QJsonObject members = general.toObject();
    for (const QString &name : own.toObject().keys())
        members[name] = folded(name, general[name], own[name]);
    return members;
}

/// In OpenClaw, an empty list of allowed tools sets no limit.
QJsonObject withoutEmptyAllowed(QJsonObject scope)
{
    QJsonObject tools = scope.value("tools"_L1).toObject();
    if (tools.value("allowed"_L1).toArray().isEmpty() && !tools.value("allowed"_L1).isString())
        tools.remove("allowed"_L1);
    return merged(scope, {{u"tools"_s, tools}});
}

QString modelNameOf(const QJsonValue &model)
{
    return model["primary"_L1].toString(model.toString());
}

/// Each agent gets a copy of OpenClaw's general settings, which therefore touch no agent of Wheelhouse's own.
class AgentPlanner
{
public:
    explicit AgentPlanner(MovePlanner &planner)
        : m_planner(planner)
        , m_commands(planner)
    {
        const CarriedValue defaults =
            planner.settings.carry(planner.home.config().at({u"agents"_s, u"defaults"_s}));
        const CarriedValue tools = planner.settings.carry(planner.home.config()[u"tools"_s]);
        QJsonObject generalTools = tools.value.toObject();
        generalTools.remove("web"_L1);
        m_general = withoutEmptyAllowed(merged(defaults.value.toObject(), {{u"tools"_s, generalTools}}));
        m_workspaceRoot = m_general.take("workspace"_L1).toString();
        m_losesLimit = defaults.losesLimit || tools.losesLimit || !planner.home.isConfigWhole();
        planner.leftSettings += defaults.left + tools.left;

        const QStringList modelPath{u"agents"_s, u"defaults"_s, u"model"_s};
        const QString model = modelNameOf(m_general.value("model"_L1));
        if (planner.isFree(modelPath) && planner.hasProvider(model.section(u'/', 0, 0))) {
            planner.addValue({.name = Tr::tr("The default model, %1").arg(model)},
                             {modelPath, m_general.take("model"_L1)});
        }
    }

    void plan(OldAgent &agent)
    {
        const CarriedValue own = m_planner.settings.carry(agent.entry);
        QJsonObject entry = folded({}, m_general, withoutEmptyAllowed(own.value.toObject())).toObject();
        // Once the config is mended, a second import adds what it says of the agent.
        MovePiece piece{.kind = MovePiece::Kind::Agent,
                        .name = agent.id,
                        .notes = own.notes(),
                        .id = agent.pieceId,
                        .isPartial = !m_planner.home.isConfigWhole()};
        if (agent.newId != agent.id)
            piece.notes.prepend(
                Tr::tr("Wheelhouse has an agent of this name, so this one becomes %1.").arg(agent.newId));
        if (const QString model = modelNameOf(entry.value("model"_L1));
            !model.isEmpty() && !m_planner.hasProvider(model.section(u'/', 0, 0))) {
            entry.remove("model"_L1);
            piece.notes += Tr::tr("Wheelhouse has no provider for its model, %1. Choose another.").arg(model);
            piece.needsCare = true;
        }
        if (m_losesLimit || own.losesLimit) {
            entry["permissions"_L1] = QJsonObject{{u"tools"_s, QJsonObject{{u"*"_s, nameOf(Decision::Ask)}}}};
            piece.notes += Tr::tr("Some of its limits cannot come over, so it asks before each tool call. "
                                  "You can change that under Permissions.");
            piece.needsCare = true;
        }
        entry.insert("workspace"_L1, planWorkspace(agent, entry.value("workspace"_L1).toString()));
        piece.step = editsOf(agent, withLimits(agent, entry));
        m_planner.add(piece);
        m_commands.plan(agent);
    }

private:
    QJsonObject withLimits(const OldAgent &agent, QJsonObject entry) const
    {
        QJsonObject tools = entry.take("tools"_L1).toObject();
        QJsonObject exec = tools.take("exec"_L1).toObject();
        for (const QLatin1StringView key : {"mode"_L1, "security"_L1, "ask"_L1})
            exec.remove(key);
        if (exec = merged(exec, m_commands.levelsOf(agent)); !exec.isEmpty())
            tools["exec"_L1] = exec;
        if (!tools.isEmpty())
            entry["tools"_L1] = tools;
        // OpenClaw's sandbox shows no workspace unless it is told to.
        if (const QJsonValue sandbox = entry.value("sandbox"_L1);
            sandbox["mode"_L1].toString(u"off"_s) != "off"_L1)
            entry["sandbox"_L1] = merged({{u"workspaceAccess"_s, "none"_L1}}, sandbox.toObject());
        return entry;
    }

    QList<ConfigEdit> editsOf(const OldAgent &agent, QJsonObject entry) const
    {
        const QStringList entries{u"agents"_s, u"entries"_s};
        const bool bringsMain = std::ranges::count(m_planner.agents, u"main"_s, &OldAgent::newId) > 0;
        const bool isUnused = m_planner.isFree({u"agents"_s}) && !m_planner.target.hasMainSessions;
        entry.remove("default"_L1);
        if (agent.isDefault && isUnused && agent.newId != "main"_L1)
            entry["default"_L1] = true;

        QList<ConfigEdit> edits;
        // The first entry would otherwise take the place of the agent that Wheelhouse has without any.
        if (m_planner.target.config.root().at(entries).members().isEmpty() && !bringsMain && !isUnused)
            edits.append({entries + QStringList{u"main"_s}, QJsonObject()});
        edits.append({entries + QStringList{agent.newId}, entry});
        for (const QString &key : entry.keys())
            edits.append({entries + QStringList{agent.newId, key}, entry.value(key)});
        return edits;
    }

    /// Gives the agent's `workspace` setting, and notes in `agent` where it is.
    QJsonValue planWorkspace(OldAgent &agent, QString given) const
    {
        if (given.isEmpty() && agent.isDefault)
            given = m_workspaceRoot.isEmpty() ? u"workspace"_s : m_workspaceRoot;
        else if (given.isEmpty())
            given = (m_workspaceRoot.isEmpty() ? u"workspace-"_s : m_workspaceRoot + u'/') + agent.id;
        const QString folder = m_planner.home.resolve(given);
        const QString copy = m_planner.target.locations.inState(
            agent.newId == "main"_L1 ? u"workspace"_s : "workspace-"_L1 + agent.newId);
        const bool isInside = folder.startsWith(m_planner.home.folder().path() + u'/');

        MovePiece piece{.kind = MovePiece::Kind::Workspace,
                        .name = displayPath(folder),
                        .id = m_planner.idOf("workspace"_L1, agent.id + u':' + folder)};
        agent.workspace = folder;
        agent.workspaceCopy = copy;
        QJsonValue setting = QJsonValue::Undefined;
        if (!m_planner.isFree({u"agents"_s, u"defaults"_s, u"workspace"_s}))
            setting = copy;
        if (!QFileInfo(folder).isDir()) {
            piece.leave(Tr::tr("It does not exist, so %1 starts with a new one.").arg(agent.newId));
        } else if (isInside) {
            piece.notes += Tr::tr("%1 gets a copy, with its memory and skills, in %2.")
                               .arg(agent.newId, displayPath(copy));
            piece.step = FolderMove{folder, copy};
        } else {
            piece.notes +=
                Tr::tr("It lies outside OpenClaw's folder, so %1 goes on working in it.").arg(agent.newId);
            setting = folder;
            agent.workspaceCopy.clear();
        }
        m_planner.add(piece);
        return setting;
    }

    MovePlanner &m_planner;
    OldCommands m_commands;
    QJsonObject m_general;
    QString m_workspaceRoot;
    bool m_losesLimit = false;
};

} // namespace

void planAgents(MovePlanner &planner)
{
    AgentPlanner agents(planner);
    for (OldAgent &agent : planner.agents)
        agents.plan(agent);
}

} // namespace wheelhouse
