#include "core/extensions/clawhub/SkillRef.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace wheelhouse {

Result<SkillRef> SkillRef::parse(const QString &text)
{
    static const QRegularExpression form(uR"(\A(?:@?(\w[\w.-]{0,99})/)?(\w[\w.-]{0,99})\z)"_s);
    const QRegularExpressionMatch match = form.match(text.trimmed());
    if (!match.hasMatch() || text.contains(".."_L1)) {
        return failure(ErrorCode::InvalidRequest,
                       Tr::tr("“%1” does not name a skill on ClawHub. Write it as name or @owner/name.")
                           .arg(oneLine(text, 100)));
    }
    return SkillRef{match.captured(2), match.captured(1).toLower()};
}

} // namespace wheelhouse
