#pragma once

#include <QJsonObject>
#include <QRegularExpression>

namespace wheelhouse {

/// Matches `{{config.key}}`, and captures the key, which may be a dotted path.
const QRegularExpression &placeholderPattern();

/// Drops `{% raw %}` and `{% endraw %}`, which come along when an example is copied from Workova's site.
QString withoutRawMarks(QString text);

/// A string as it is, another value as JSON, and nothing for one that is not set.
QString textOfValue(const QJsonValue &value);
QString settingText(const QJsonObject &config, const QString &key);

/// One pass: a value that looks like a placeholder stays as it is.
QString fillPlaceholders(const QString &text, const QJsonObject &config);

} // namespace wheelhouse
