#pragma once

#include "core/extensions/clawhub/Concerns.h"
#include "core/extensions/clawhub/HubCatalog.h"

namespace wheelhouse {

struct HubOrder
{
    QString workspace;
    SkillRef ref;
    QString version;       ///< Empty for the latest.
    bool isUpdate = false; ///< Only for what is installed, and only to a later version.
    HubConsent consent;
    HubProgress progress;
};

struct HubDelivery
{
    QString key; ///< In the lock file.
    QString folder;
    QString formerVersion;
    QString version;
    bool hasChanged = true;
};

// One at a time for a workspace, since each rewrites its lock file.
Task<Result<HubDelivery>> installFromHub(HubClient hub, HubOrder order);
Task<Result<>> uninstallHubSkill(HubOrder order);

} // namespace wheelhouse
