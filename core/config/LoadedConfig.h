#pragma once

#include "core/base/Locations.h"
#include "core/config/ConfigDocument.h"
#include "core/config/Secrets.h"
#include "core/config/Settings.h"

#include <memory>

namespace wheelhouse {

/// One reading of the config: what is written, what is wrong with it, and what it means.
struct LoadedConfig
{
    LoadedConfig(ConfigDocument read, const Locations &locations, const SecretLookup &lookup);

    QList<ConfigIssue> issuesOf(ConfigIssue::Severity severity) const;

    ConfigDocument document;
    QList<ConfigIssue> issues;                ///< In the order of the files.
    std::shared_ptr<const Settings> settings; ///< Null if errors hold it back.
};

/// An error with the first few issues in its message, and all in `details.issues` and `details.fields`.
Error errorOf(const QList<ConfigIssue> &issues, ErrorCode code);

} // namespace wheelhouse
