#include "core/base/Redactor.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace wheelhouse {
namespace {

/// Masking a placeholder such as "ollama" or "not-needed" would mangle ordinary text.
bool couldBeWords(const QString &secret)
{
    const bool hasDigit = std::ranges::any_of(secret, [](QChar unit) { return unit.isDigit(); });
    return secret.size() < (hasDigit ? 8 : 12);
}

} // namespace

Redactor::Redactor(QStringList secrets)
    : m_secrets(secrets)
{
    // Diffs and search results put something before each line of a secret that has several.
    for (const QString &secret : std::as_const(secrets)) {
        for (const QString &line : secret.split(u'\n'))
            m_secrets.append(line.trimmed());
    }
    m_secrets.removeIf(couldBeWords);
    m_secrets.removeDuplicates();
    // Longest first, so that a secret that contains another is masked whole.
    std::ranges::sort(m_secrets, std::greater(), [](const QString &secret) { return secret.size(); });
}

QString Redactor::redact(QString text) const
{
    for (const QString &secret : m_secrets)
        text.replace(secret, mask);
    return text;
}

QJsonValue Redactor::redactJson(const QJsonValue &value) const
{
    if (value.isString())
        return redact(value.toString());
    if (value.isArray()) {
        QJsonArray array = value.toArray();
        for (QJsonValueRef item : array)
            item = redactJson(item);
        return array;
    }
    if (value.isObject()) {
        QJsonObject object = value.toObject();
        for (QJsonValueRef item : object)
            item = redactJson(item);
        return object;
    }
    return value;
}

bool Redactor::holdsSecret(QStringView text) const
{
    return std::ranges::any_of(m_secrets, [text](const QString &secret) { return text.contains(secret); });
}

qsizetype Redactor::undecidedTail(QStringView text) const
{
    qsizetype longest = 0;
    for (const QString &secret : m_secrets) {
        for (qsizetype length = std::min(text.size(), secret.size() - 1); length > longest; --length) {
            if (secret.startsWith(text.last(length)))
                longest = length;
        }
    }
    return longest;
}

} // namespace wheelhouse
