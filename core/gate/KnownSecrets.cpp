#include "core/gate/KnownSecrets.h"

#include "core/base/Json.h"
#include "core/providers/Models.h"

#include <ranges>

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

QJsonObject KnownSecrets::mask(const QJsonObject &object)
{
    return redactor().redactJson(object).toObject();
}

QString KnownSecrets::maskLine(const QString &line)
{
    constexpr qsizetype shortestTellingStart = 4;
    QStringList pieces = redactor().redact(line).split(u'…');
    for (QString &piece : pieces | std::views::take(pieces.size() - 1)) {
        if (const qsizetype start = m_redactor.undecidedTail(piece); start >= shortestTellingStart)
            piece = piece.chopped(start) + Redactor::mask;
    }
    return pieces.join(u'…');
}

QString KnownSecrets::maskArguments(const QString &json)
{
    const QJsonObject written = parseJsonObject(json.toUtf8()).value_or(QJsonObject());
    const QJsonObject masked = mask(written);
    return redactor().redact(masked == written ? json : QString::fromUtf8(toJsonText(masked)));
}

} // namespace wheelhouse
