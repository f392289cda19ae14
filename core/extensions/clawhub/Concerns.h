#pragma once

#include "core/base/Result.h"

#include <QMap>

namespace wheelhouse {

enum class HubConcern { Suspicious, Edited, Pinned, Registry, License };

constexpr auto enumNames(HubConcern /*tag*/)
{
    return std::array{"suspicious"_L1, "edited"_L1, "pinned"_L1, "registry"_L1, "license"_L1};
}

/// What a person must say yes to first, each with the sentence that tells them.
using HubConcerns = QMap<HubConcern, QString>;

/// The yeses that a person has given.
struct HubConsent
{
    QStringList accepted; ///< Names of concerns.
    bool acceptsAll = false;

    /// Fails with the sentences of the concerns that are still open, and their names in `details.concerns`.
    Result<> covers(const HubConcerns &concerns) const;
};

} // namespace wheelhouse
