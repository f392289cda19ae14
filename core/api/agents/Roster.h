#pragma once

#include "core/api/agents/AgentTemplates.h"
#include "core/config/Config.h"

namespace wheelhouse {

struct NewAgent
{
    QString name;
    QString id;        ///< Empty for one that is made from the name.
    QString workspace; ///< As it goes into the config. Empty for a folder of its own.
    QJsonObject entry; ///< Its other settings.
    BootstrapTexts files;
    bool fillsInFiles = true; ///< The usual files stand in for those that `files` lacks.
};

struct AddedAgent
{
    AgentSettings agent;
    bool keptFiles = false; ///< Its folder had bootstrap files already, so none was written.
};

/// Changes which agents the config has. No change moves another agent's workspace, and only
/// `makeDefault` or removing the default agent changes who that is.
class Roster
{
public:
    explicit Roster(Config &config)
        : m_config(config)
    {}

    /// Picks up any outside edit. Fails while the file is broken, since its agents are then unknown.
    Result<> refresh();
    /// An agent's own settings as the file spells them, without those that a copy cannot share.
    QJsonObject copiedEntry(const QString &id) const;

    Result<AddedAgent> add(const NewAgent &wanted);
    Result<> remove(const QString &id);
    Result<> makeDefault(const QString &id);

private:
    Result<QString> idFor(const NewAgent &wanted) const;
    QList<ConfigEdit> editsToAdd(const QString &id, const NewAgent &wanted) const;

    Config &m_config;
};

} // namespace wheelhouse
