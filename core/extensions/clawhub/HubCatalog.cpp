#include "core/extensions/clawhub/HubCatalog.h"

#include <QCollator>
#include <QJsonArray>
#include <QVersionNumber>

namespace wheelhouse {
namespace {

constexpr int hubResultsWanted = 25;

/// A registry's names become paths, so they are checked as a person's are.
Result<SkillRef> refFromHub(const QString &slug, const QString &owner)
{
    return SkillRef::parse(SkillRef{slug, owner}.text());
}

} // namespace

QJsonObject toJson(const HubListing &listing)
{
    return {{u"blocked"_s, listing.isBlocked},
            {u"changelog"_s, listing.changelog},
            {u"name"_s, listing.name},
            {u"owner"_s, listing.ref.owner},
            {u"ref"_s, listing.ref.text()},
            {u"summary"_s, listing.summary},
            {u"suspicious"_s, listing.isSuspicious},
            {u"version"_s, listing.version}};
}

Task<Result<QList<HubListing>>> searchHub(HubClient hub, QString words)
{
    if (words.trimmed().isEmpty())
        co_return failure(ErrorCode::InvalidRequest, Tr::tr("Say what to search for."));
    const HubClient::Query query{{u"q"_s, words.trimmed()}, {u"limit"_s, QString::number(hubResultsWanted)}};
    const Result<QJsonObject> reply = co_await hub.get(u"search"_s, query);
    if (!reply)
        co_return failure(reply);

    QList<HubListing> listings;
    for (const QJsonValue row : reply->value("results"_L1).toArray()) {
        const QString owner = row["publisher"_L1]["handle"_L1].toString(
            row["ownerHandle"_L1].toString(row["owner"_L1]["handle"_L1].toString()));
        const Result<SkillRef> ref = refFromHub(row["slug"_L1].toString(), owner);
        // The other sources are catalogues that the registry only mirrors.
        if (!ref || row["source"_L1].toString(u"clawhub"_s) != "clawhub"_L1)
            continue;
        listings.append({.ref = *ref,
                         .name = row["displayName"_L1].toString(ref->slug),
                         .summary = row["summary"_L1].toString(),
                         .version = row["version"_L1].toString()});
    }
    co_return listings;
}

Task<Result<HubListing>> lookUpOnHub(HubClient hub, SkillRef ref)
{
    const HubClient::Query query{{u"ownerHandle"_s, ref.owner}};
    const Result<QJsonObject> reply = co_await hub.get("skills/"_L1 + ref.slug, query);
    if (!reply)
        co_return failure(reply);
    const QJsonValue skill = reply->value("skill"_L1);
    const QJsonValue latest = reply->value("latestVersion"_L1);
    const QJsonValue moderation = reply->value("moderation"_L1);
    const QJsonValue owner = reply->value("owner"_L1);
    if (!skill.isObject()) {
        co_return failure(ErrorCode::NotFound,
                          Tr::tr("ClawHub has no skill %1. Search for its name.").arg(ref.text()));
    }
    // A skill that was renamed still answers to its old slug.
    const Result<SkillRef> found =
        ref.owner.isEmpty() ? refFromHub(skill["slug"_L1].toString(ref.slug), owner["handle"_L1].toString())
                            : Result<SkillRef>(ref);
    if (!found)
        co_return failure(found);
    const QString verdict = moderation["verdict"_L1].toString();
    co_return HubListing{.ref = *found,
                         .name = skill["displayName"_L1].toString(ref.slug),
                         .summary = skill["summary"_L1].toString(),
                         .version = latest["version"_L1].toString(),
                         .changelog = latest["changelog"_L1].toString(),
                         .isSuspicious = moderation["isSuspicious"_L1].toBool() || verdict == "suspicious"_L1,
                         .isBlocked =
                             moderation["isMalwareBlocked"_L1].toBool() || verdict == "malicious"_L1};
}

bool isLaterVersion(const QString &version, const QString &than)
{
    const int order =
        QVersionNumber::compare(QVersionNumber::fromString(version), QVersionNumber::fromString(than));
    if (order != 0)
        return order > 0;
    const auto preRelease = [](const QString &text) { return text.section(u'+', 0, 0).section(u'-', 1); };
    if (preRelease(version).isEmpty() || preRelease(than).isEmpty())
        return !preRelease(than).isEmpty();
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    return collator.compare(preRelease(version), preRelease(than)) > 0;
}

} // namespace wheelhouse
