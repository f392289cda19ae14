#pragma once

#include "core/base/Result.h"

namespace wheelhouse {

/// An error for the model, and so in English: what was wrong, and what would be right.
inline std::unexpected<Error> refusal(QString message)
{
    return failure(ErrorCode::InvalidRequest, std::move(message));
}

/// "Cannot read notes.txt: Permission denied." `code` is an errno value.
inline std::unexpected<Error> systemRefusal(QLatin1StringView verb, const QString &subject, int code)
{
    return refusal(u"Cannot %1 %2: %3."_s.arg(verb, subject, qt_error_string(code)));
}

} // namespace wheelhouse
