#include "core/extensions/plugins/GrantedSecrets.h"

#include "core/base/Strings.h"

#include <QRegularExpression>
#include <QUrl>

namespace wheelhouse {
namespace {

QRegularExpression grantPattern(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption
                                           | QRegularExpression::ExtendedPatternSyntaxOption);
}

} // namespace

QStringList secretsInGrant(const QString &name, const QString &value)
{
    static const QRegularExpression secretName = grantPattern(uR"(
          SECRET | PASSW(?:OR)?D | PASSPHRASE | CREDENTIAL | API_?KEY | WEBHOOK | CONNECTION_?STRING
        | (?:^|[_-]) (?: KEY | PASS | PWD | PAT | AUTH | DSN | COOKIE | TOKEN | (?:DATABASE|DB)_UR[LI] ) $
    )"_s);
    static const QRegularExpression filePath = grantPattern(uR"(^[~.]?/[\w.@-]+/[\w./@ -]*$)"_s);
    static const QRegularExpression randomText = grantPattern(uR"(^(?=.*\d)(?=.*[a-z]).*?[a-z\d]{20})"_s);
    static const QRegularExpression password = grantPattern(uR"(
        (?| ://[^\s/:@]*:(\S+)@ | \b(?:password|pwd|\w*key|\w*secret|\w*token)=([^\s;&]+) )
    )"_s);

    QStringList secrets;
    for (const QRegularExpressionMatch &found : password.globalMatch(value))
        secrets << found.captured(1) << QUrl::fromPercentEncoding(found.captured(1).toUtf8());
    const bool looksSecret = name.contains(secretName) || value.contains(randomText);
    if (!secrets.isEmpty() || (looksSecret && !value.contains(filePath)))
        secrets += value;
    return secrets;
}

} // namespace wheelhouse
