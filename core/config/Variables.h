#pragma once

#include <QStringList>

namespace wheelhouse {

struct Expansion
{
    QString text;
    QStringList used;  ///< The names of the variables that were put in.
    QStringList unset; ///< Those whose reference stays in the text.
};

/// Replaces each `${NAME}` with the environment's value. `$${NAME}` stands for `${NAME}` itself.
Expansion expandVariables(const QString &text);

QString unsetVariableAdvice(const QString &name);

} // namespace wheelhouse
