#pragma once

#include "core/movein/MovePlan.h"
#include "core/movein/OldSettings.h"

namespace wheelhouse {

struct OldAgent
{
    struct Folder
    {
        QString name;                          ///< Relative to OpenClaw's.
        std::shared_ptr<OldDatabase> database; ///< Null in older versions.

        QString databaseFile() const { return name + "/openclaw-agent.sqlite"_L1; }
    };

    QString id;
    QString newId;
    QString pieceId;
    ConfigNode entry;
    bool isDefault = false;
    QString workspace;     ///< As OpenClaw has it.
    QString workspaceCopy; ///< Empty if the agent goes on working in `workspace`.
    /// Its `agentDir` and the usual folder. OpenClaw keeps some of an agent's files in each.
    QList<Folder> folders;

    QString fileOf(QLatin1StringView name) const { return u"agents/%1/%2"_s.arg(id, name); }
};

/// What the parts of a plan share.
struct MovePlanner
{
    OldHome &home;
    const OldSettings &settings;
    const MoveTarget &target;
    QList<OldAgent> agents;   ///< The default one first.
    QStringList leftSettings; ///< Paths that belong to no piece.
    MovePlan plan;

    /// A piece's id, for what is known only by a name within this folder.
    QString idOf(QLatin1StringView kind, const QString &name) const;
    /// An empty id means the default agent. Null for one that OpenClaw no longer has.
    const OldAgent *findAgent(const QString &id) const;
    /// The same session of the agent's new self.
    QString newKeyOf(const QString &sessionKey) const;
    bool hasProvider(const QString &id) const;
    /// Whether Wheelhouse's config says nothing at this path.
    bool isFree(const QStringList &path) const { return !target.config.root().at(path).isSet(); }

    /// Marks the piece as present if it has been imported before.
    void add(MovePiece piece);
    /// Adds a piece that is one value in the config, with `more` edits, unless Wheelhouse has its own.
    void addValue(MovePiece piece, const ConfigEdit &edit, const QList<ConfigEdit> &more = {});
};

/// Whether a session key is that of a chat or a webhook, where others than the owner write.
bool isGuestKey(const QString &sessionKey);

// One file each, in the order in which they are called.
void findOldAgents(MovePlanner &planner);
void planModels(MovePlanner &planner);
void planAgents(MovePlanner &planner);
void planChannels(MovePlanner &planner);
void planSkills(MovePlanner &planner);
void planExtras(MovePlanner &planner);
void planJobs(MovePlanner &planner);
void planSessions(MovePlanner &planner);

} // namespace wheelhouse
