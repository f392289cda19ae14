#include "core/extensions/skills/SkillScan.h"

#include "core/base/Files.h"
#include "core/policy/Disk.h"

#include <QDir>

namespace wheelhouse {
namespace {

constexpr int deepestSkill = 6;
constexpr qsizetype mostFoldersInRoot = 5'000;
constexpr qint64 mostBytesInRoot = 64 << 20;
constexpr QLatin1StringView skillFileName{"SKILL.md"};

} // namespace

SkillScan::SkillScan(SkillRoot root)
    : m_root(std::move(root))
    , m_rootChangedAt(QFileInfo(m_root.folder).metadataChangeTime())
{
    follow(m_root.folder, m_root.bounds, 0);
    if (m_searched.size() > mostFoldersInRoot) {
        refuse(m_root.folder, Tr::tr("Only the first %L1 folders in %2 were searched. Move the others away.")
                                  .arg(mostFoldersInRoot)
                                  .arg(displayPath(m_root.folder)));
    }
}

bool SkillScan::isCurrent() const
{
    // No watch fires when a folder above the root is replaced.
    return !m_watch.sawChange() && QFileInfo(m_root.folder).metadataChangeTime() == m_rootChangedAt
           && std::ranges::none_of(m_missingTargets, exists);
}

void SkillScan::search(const QString &folder, const QString &bounds, int depth)
{
    if (m_searched.size() > mostFoldersInRoot || m_searched.contains(folder))
        return;
    m_searched.insert(folder);
    m_watch.add(folder);

    const QDir directory(folder);
    if (!directory.isReadable()) {
        refuse(folder, Tr::tr("The folder cannot be read. Check its permissions."));
        return;
    }
    // Name filters ignore letter case, and capitals sort first.
    const QFileInfoList files =
        directory.entryInfoList({skillFileName}, QDir::Files | QDir::System, QDir::Name);
    if (!files.isEmpty()) {
        if (files.first().isSymbolicLink())
            m_watch.add(files.first().filePath());
        keep(files.first().filePath());
        return;
    }
    if (depth == deepestSkill)
        return;
    const QString boundsBelow = bounds.isEmpty() && depth > 0 ? folder : bounds;
    for (const QFileInfo &entry :
         directory.entryInfoList(QDir::Dirs | QDir::System | QDir::NoDotAndDotDot, QDir::Name)) {
        if (entry.isSymbolicLink())
            follow(entry.filePath(), boundsBelow, depth + 1);
        else if (entry.isDir() && entry.fileName() != "node_modules"_L1)
            search(entry.filePath(), boundsBelow, depth + 1);
    }
}

void SkillScan::follow(const QString &link, const QString &bounds, int depth)
{
    const QString target = followPath(link);
    if (!bounds.isEmpty() && !isWithin(target, bounds)) {
        refuse(link, Tr::tr("A link leads from %1 to %2. If you trust that folder, add it to "
                            "skills.load.extraDirs.")
                         .arg(displayPath(bounds), displayPath(target)));
    } else if (!exists(target)) {
        m_missingTargets.append(target);
        refuse(link, Tr::tr("It is a link to %1, which does not exist.").arg(displayPath(target)));
    } else if (QFileInfo(target).isDir()) {
        search(target, bounds, depth);
    }
}

void SkillScan::keep(const QString &file)
{
    if (m_keptBytes > mostBytesInRoot) {
        refuse(parentOf(file),
               Tr::tr("The skills before it in %1 take all of the %2 that is kept. Move some away.")
                   .arg(displayPath(m_root.folder), QLocale().formattedDataSize(mostBytesInRoot, 0)));
        return;
    }
    m_skills.append(readSkill(file));
    m_keptBytes += m_skills.constLast().instructions.size();
}

void SkillScan::refuse(const QString &folder, const QString &problem)
{
    m_skills.append(brokenSkill(folder + u'/' + skillFileName, problem));
}

} // namespace wheelhouse
