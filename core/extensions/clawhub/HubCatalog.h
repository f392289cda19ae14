#pragma once

#include "core/extensions/clawhub/HubClient.h"
#include "core/extensions/clawhub/SkillRef.h"

namespace wheelhouse {

/// What a registry tells of a skill. A search tells less than a look-up.
struct HubListing
{
    SkillRef ref;
    QString name;
    QString summary;
    QString version; ///< The latest. Empty if the registry holds no archive of the skill.
    QString changelog;
    bool isSuspicious = false;
    bool isBlocked = false;
};

QJsonObject toJson(const HubListing &listing);

Task<Result<QList<HubListing>>> searchHub(HubClient hub, QString words);
Task<Result<HubListing>> lookUpOnHub(HubClient hub, SkillRef ref);

/// By the precedence of semantic versions.
bool isLaterVersion(const QString &version, const QString &than);

} // namespace wheelhouse
