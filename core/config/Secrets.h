#pragma once

#include "core/config/ConfigIssue.h"
#include "core/config/ConfigNode.h"
#include "core/config/SecretStore.h"

#include <QHash>

#include <functional>

namespace wheelhouse {

/// Stands for a secret in all that is shown. Written back, it keeps the secret that is there.
inline constexpr QLatin1StringView secretMask{"__OPENCLAW_REDACTED__"};
/// Masks in raw text go on with a number after this.
inline constexpr QLatin1StringView secretMaskStart = secretMask.chopped(1);

QString strayMaskAdvice();

/// Gives the value of an id in the secret store.
using SecretLookup = std::function<Result<QString>(const QString &id)>;

struct ResolvedSecrets
{
    QHash<const Json5Node *, QString> values; ///< Of each secret setting that has one.
    QStringList all;                          ///< What must be kept out of logs and prompts.
    QStringList files;                        ///< That secrets are to be read from.
    QList<ConfigIssue> issues;
};

/// Follows every secret to its value. A relative file is looked for in `folder`.
ResolvedSecrets resolveSecrets(const ConfigNode &root, const QString &folder, const SecretLookup &lookup);

/// Whether the text is a secret itself, and not just a way to one, such as `${KEY}`.
bool isLiteralSecret(const QString &text);

/// Where each password or key in the text's web addresses starts, and where it ends.
QMap<qsizetype, qsizetype> secretsInAddresses(const QString &text);

/// Moves the secrets in a value that is meant for `node` to `taken`, and leaves references in their place.
QJsonValue takeSecrets(const ConfigNode &node, const QJsonValue &value, SecretValues &taken);

} // namespace wheelhouse
