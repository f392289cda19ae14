#pragma once

#include "core/base/Condition.h"
#include "core/extensions/skills/SkillSet.h"

namespace wheelhouse {

class Config;
class SkillScan;
struct Json5Node;
struct SkillRoot;

/// Finds skills when they are first asked for, on the pool, and again only after a change.
class SkillLibrary
{
public:
    /// Gives folders to search for a session that works in `workingFolder`.
    using FolderSource = std::function<Task<QStringList>(QString workingFolder)>;

    explicit SkillLibrary(const Config &config);
    ~SkillLibrary();

    /// It is asked before each turn. Its folders are the weakest, and no link may leave one.
    void setPluginFolders(FolderSource source) { m_pluginFolders = std::move(source); }

    /// `projectFolder` is empty for the agent's own workspace. Ends at once if nothing has changed.
    Task<SkillSet> skillsOf(AgentSettings agent, QString projectFolder);

private:
    struct Query;
    struct Survey;

    /// Strongest first, and only those that exist.
    QList<SkillRoot> rootsOf(const AgentSettings &agent, const QString &projectFolder,
                             const QStringList &pluginFolders) const;
    std::shared_ptr<const SkillScan> currentScan(const SkillRoot &root) const;
    void keep(std::shared_ptr<const Survey> survey);

    const Config &m_config;
    FolderSource m_pluginFolders;
    std::shared_ptr<const Json5Node> m_configTree;  ///< The last good one that was seen.
    QList<std::shared_ptr<const Survey>> m_surveys; ///< The newest first.
    bool m_isSurveying = false;
    Condition m_surveyEnded;
};

} // namespace wheelhouse
