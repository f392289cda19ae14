#pragma once

#include "core/extensions/clawhub/SkillRef.h"

namespace wheelhouse {

/// A workspace's `.clawhub/lock.json`, which the `clawhub` command shares. What it does not change stays.
class HubLock
{
public:
    /// Empty if there is no file. A damaged one is an error, so that it is never written over.
    static Result<HubLock> read(const QString &workspace);
    Result<> write() const;

    QStringList keys() const { return m_skills.keys(); }
    QJsonObject entry(const QString &key) const { return m_skills[key].toObject(); }
    /// The key under which the skill is installed, with or without its owner, or else would be.
    QString keyOf(const SkillRef &ref) const;

    void set(const QString &key, const QJsonObject &entry) { m_skills[key] = entry; }
    void remove(const QString &key) { m_skills.remove(key); }

private:
    QString m_workspace;
    QJsonObject m_skills;
};

/// A skill's `.clawhub/origin.json`.
struct SkillOrigin
{
    QString registry;
    SkillRef ref;
    QString version;
    qint64 installedAt = 0;
    QString fingerprint;

    static Result<SkillOrigin> read(const QString &folder);
    Result<> write(const QString &folder) const;
};

/// Whether an entry of a skill's folder is one that holds these records.
bool isHubRecordFolder(const QString &name);

} // namespace wheelhouse
