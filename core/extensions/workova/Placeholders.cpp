#include "core/extensions/workova/Placeholders.h"

#include "core/base/Json.h"

namespace wheelhouse {

const QRegularExpression &placeholderPattern()
{
    static const QRegularExpression pattern(uR"(\{\{\s*config\.([^\s{}]+)\s*\}\})"_s);
    return pattern;
}

QString withoutRawMarks(QString text)
{
    static const QRegularExpression mark(uR"(\{%-?\s*(?:end)?raw\s*-?%\})"_s);
    return text.remove(mark);
}

QString textOfValue(const QJsonValue &value)
{
    if (value.isString() || value.isNull() || value.isUndefined())
        return value.toString();
    return QString::fromUtf8(toJsonText(value));
}

QString settingText(const QJsonObject &config, const QString &key)
{
    QJsonValue value = config;
    for (const QString &step : config.contains(key) ? QStringList{key} : key.split(u'.'))
        value = value.toObject().value(step);
    return textOfValue(value);
}

QString fillPlaceholders(const QString &text, const QJsonObject &config)
{
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : placeholderPattern().globalMatch(text)) {
        filled += QStringView(text).sliced(copied, match.capturedStart() - copied);
        filled += settingText(config, match.captured(1));
        copied = match.capturedEnd();
    }
    return filled + text.sliced(copied);
}

} // namespace wheelhouse
