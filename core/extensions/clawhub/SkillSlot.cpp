#include "core/extensions/clawhub/SkillSlot.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/extensions/clawhub/Archive.h"
#include "core/extensions/clawhub/SkillBundle.h"
#include "core/policy/Disk.h"

#include <QDir>
#include <QTemporaryDir>

#include <fcntl.h>

#include <filesystem>

namespace wheelhouse {
namespace {

/// Beside the skill, so that a rename reaches it, and hidden, so that no search for skills does.
QTemporaryDir stageBeside(const QString &folder)
{
    QDir().mkpath(parentOf(folder));
    return QTemporaryDir(parentOf(folder) + "/.staged-XXXXXX"_L1);
}

std::unexpected<Error> cannotChangeSkill(const QString &folder, const QString &cause)
{
    return failure(ErrorCode::Storage, Tr::tr("Cannot change %1: %2.").arg(displayPath(folder), cause));
}

bool exchangeFolders(QString first, QString second)
{
    if (!exists(first))
        first.swap(second);
    return !exists(first)
           || ::renameat2(AT_FDCWD, QFile::encodeName(first).constData(), AT_FDCWD,
                          QFile::encodeName(second).constData(), exists(second) ? RENAME_EXCHANGE : 0)
                  == 0;
}

} // namespace

Result<SkillSlot> SkillSlot::inspect(const QString &workspace, const SkillRef &ref)
{
    const QString home = followPath(workspace);
    const Result<HubLock> lock = HubLock::read(home);
    if (!lock)
        return failure(lock);

    SkillSlot slot;
    slot.m_lock = *lock;
    slot.m_key = lock->keyOf(ref);
    const Result<SkillRef> installed = SkillRef::parse(slot.m_key);
    if (!installed)
        return failure(installed);
    slot.m_ref = *installed;
    if (slot.m_ref.owner.isEmpty())
        slot.m_ref.owner = lock->entry(slot.m_key).value("ownerHandle"_L1).toString();

    slot.m_folder = home + "/skills/"_L1 + slot.m_key;
    for (const QString &path : {slot.m_folder, QString(home + "/.clawhub/lock.json"_L1)}) {
        if (followPath(path) != path)
            return cannotChangeSkill(path, Tr::tr("a link leads elsewhere from there. Remove the link"));
    }
    slot.m_isFilled = exists(slot.m_folder);
    if (!slot.m_isFilled)
        return slot;

    const Result<SkillBundle> bundle = SkillBundle::read(slot.m_folder);
    if (!bundle)
        return failure(bundle);
    slot.m_origin = SkillOrigin::read(slot.m_folder).value_or(SkillOrigin());
    slot.m_isEdited = bundle->fingerprint() != slot.m_origin.fingerprint;
    slot.m_ownEntries = bundle->leftOut;
    slot.m_ownEntries.removeIf(isHubRecordFolder);
    return slot;
}

QString SkillSlot::version() const
{
    return m_lock.entry(m_key).value("version"_L1).toString(m_origin.version);
}

HubConcerns SkillSlot::concerns() const
{
    HubConcerns concerns;
    if (m_isEdited)
        concerns[HubConcern::Edited] =
            Tr::tr("%1 has local changes, which would be lost.").arg(displayPath(m_folder));
    if (isPinned())
        concerns[HubConcern::Pinned] = Tr::tr("%1 is pinned to version %2.").arg(m_key, version());
    return concerns;
}

HubConcerns SkillSlot::losing(const QStringList &paths) const
{
    if (paths.isEmpty())
        return {};
    return {{HubConcern::Edited, Tr::tr("These would be lost from %1: %2.")
                                     .arg(displayPath(m_folder), oneLine(paths.join(", "_L1), 300))}};
}

Result<> SkillSlot::fill(const QByteArray &archive, SkillOrigin origin, const HubConsent &consent)
{
    const QTemporaryDir stage = stageBeside(m_folder);
    if (!stage.isValid())
        return cannotChangeSkill(m_folder, stage.errorString());
    const QString staged = stage.filePath(u"skill"_s);

    QJsonObject entry = m_lock.entry(m_key);
    entry["version"_L1] = origin.version;
    entry["installedAt"_L1] = origin.installedAt;
    if (!origin.ref.owner.isEmpty())
        entry["ownerHandle"_L1] = origin.ref.owner;
    m_lock.set(m_key, entry);

    return unpackArchive(archive, staged, {.limits = {.bytes = largestBundle, .entries = mostBundleEntries}})
        .and_then([&] { return carryOver(staged, consent); })
        .and_then([&] { return SkillBundle::read(staged); })
        .and_then([&](const SkillBundle &bundle) -> Result<> {
            if (!bundle.hasInstructions()) {
                return failure(ErrorCode::InvalidRequest,
                               Tr::tr("The archive of %1 has no SKILL.md. Tell its author.").arg(m_key));
            }
            origin.fingerprint = bundle.fingerprint();
            return origin.write(staged);
        })
        .and_then([&] { return commit(staged); });
}

Result<> SkillSlot::clear(const HubConsent &consent)
{
    HubConcerns open = losing(m_ownEntries);
    open.insert(concerns());
    return consent.covers(open).and_then([this]() -> Result<> {
        const QTemporaryDir stage = stageBeside(m_folder);
        if (!stage.isValid())
            return cannotChangeSkill(m_folder, stage.errorString());
        m_lock.remove(m_key);
        return commit(stage.filePath(u"skill"_s));
    });
}

Result<> SkillSlot::carryOver(const QString &staged, const HubConsent &consent) const
{
    using enum std::filesystem::copy_options;
    QStringList replaced;
    for (const QString &path : m_ownEntries) {
        const QString from = m_folder + u'/' + path;
        const QString to = staged + u'/' + path;
        if (exists(to)) {
            const Result<QByteArray> own = readFile(from, largestBundleFile);
            const Result<QByteArray> shipped = readFile(to, largestBundleFile);
            if (!own || !shipped || *own != *shipped)
                replaced.append(path);
            continue;
        }
        QDir().mkpath(parentOf(to));
        std::error_code error;
        std::filesystem::copy(from.toStdString(), to.toStdString(), recursive | copy_symlinks, error);
        if (error)
            return cannotChangeSkill(from, QString::fromStdString(error.message()));
    }
    return consent.covers(losing(replaced));
}

Result<> SkillSlot::commit(const QString &staged) const
{
    if (!exchangeFolders(staged, m_folder))
        return cannotChangeSkill(m_folder, qt_error_string(errno));
    const Result<> recorded = m_lock.write();
    if (!recorded)
        exchangeFolders(staged, m_folder);
    return recorded;
}

} // namespace wheelhouse
