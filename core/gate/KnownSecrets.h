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

private:
    const Config &m_config;
    std::shared_ptr<const Settings> m_settings;
    QStringList m_secrets; ///< Only grows: a key that was replaced may still be valid.
    Redactor m_redactor;
};

} // namespace wheelhouse
