#include "core/config/Variables.h"

#include "core/base/Strings.h"

namespace wheelhouse {
namespace {

/// The name at the start of `text`, if a closing brace follows it.
QStringView variableName(QStringView text)
{
    qsizetype length = 0;
    for (const QChar character : text) {
        const bool isDigit = character >= u'0' && character <= u'9';
        if (character != u'_' && (character < u'A' || character > u'Z') && (!isDigit || length == 0))
            return character == u'}' ? text.first(length) : QStringView();
        ++length;
    }
    return {};
}

} // namespace

Expansion expandVariables(const QString &text)
{
    Expansion expansion;
    qsizetype copied = 0;
    for (qsizetype at = text.indexOf("${"_L1); at >= 0; at = text.indexOf("${"_L1, at + 2)) {
        const QString name = variableName(QStringView(text).sliced(at + 2)).toString();
        if (name.isEmpty())
            continue;
        expansion.text += QStringView(text).sliced(copied, at - copied);
        copied = at;
        if (at > 0 && text[at - 1] == u'$') {
            ++copied;
        } else if (const QString value = qEnvironmentVariable(qPrintable(name)); value.isEmpty()) {
            expansion.unset += name;
        } else {
            expansion.used += name;
            expansion.text += value;
            copied += name.size() + 3;
        }
    }
    expansion.text += copied == 0 ? text : text.sliced(copied);
    return expansion;
}

QString unsetVariableAdvice(const QString &name)
{
    return Tr::tr("The variable %1 is not set. Set it before Wheelhouse starts, or write the value here.")
        .arg(name);
}

} // namespace wheelhouse
