#pragma once

#include "core/base/Redactor.h"
#include "core/extensions/clawhub/Concerns.h"
#include "core/extensions/clawhub/HubClient.h"

namespace wheelhouse {

struct HubRelease
{
    QString folder; ///< Absolute.
    QString version;
    QString slug;  ///< By default from the folder's name.
    QString name;  ///< By default the folder's name.
    QString owner; ///< By default who is logged in.
    QString changelog;
    HubConsent consent;
    Redactor secrets; ///< A file that holds one stops the release.
    HubProgress progress;
};

/// Gives `{ref, version, fingerprint, pending}`.
Task<Result<QJsonObject>> publishToHub(HubClient hub, HubRelease release);

} // namespace wheelhouse
