#pragma once

#include <QJsonValue>
#include <QStringList>

namespace wheelhouse {

/// Replaces known secret values in text. Cheap to copy.
class Redactor
{
public:
    static constexpr QLatin1StringView mask{"[secret removed]"};

    Redactor() = default;
    explicit Redactor(QStringList secrets);

    QString redact(QString text) const;
    /// Redacts every string inside the value.
    QJsonValue redactJson(const QJsonValue &value) const;
    bool holdsSecret(QStringView text) const;

    /// For streams: the length of the longest end of `text` that more text could complete to a
    /// secret. Redact first, then hold that much back until the next piece arrives.
    qsizetype undecidedTail(QStringView text) const;

private:
    QStringList m_secrets;
};

} // namespace wheelhouse
