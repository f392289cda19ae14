#pragma once

#include "core/base/Redactor.h"
#include "core/config/Config.h"

namespace wheelhouse {

/// Every secret that this runtime knows of: the config's, the environment's and its own.
class KnownSecrets
{
public:
    explicit KnownSecrets(const Config &config);

    void add(const QString &secret);
    const Redactor &redactor();

    QJsonObject mask(const QJsonObject &object);
    /// For a line that may have been shortened with an ellipsis in the middle of a secret.
    QString maskLine(const QString &line);
    /// For JSON text, where escapes may spell a secret differently. Text without one stays as it is.
    QString maskArguments(const QString &json);

private:
    const Config &m_config;
    std::shared_ptr<const Settings> m_settings;
    QStringList m_secrets; ///< Only grows: a key that was replaced may still be valid.
    Redactor m_redactor;
};

} // namespace wheelhouse
