#pragma once

#include "core/extensions/clawhub/Concerns.h"
#include "core/extensions/clawhub/HubRecords.h"

namespace wheelhouse {

/// The place in a workspace where one skill from ClawHub is, or would go, as it is at one moment.
/// All of it blocks.
class SkillSlot
{
public:
    static Result<SkillSlot> inspect(const QString &workspace, const SkillRef &ref);

    /// Its key in the lock file.
    const QString &key() const { return m_key; }
    const QString &folder() const { return m_folder; }
    bool isInLock() const { return !m_lock.entry(m_key).isEmpty(); }
    bool isFilled() const { return m_isFilled; }
    /// Also true of a folder that ClawHub did not fill.
    bool isEdited() const { return m_isEdited; }
    bool isPinned() const { return m_lock.entry(m_key).value("pinned"_L1).toBool(); }
    /// Empty if nothing is installed.
    QString version() const;
    /// Empty if unknown.
    const QString &registry() const { return m_origin.registry; }
    /// With the owner that it was installed from, so that nobody else can take the name over.
    const SkillRef &ref() const { return m_ref; }

    /// What speaks against replacing it.
    HubConcerns concerns() const;

    /// Puts the archive's files in its place in one step, or changes nothing. Entries that the
    /// fingerprint leaves out, such as a `.env`, are carried over.
    Result<> fill(const QByteArray &archive, SkillOrigin origin, const HubConsent &consent);
    Result<> clear(const HubConsent &consent);

private:
    Result<> carryOver(const QString &staged, const HubConsent &consent) const;
    /// Exchanges its folder with `staged`, either of which may be missing, and writes the lock file.
    Result<> commit(const QString &staged) const;
    HubConcerns losing(const QStringList &paths) const;

    HubLock m_lock;
    SkillOrigin m_origin;
    SkillRef m_ref;
    QString m_key;
    QString m_folder;
    QStringList m_ownEntries; ///< Those that the fingerprint leaves out.
    bool m_isFilled = false;
    bool m_isEdited = false;
};

} // namespace wheelhouse
