#include "core/extensions/clawhub/HubPublish.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/extensions/clawhub/SkillBundle.h"
#include "core/extensions/clawhub/SkillRef.h"

#include <QDir>
#include <QMimeDatabase>
#include <QRegularExpression>

namespace wheelhouse {
namespace {

QString slugOfFolderName(const QString &name)
{
    static const QRegularExpression gap(u"[^a-z0-9]+"_s);
    return name.toLower().split(gap, Qt::SkipEmptyParts).join(u'-');
}

Result<SkillBundle> bundleToPublish(const HubRelease &release)
{
    static const QRegularExpression semanticVersion(uR"(\A\d+\.\d+\.\d+(-[\w.-]+)?(\+[\w.-]+)?\z)"_s);
    if (!semanticVersion.match(release.version).hasMatch())
        return failure(ErrorCode::InvalidRequest, Tr::tr("Give a version such as 1.2.0."));
    Result<SkillBundle> bundle = SkillBundle::read(release.folder);
    if (!bundle)
        return bundle;
    if (!bundle->hasInstructions()) {
        return failure(ErrorCode::InvalidRequest,
                       Tr::tr("%1 has no SKILL.md. Name the folder of one skill.").arg(release.folder));
    }
    // The registry writes this file itself.
    bundle->files.removeIf([](const BundleFile &file) { return file.path.toLower() == "skill-card.md"_L1; });
    for (const BundleFile &file : std::as_const(bundle->files)) {
        if (release.secrets.holdsSecret(QString::fromUtf8(file.bytes))) {
            return failure(
                ErrorCode::Forbidden,
                Tr::tr("%1 holds one of your secrets. Take it out, or list the file in .clawhubignore.")
                    .arg(file.path));
        }
    }
    return bundle;
}

HubConcerns concernsOfRelease(const HubClient &hub, const SkillBundle &bundle)
{
    QStringList paths;
    for (const BundleFile &file : bundle.files)
        paths.append(file.path);
    return {{HubConcern::License,
             Tr::tr("%1 will publish these files under the MIT-0 licence, for anyone to use: %2.")
                 .arg(hub.registry(), oneLine(paths.join(", "_L1), 2000))}};
}

/// Gives the file's entry for the release.
Task<Result<QJsonObject>> uploadToHub(HubClient hub, BundleFile file)
{
    const QString type = QMimeDatabase().mimeTypeForFile(file.path, QMimeDatabase::MatchExtension).name();
    const QJsonObject entry{{u"contentType"_s, type},
                            {u"path"_s, file.path},
                            {u"sha256"_s, file.sha256()},
                            {u"size"_s, file.bytes.size()}};
    const Result<QJsonObject> ticket = co_await hub.post(u"skills/-/upload-url"_s, entry);
    if (!ticket)
        co_return ticket;
    const Result<QJsonObject> stored =
        co_await hub.upload(QUrl(ticket->value("uploadUrl"_L1).toString()), file.bytes, type.toLatin1());
    co_return stored.transform([&](const QJsonObject &reply) {
        return merged(entry, {{u"storageId"_s, reply["storageId"_L1]},
                              {u"uploadTicket"_s, ticket->value("uploadTicket"_L1)}});
    });
}

} // namespace

Task<Result<QJsonObject>> publishToHub(HubClient hub, HubRelease release)
{
    const Result<SkillBundle> bundle = co_await inPool([&] { return bundleToPublish(release); });
    if (!bundle)
        co_return failure(bundle);
    if (hub.token().isEmpty()) {
        co_return failure(
            ErrorCode::Auth,
            Tr::tr("You are not logged in to %1. Log in with `clawhub login`.").arg(hub.registry()));
    }
    if (const Result<> agreed = release.consent.covers(concernsOfRelease(hub, *bundle)); !agreed)
        co_return failure(agreed);

    if (release.owner.isEmpty()) {
        const Result<QJsonObject> account = co_await hub.get(u"whoami"_s);
        if (!account)
            co_return account;
        release.owner = account->value("user"_L1)["handle"_L1].toString();
    }
    const QString folderName = QDir(release.folder).dirName();
    const Result<SkillRef> ref = SkillRef::parse(
        release.owner + u'/' + (release.slug.isEmpty() ? slugOfFolderName(folderName) : release.slug));
    if (!ref)
        co_return failure(ref);

    QJsonArray files;
    for (const BundleFile &file : bundle->files) {
        release.progress(files.size(), bundle->files.size(), Tr::tr("Uploading %1").arg(file.path));
        const Result<QJsonObject> entry = co_await uploadToHub(hub, file);
        if (!entry)
            co_return entry;
        files.append(*entry);
    }
    const QJsonObject order{{u"acceptLicenseTerms"_s, true},
                            {u"changelog"_s, release.changelog},
                            {u"displayName"_s, release.name.isEmpty() ? folderName : release.name},
                            {u"files"_s, files},
                            {u"ownerHandle"_s, ref->owner},
                            {u"slug"_s, ref->slug},
                            {u"tags"_s, QJsonArray{u"latest"_s}},
                            {u"version"_s, release.version}};
    const Result<QJsonObject> published = co_await hub.post(u"skills"_s, order);
    co_return published.transform([&](const QJsonObject &reply) {
        return QJsonObject{{u"fingerprint"_s, bundle->fingerprint()},
                           {u"pending"_s, reply["publicationStatus"_L1] != "published"_L1},
                           {u"ref"_s, ref->text()},
                           {u"version"_s, release.version}};
    });
}

} // namespace wheelhouse
