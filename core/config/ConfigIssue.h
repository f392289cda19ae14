#pragma once

#include "core/config/Json5.h"

#include <QStringList>

namespace wheelhouse {

/// Something to tell the author of a config.
struct ConfigIssue
{
    enum class Severity { Error, Warning, Ignored };

    Severity severity = Severity::Error;
    Place place;
    QStringList keys; ///< The setting that it is about, if any.
    QString message;  ///< The cause and the remedy.
    /// It could leave an agent with more rights than were meant. Such an error does not hold the
    /// config back, since the last good one may allow just what this one meant to forbid.
    bool doubt = false;

    QString file;
    int line = 1;
    int column = 1; ///< In characters.

    /// "file:line:column: path: message"
    QString text() const;
};

QJsonObject toJson(const ConfigIssue &issue);

} // namespace wheelhouse
