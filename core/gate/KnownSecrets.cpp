#include "core/gate/KnownSecrets.h"

#include "core/providers/Models.h"

namespace wheelhouse {

KnownSecrets::KnownSecrets(const Config &config)
    : m_config(config)
    , m_secrets(Models::environmentKeys())
{}

void KnownSecrets::add(const QString &secret)
{
    m_secrets.append(secret);
    m_settings.reset();
}

const Redactor &KnownSecrets::redactor()
{
    if (m_settings != m_config.settings()) {
        m_settings = m_config.settings();
        m_secrets += m_settings->secrets;
        m_secrets.removeDuplicates();
        m_redactor = Redactor(m_secrets);
    }
    return m_redactor;
}

} // namespace wheelhouse
