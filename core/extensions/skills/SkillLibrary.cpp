#include "core/extensions/skills/SkillLibrary.h"

#include "core/base/Files.h"
#include "core/config/Config.h"
#include "core/config/LoadedConfig.h"
#include "core/extensions/skills/SkillGating.h"
#include "core/extensions/skills/SkillScan.h"

#include <QDir>

namespace wheelhouse {
namespace {

/// Each holds watches, of which a user has few.
constexpr qsizetype mostSurveysKept = 16;

using SkillScans = QList<std::shared_ptr<const SkillScan>>;

/// All skills of the scans, each with whatever keeps it from being used.
QList<Skill> judgedSkills(const SkillScans &scans, SkillGating gating)
{
    QList<Skill> skills;
    QSet<QString> paths;
    QHash<QString, QString> strongestPaths;
    for (const auto &scan : scans) {
        for (Skill skill : scan->skills()) {
            if (paths.contains(skill.path))
                continue;
            paths.insert(skill.path);
            if (skill.problem.isEmpty()) {
                QString &strongest = strongestPaths[skillId(skill.name)];
                if (strongest.isEmpty()) {
                    strongest = skill.path;
                    skill.problem = gating.obstacleTo(skill);
                } else {
                    skill.problem =
                        Tr::tr("It is shadowed by %1, which has the same name. Rename one of them.")
                            .arg(displayPath(strongest));
                }
            }
            skills.append(std::move(skill));
        }
    }
    return skills;
}

} // namespace

/// All that a set of skills follows from, apart from their files.
struct SkillLibrary::Query
{
    QList<SkillRoot> roots;
    std::optional<QStringList> allowedNames;
    std::shared_ptr<const Settings> settings;
    QList<qint64> programsStamp;

    bool operator==(const Query &) const = default;
};

struct SkillLibrary::Survey
{
    Query query;
    SkillScans scans;
    SkillSet skills;

    bool isCurrent() const { return std::ranges::all_of(scans, &SkillScan::isCurrent); }
};

SkillLibrary::SkillLibrary(const Config &config)
    : m_config(config)
    , m_configTree(std::make_shared<Json5Node>())
{}

SkillLibrary::~SkillLibrary() = default;

Task<SkillSet> SkillLibrary::skillsOf(AgentSettings agent, QString projectFolder)
{
    QStringList pluginFolders;
    if (m_pluginFolders)
        pluginFolders = co_await m_pluginFolders(projectFolder.isEmpty() ? agent.workspace : projectFolder);
    const QList<SkillRoot> roots = rootsOf(agent, projectFolder, pluginFolders);
    if (roots.isEmpty())
        co_return SkillSet();

    const Query query{roots, agent.skills, m_config.settings(), SkillGating::programsStamp()};
    const auto answers = [&query](const auto &survey) {
        return survey->query == query && survey->isCurrent();
    };
    // One survey at a time, so that turns that start together share it.
    co_await m_surveyEnded.until([&] { return !m_isSurveying || std::ranges::any_of(m_surveys, answers); });
    if (const auto known = std::ranges::find_if(m_surveys, answers); known != m_surveys.end())
        co_return (*known)->skills;

    if (m_config.current().settings)
        m_configTree = std::make_shared<Json5Node>(m_config.current().document.tree);
    const auto survey = std::make_shared<Survey>(Survey{query});
    for (const SkillRoot &root : roots)
        survey->scans.append(currentScan(root));

    m_isSurveying = true;
    survey->skills = co_await inPool([survey, tree = m_configTree] {
        for (qsizetype index = 0; index < survey->scans.size(); ++index) {
            if (!survey->scans[index])
                survey->scans[index] = std::make_shared<SkillScan>(survey->query.roots[index]);
        }
        return SkillSet(judgedSkills(survey->scans, SkillGating(survey->query.settings->skills, *tree)),
                        survey->query.allowedNames);
    });
    m_isSurveying = false;
    keep(survey);
    m_surveyEnded.notify();
    co_return std::as_const(survey->skills); // QCoro would move from it.
}

QList<SkillRoot> SkillLibrary::rootsOf(const AgentSettings &agent, const QString &projectFolder,
                                       const QStringList &pluginFolders) const
{
    QList<SkillRoot> roots;
    const auto add = [&roots](const QString &folder, const QString &bounds = {}) {
        const QFileInfo info(folder);
        if (!info.isDir())
            return;
        const SkillRoot root{info.canonicalFilePath(), QFileInfo(bounds).canonicalFilePath()};
        if (!roots.contains(root))
            roots.append(root);
    };
    for (const QString &place : {projectFolder, agent.workspace}) {
        for (const QLatin1StringView below : {"/skills"_L1, "/.agents/skills"_L1, "/.opencode/skills"_L1}) {
            if (!place.isEmpty())
                add(place + below, place);
        }
    }
    add(QDir::homePath() + "/.agents/skills"_L1);
    add(m_config.locations().inState(u"skills"_s));
    for (const QString &folder : m_config.settings()->skills.extraDirs)
        add(folder);
    for (const QString &folder : pluginFolders)
        add(folder, folder);
    return roots;
}

std::shared_ptr<const SkillScan> SkillLibrary::currentScan(const SkillRoot &root) const
{
    for (const auto &survey : m_surveys) {
        for (const auto &scan : survey->scans) {
            if (scan->root() == root && scan->isCurrent())
                return scan;
        }
    }
    return nullptr;
}

void SkillLibrary::keep(std::shared_ptr<const Survey> survey)
{
    auto before = std::exchange(m_surveys, {std::move(survey)});
    for (const auto &older : std::as_const(before)) {
        if (m_surveys.size() < mostSurveysKept && older->isCurrent())
            m_surveys.append(older);
    }
    // Closing a watch takes the kernel several milliseconds.
    QThreadPool::globalInstance()->start([dropped = std::move(before)] {});
}

} // namespace wheelhouse
