#include "core/extensions/clawhub/HubRecords.h"

#include "core/base/Files.h"
#include "core/config/Json5.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace wheelhouse {
namespace {

constexpr QLatin1StringView recordFolder{".clawhub"};
constexpr QLatin1StringView formerRecordFolder{".clawdhub"};

QString hubRecordPath(const QString &folder, QLatin1StringView name)
{
    return folder + u'/' + recordFolder + u'/' + name;
}

Result<QJsonValue> readHubRecord(const QString &folder, QLatin1StringView name)
{
    QString path = hubRecordPath(folder, name);
    if (!QFileInfo::exists(path))
        path = folder + u'/' + formerRecordFolder + u'/' + name;
    return readFile(path, maxJson5Bytes).and_then([&](const QByteArray &text) -> Result<QJsonValue> {
        QJsonValue record = parseJson5(text).transform(&Json5Node::toJson).value_or(QJsonValue());
        if (record["version"_L1] == 1)
            return record;
        return failure(ErrorCode::Config,
                       Tr::tr("%1 is damaged, or of a later version. Mend it or remove it.").arg(path));
    });
}

Result<> writeHubRecord(const QString &folder, QLatin1StringView name, QJsonObject record)
{
    record["version"_L1] = 1;
    return writeFile(hubRecordPath(folder, name), QJsonDocument(record).toJson());
}

} // namespace

Result<HubLock> HubLock::read(const QString &workspace)
{
    const Result<QJsonValue> record = readHubRecord(workspace, "lock.json"_L1);
    if (!record && record.error().code != ErrorCode::NotFound)
        return failure(record);
    HubLock lock;
    lock.m_workspace = workspace;
    lock.m_skills = record.value_or(QJsonValue())["skills"_L1].toObject();
    return lock;
}

Result<> HubLock::write() const
{
    return writeHubRecord(m_workspace, "lock.json"_L1, {{u"skills"_s, m_skills}});
}

QString HubLock::keyOf(const SkillRef &ref) const
{
    if (m_skills.contains(ref.text()))
        return ref.text();
    if (!ref.owner.isEmpty())
        return entry(ref.slug).value("ownerHandle"_L1).toString().toLower() == ref.owner ? ref.slug
                                                                                         : ref.text();
    QStringList owned = keys();
    owned.removeIf(
        [&ref](const QString &key) { return !key.startsWith(u'@') || key.section(u'/', 1) != ref.slug; });
    return owned.size() == 1 ? owned.first() : ref.text();
}

Result<SkillOrigin> SkillOrigin::read(const QString &folder)
{
    return readHubRecord(folder, "origin.json"_L1).transform([](const QJsonValue &record) {
        return SkillOrigin{record["registry"_L1].toString(),
                           {record["slug"_L1].toString(), record["ownerHandle"_L1].toString()},
                           record["installedVersion"_L1].toString(),
                           record["installedAt"_L1].toInteger(),
                           record["fingerprint"_L1].toString()};
    });
}

Result<> SkillOrigin::write(const QString &folder) const
{
    QJsonObject record{{u"fingerprint"_s, fingerprint},
                       {u"installedAt"_s, installedAt},
                       {u"installedVersion"_s, version},
                       {u"registry"_s, registry},
                       {u"slug"_s, ref.slug}};
    if (!ref.owner.isEmpty())
        record["ownerHandle"_L1] = ref.owner;
    return writeHubRecord(folder, "origin.json"_L1, record);
}

bool isHubRecordFolder(const QString &name)
{
    return name == recordFolder || name == formerRecordFolder;
}

} // namespace wheelhouse
