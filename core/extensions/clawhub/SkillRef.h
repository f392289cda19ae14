#pragma once

#include "core/base/Result.h"

namespace wheelhouse {

/// A skill on ClawHub: `slug` or `@owner/slug`.
struct SkillRef
{
    QString slug;
    QString owner; ///< In lower case. Empty leaves it to the registry.

    static Result<SkillRef> parse(const QString &text);

    /// Also its key in the lock file, and its path below `skills`.
    QString text() const { return owner.isEmpty() ? slug : u'@' + owner + u'/' + slug; }
};

} // namespace wheelhouse
