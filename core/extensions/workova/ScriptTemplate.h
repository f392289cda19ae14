#pragma once

#include <QStringList>

namespace wheelhouse {

/// Shell text in which each `{{config.key}}` has become a reference to an environment variable, quoted to
/// suit its place. The shell never parses a value, so even a misread place cannot make one run.
struct ScriptTemplate
{
    QString text;
    QStringList keys;           ///< The setting for each variable, by its number.
    QStringList arithmeticKeys; ///< Those that stand inside `(( ))`.

    static ScriptTemplate from(const QString &script);
    static QString variableName(qsizetype number);
};

} // namespace wheelhouse
