#include "core/base/Files.h"
#include "core/movein/MovePlanner.h"

namespace wheelhouse {
namespace {

void addSkillCopy(MovePlanner &planner, MovePiece piece, const QFileInfo &skill, const QString &folder)
{
    const QString copy = folder + u'/' + skill.fileName();
    piece.step = FolderMove{skill.canonicalFilePath(), copy};
    if (piece.comes() && QFile::exists(copy))
        piece.leave(Tr::tr("Wheelhouse has its own, which is kept."));
    planner.add(std::move(piece));
}

QString byHandAdvice(const QString &folder)
{
    return Tr::tr("To use it, copy %1 into the folder `skills` of an agent's workspace.")
        .arg(displayPath(folder));
}

void planSharedSkills(MovePlanner &planner)
{
    for (const QFileInfo &skill : planner.home.foldersIn(u"skills"_s)) {
        addSkillCopy(planner,
                     {.kind = MovePiece::Kind::Skill,
                      .name = skill.fileName(),
                      .id = planner.idOf("skill"_L1, skill.fileName())},
                     skill, planner.target.locations.inState(u"skills"_s));
    }
}

/// An agent wrote these for itself, so they go into its workspace, where no other agent finds them.
void planWorkshopSkills(MovePlanner &planner, const OldAgent &agent)
{
    const QList<QDir> stronger{QDir(agent.workspace + "/skills"_L1),
                               QDir(agent.workspace + "/.agents/skills"_L1),
                               QDir(planner.home.folder().filePath(u"skills"_s))};
    for (const QFileInfo &skill :
         planner.home.foldersIn(agent.folders.first().name + "/workshop-skills"_L1)) {
        const QString name = agent.id + u'/' + skill.fileName();
        MovePiece piece{.kind = MovePiece::Kind::Skill,
                        .name = name,
                        .id = planner.idOf("skill"_L1, name),
                        .needs = agent.pieceId};
        if (std::ranges::any_of(stronger,
                                [&](const QDir &folder) { return folder.exists(skill.fileName()); }))
            piece.leave(Tr::tr("OpenClaw uses another skill of this name in its place."));
        else if (agent.workspaceCopy.isEmpty())
            piece.leave(byHandAdvice(skill.filePath()));
        addSkillCopy(planner, piece, skill, agent.workspaceCopy + "/skills"_L1);
    }
}

/// These belong to people who share a gateway, and Wheelhouse has one owner.
void planLibrarySkills(MovePlanner &planner)
{
    planner.home.readState(
        "skill_library_entries"_ba,
        "SELECT slug, skill_id || '/revisions/' || current_revision FROM skill_library_entries WHERE NOT removed"_ba,
        [&planner](SqlRow &row) {
            planner.add(
                {.kind = MovePiece::Kind::Skill,
                 .name = row.text(),
                 .state = MovePiece::State::Left,
                 .notes = {byHandAdvice(planner.home.folder().filePath("skill-library/"_L1 + row.text()))}});
        });
}

} // namespace

void planSkills(MovePlanner &planner)
{
    planSharedSkills(planner);
    for (const OldAgent &agent : std::as_const(planner.agents))
        planWorkshopSkills(planner, agent);
    planLibrarySkills(planner);
}

} // namespace wheelhouse
