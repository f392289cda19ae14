#include "core/config/ConfigIssue.h"

#include "core/base/Text.h"
#include "core/config/ConfigPath.h"

namespace wheelhouse {

QString ConfigIssue::text() const
{
    const QString subject = keys.isEmpty() ? QString() : formatConfigPath(keys) + ": "_L1;
    return revealHidden(
        u"%1:%2:%3: %4%5"_s.arg(file, QString::number(line), QString::number(column), subject, message));
}

QJsonObject toJson(const ConfigIssue &issue)
{
    return {
        {u"path"_s, formatConfigPath(issue.keys)},
        {u"message"_s, issue.message},
        {u"file"_s, issue.file},
        {u"line"_s, issue.line},
        {u"column"_s, issue.column},
        {u"doubt"_s, issue.doubt},
        {u"text"_s, issue.text()},
    };
}

} // namespace wheelhouse
