#pragma once

#include "core/api/permissions/Draft.h"
#include "core/policy/Profiles.h"

namespace wheelhouse::review {

/// The user's own, then the built-in ones that they do not replace.
QList<ToolProfile> profilesOf(const Draft &draft);

/// A profile only lists tools. This is what listing one comes to.
Decision decisionIfListed(const QString &tool);

// Each of these returns a summary of what it did.

/// A copy of `original`, or with none an empty profile.
Result<QString> createProfile(Draft &draft, const QString &name, const QString &original);
/// Whoever uses it follows.
Result<QString> renameProfile(Draft &draft, const QString &profile, const QString &name);
/// Refused while it is in use, since an agent without a profile has all tools.
Result<QString> deleteProfile(Draft &draft, const QString &profile);
/// With no profile, the scope stops naming one.
Result<QString> useProfile(Draft &draft, const QString &agentId, const QString &profile);
Result<QString> setToolInProfile(Draft &draft, const QString &profile, const QString &tool,
                                 Decision decision);

} // namespace wheelhouse::review
